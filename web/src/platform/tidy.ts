/** Undoes what chat apps and people do to an address. A label is the one field in which any character may be meant. */

const LINE_BREAK = /(?:%0[AD]|[\r\n])+(?:%20|%3E|[ >])*|%E2%80%8B|%C2%AD/gi;
const AMPERSAND = /&(?:amp(?:;|%3B)|#0?38;)+/gi;
const TRACKER = /[?&](?:utm_\w+|\w*clid|igsh(?:id)?|mc_[ce]id|_hs\w+|_gl?a?|[gw]braid|ref(?:_src)?|si)=[^?&]*/gi;
const ENCODED_SIGN = /%(?:25)*(?:2F|3F|3D|26)/i;
const SPACE_OR_ESCAPE = /%20|%C2%A0|%5C|[\s\\]/gi;
const LAST_OF_SENTENCE = /[^\p{L}\d]{1,20}$/u;
const MOST_ENCODINGS = 3;

export function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function fieldsOf(text: string, encodings = 0): string[] {
  const whole = text.replace(LINE_BREAK, "").replace(AMPERSAND, "&").replace(TRACKER, "");
  return whole.split(/&|\?(?<=^[^=?]*\?)/).flatMap((field) => {
    if (field.startsWith("label=")) return field.includes("%3C") ? field : field.replace(/%3E\.?$/, "");
    if (ENCODED_SIGN.test(field) && encodings < MOST_ENCODINGS) return fieldsOf(decoded(field), encodings + 1);
    return decoded(field.replace(SPACE_OR_ESCAPE, "")).replace(LAST_OF_SENTENCE, (end) => (end[0] === "=" ? "=" : ""));
  });
}

export function tidyFragment(fragment: string): string {
  const [path = "", ...rest] = fieldsOf(fragment.replace(/^#/, ""));
  const fields = rest.filter(Boolean);
  // A bank embed carries its table, and so opens as that table's link does.
  const screen = fields.some((field) => field.startsWith("table=")) ? "/open" : path;
  return `#${screen}${fields.length > 0 ? "?" : ""}${fields.join("&")}`;
}

/** The same place in the full app. */
export function unembedded(fragment: string): string {
  return tidyFragment(fragment.replace(/(?<=[?&;])(?:embed|theme)=\w*/g, ""));
}
