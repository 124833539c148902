/** What each kind of wiki accepts, and which one this device's keeper has. docs/embedding.md says how each is known. */
import type { Format } from "../../../generated/protocol";
import { remembered } from "../../platform/storage/remembered";

export const FORMATS: Record<Format, { name: string; ending: string }> = {
  markdown: { name: "Markdown", ending: "md" },
  mediawiki: { name: "MediaWiki", ending: "txt" },
  dokuwiki: { name: "DokuWiki", ending: "txt" },
  bbcode: { name: "BBCode", ending: "txt" },
  html: { name: "HTML", ending: "html" },
  worldanvil: { name: "World Anvil (unconfirmed)", ending: "txt" },
};

export interface Wiki {
  name: string;
  /** Left out, the keeper picks one. */
  format?: Format;
  /** Where to paste wiki text. */
  text: string;
  /** Where to paste an embed, if the wiki takes one. */
  embed?: string;
  /** It takes an embed's address, and makes the frame itself. */
  bare?: boolean;
}

const UNKNOWN: Wiki = {
  name: "Not sure, or none",
  text: "Paste it where you edit the page’s source.",
  embed: "Paste it into the page’s HTML. If it shows as text, use wiki text.",
};

export const WIKIS: Record<string, Wiki> = {
  "": UNKNOWN,
  dokuwiki: { name: "DokuWiki", format: "dokuwiki", text: "Choose “Edit this page”, and paste it in." },
  foundry: {
    name: "Foundry VTT",
    format: "html",
    text: "In a journal page, open the HTML source and paste it in.",
    embed: "In a journal page, open the HTML source and paste it in. Handful’s host must allow sandboxed frames.",
  },
  github: { name: "GitHub or GitLab", format: "markdown", text: "Edit a Markdown page, and paste it in." },
  kanka: { name: "Kanka", format: "html", text: "In the entry’s editor, switch to the code view and paste it in." },
  mediawiki: {
    name: "MediaWiki, Fandom or Miraheze",
    format: "mediawiki",
    text: "Choose “Edit source”, and paste it in.",
  },
  notion: {
    name: "Notion",
    format: "markdown",
    text: "Paste it on an empty line.",
    embed: "Type /embed on an empty line, and paste this address.",
    bare: true,
  },
  obsidian: {
    name: "Obsidian",
    format: "markdown",
    text: "Paste it into a note.",
    embed: "Paste it into a note, on a line of its own.",
  },
  worldanvil: {
    name: "World Anvil",
    format: "worldanvil",
    text: "Paste it into the BBCode editor. This form of link is unconfirmed, so try one first.",
  },
  forum: { name: "A forum", format: "bbcode", text: "Paste it into a post, with the editor showing BBCode." },
  own: {
    name: "My own site",
    format: "html",
    text: "Paste it into the page’s HTML.",
    embed: "Paste it into the page’s HTML.",
  },
};

export const chosenWiki = remembered("wiki", "");
/** By its name, for a wiki that is none of the above. */
export const chosenFormat = remembered("wiki-format", "Markdown");

export const wiki = () => WIKIS[chosenWiki.value] ?? UNKNOWN;

export function format(): Format {
  const picked = (Object.keys(FORMATS) as Format[]).find((each) => FORMATS[each].name === chosenFormat.value);
  return wiki().format ?? picked ?? "markdown";
}
