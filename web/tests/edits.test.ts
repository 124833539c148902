import assert from "node:assert/strict";
import { test } from "node:test";
import {
  type Editable,
  isChanged,
  NO_EDITS,
  newKey,
  rowsOf,
  toSave,
  valuesOf,
  withRow,
  withValue,
} from "../src/model/characters/edits";

const might = { name: "Might", rating: 3 };
const wits = { name: "Wits", rating: 1 };
const melee = { name: "Melee", rating: 2, attribute: "Might" };
const oda = (dungeon: Editable["dungeon"], more: Partial<Editable> = {}): Editable => ({
  ...{ name: "Oda", role: "player", retired: false, sees_in_dark: false, secrecy: "open", story: {}, dungeon },
  ...more,
});
const shown = (...args: Parameters<typeof rowsOf>) => rowsOf(...args).map(({ name, rating }) => `${name} ${rating}`);

test("the form follows whatever the user hasn't touched", () => {
  const edits = withValue(oda({}), NO_EDITS, "fortune", 2);
  const later = oda({ attributes: [might], skills: [melee] }, { name: "Oda the Bold" });
  assert.deepEqual([valuesOf(later, edits).name, valuesOf(later, edits).fortune], ["Oda the Bold", 2]);
  assert.deepEqual(shown(later, edits, "dungeonSkills"), ["Melee 2"]);
  const { base, dungeon, secrecy } = toSave(later, edits);
  assert.deepEqual(dungeon, { ...base?.dungeon, fortune: 2 });
  assert.deepEqual([base?.dungeon?.fortune, secrecy], [0, undefined]);
});

test("a touched line keeps the user's value, and its base is what they first saw", () => {
  let edits = withRow(oda({ attributes: [might, wits] }), NO_EDITS, "attributes", "Might", { ...might, rating: 4 });
  const later = oda({
    attributes: [
      { ...might, rating: 9 },
      { ...wits, rating: 2 },
    ],
  });
  edits = withRow(later, edits, "attributes", "Might", { ...might, rating: 5 });
  assert.deepEqual(shown(later, edits, "attributes"), ["Might 5", "Wits 2"]);
  assert.deepEqual(toSave(later, edits).base?.dungeon?.attributes, [might, { ...wits, rating: 2 }]);
  assert.deepEqual(shown(oda({}), edits, "attributes"), ["Might 5"]);
});

test("what is put back as it was follows again", () => {
  const start = oda({ attributes: [might] });
  let edits = withValue(start, withValue(start, NO_EDITS, "name", "Od"), "name", "Oda");
  edits = withRow(start, withRow(start, edits, "attributes", "Might", wits), "attributes", "Might", might);
  assert.deepEqual(edits, NO_EDITS);
});

test("skills stay tied to a renamed attribute, even one that arrives later", () => {
  const edits = withRow(oda({ attributes: [might] }), NO_EDITS, "attributes", "Might", { ...might, name: "Brawn" });
  const { dungeon, base } = toSave(oda({ attributes: [might], skills: [melee] }), edits);
  assert.deepEqual([base?.dungeon?.skills, dungeon?.skills], [[melee], [{ ...melee, attribute: "Brawn" }]]);
});

test("new rows keep their order and their ties through storage, and a blank one is no change", () => {
  const start = oda({ attributes: [might] });
  const key = newKey(NO_EDITS);
  let edits = withRow(start, NO_EDITS, "attributes", key, { name: "", rating: 1 });
  assert.equal(isChanged(edits), false);
  edits = withRow(start, edits, "dungeonSkills", newKey(edits), { name: "Lore", rating: 1, attribute: key });
  edits = withRow(start, edits, "attributes", newKey(edits), { name: "Grace", rating: 2 });
  edits = withRow(start, withRow(start, edits, "attributes", key, wits), "attributes", "Might", null);
  const { dungeon } = toSave(start, JSON.parse(JSON.stringify(edits)));
  assert.deepEqual(dungeon?.attributes, [wits, { name: "Grace", rating: 2 }]);
  assert.deepEqual(dungeon?.skills, [{ name: "Lore", rating: 1, attribute: "Wits" }]);
});
