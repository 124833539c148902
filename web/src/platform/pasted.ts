/** Opens the Handful link in a message or a QR code. Only its fragment counts, so a link from any host will do. */
import { go } from "./route";
import { decoded, unembedded } from "./tidy";

const START = /#\/(?:roll|odds|bank|log|table|rules|open|live)/i;
const LONGEST = 1_500_000;

function fragmentIn(message: string): string | undefined {
  // A line that is all one word is the rest of the link. A line of several is the message going on.
  let text = message.replace(/[ \t]*\r?\n[> \t]*(?=\S+[ \t]*$)/gm, "");
  for (let times = 0; times < 3 && !START.test(text); times++) text = text.replace(/\S+/g, decoded);
  const start = text.search(START);
  if (start < 0) return undefined;
  const rest = text.slice(start);
  // A packed link says where it ends.
  return /^#\/(?:open|live)|table=/.test(rest) ? rest.replace(/\s|["<>]/g, "") : rest.split(/[\s"<>|\]]/)[0];
}

/** Throws, in words for the player, if there is no link to open. */
export function openLinkIn(message: string, source: string): void {
  if (message.length > LONGEST) throw new Error(`${source} is too long to be a Handful link.`);
  const fragment = fragmentIn(message);
  if (!fragment) throw new Error(`${source} isn’t a Handful link. Those have “#/” in them, as in …/#/open?table=…`);
  go(unembedded(fragment));
}
