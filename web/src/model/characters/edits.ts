/**
 * What a user has changed in a character's form. The form is the character as they now stand plus these edits, so it
 * follows every change from another phone that the user hasn't touched.
 */
import type { Actions, CharacterView, DungeonSheet, StorySheet } from "../../../generated/protocol";

export type Editable = Pick<
  CharacterView,
  "name" | "role" | "retired" | "secrecy" | "sees_in_dark" | "dungeon" | "story"
>;

/** In the form, `attribute` is the key of an attribute's row, so a skill stays tied to one that is renamed. */
export interface Line {
  name: string;
  rating: number;
  attribute?: string;
}

/** A stored line's key is its stored name. */
export interface Row extends Line {
  key: string;
}

const LISTS = {
  attributes: ({ dungeon }: Editable) => dungeon.attributes,
  dungeonSkills: ({ dungeon }: Editable) => dungeon.skills,
  storySkills: ({ story }: Editable) => story.skills,
  gear: ({ story }: Editable) => story.gear?.map((name) => ({ name, rating: 1 })),
  advantages: ({ story }: Editable) => story.advantages,
  disadvantages: ({ story }: Editable) => story.disadvantages,
};
export type List = keyof typeof LISTS;

export type Values = Omit<Editable, "dungeon" | "story"> & { fortune: number };

/** `was` is null for a line that the user added, and `now` for one that they removed. */
interface RowEdit {
  list: List;
  key: string;
  was: Line | null;
  now: Line | null;
}

export interface Edits {
  was: Partial<Values>;
  now: Partial<Values>;
  rows: RowEdit[];
}

export const NO_EDITS: Edits = { was: {}, now: {}, rows: [] };

const stored = (character: Editable, list: List): Line[] => LISTS[list](character) ?? [];

const isSame = (one: Line | null, other: Line | null) =>
  one?.name === other?.name && one?.rating === other?.rating && one?.attribute === other?.attribute;

/** A row that was added and left blank changes nothing. */
export function isChanged({ now, rows }: Edits): boolean {
  return Object.keys(now).length > 0 || rows.some((row) => row.was || row.now?.name.trim());
}

export function valuesOf({ name, role, retired, secrecy, sees_in_dark, dungeon }: Editable, edits: Edits): Values {
  return { name, role, retired, secrecy, sees_in_dark, fortune: dungeon.fortune ?? 0, ...edits.now };
}

export function rowsOf(character: Editable, edits: Edits, list: List, side: "was" | "now" = "now"): Row[] {
  const lines = new Map<string, Line | null>(stored(character, list).map((line) => [line.name, line]));
  for (const edit of edits.rows) if (edit.list === list) lines.set(edit.key, edit[side]);
  return [...lines].flatMap(([key, line]) => (line ? [{ ...line, key }] : []));
}

/** A value that is put back as it was follows the character again. */
export function withValue<Name extends keyof Values>(
  character: Editable,
  edits: Edits,
  name: Name,
  value: Values[Name],
): Edits {
  const was = { [name]: valuesOf(character, NO_EDITS)[name], ...edits.was };
  const now = { ...edits.now, [name]: value };
  if (was[name] === value) for (const values of [was, now]) delete values[name];
  return { ...edits, was, now };
}

/** Adds, changes or, with null, removes the row that has this key. */
export function withRow(character: Editable, edits: Edits, list: List, key: string, now: Line | null): Edits {
  const earlier = edits.rows.find((edit) => edit.list === list && edit.key === key);
  const was = earlier ? earlier.was : (stored(character, list).find(({ name }) => name === key) ?? null);
  const edit = { list, key, was, now };
  const rows = earlier ? edits.rows.map((each) => (each === earlier ? edit : each)) : [...edits.rows, edit];
  return { ...edits, rows: rows.filter((each) => !isSame(each.was, each.now)) };
}

/** No stored name holds a line break. */
export function newKey({ rows }: Edits): string {
  return `\n${Math.max(0, ...rows.filter(({ was }) => !was).map(({ key }) => Number(key))) + 1}`;
}

function fields(character: Editable, edits: Edits, side: "was" | "now") {
  const { name, role, retired, sees_in_dark, fortune } = { ...valuesOf(character, NO_EDITS), ...edits[side] };
  const rows = (list: List) => rowsOf(character, edits, list, side);
  const rated = (list: List) => rows(list).map(({ name, rating }) => ({ name, rating }));
  const names = new Map(rows("attributes").map(({ key, name }) => [key, name]));
  const skills = rows("dungeonSkills").map(({ name, rating, attribute = "" }) => ({
    name,
    rating,
    attribute: names.get(attribute) ?? attribute,
  }));
  const dungeon: DungeonSheet = { attributes: rated("attributes"), skills, fortune };
  const story: StorySheet = {
    skills: rated("storySkills"),
    gear: rows("gear").map(({ name }) => name),
    advantages: rated("advantages"),
    disadvantages: rated("disadvantages"),
  };
  return { name, role, retired, sees_in_dark, dungeon, story };
}

/** The form as it stands, and as `base` the same without the user's edits. */
export function toSave(character: Editable, edits: Edits): Actions["save_character"]["args"] {
  return { ...fields(character, edits, "now"), base: fields(character, edits, "was"), secrecy: edits.now.secrecy };
}
