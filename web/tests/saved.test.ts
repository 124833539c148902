import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import facts from "../generated/facts";
import type { CharacterView, TableView } from "../generated/protocol";
import { changed } from "../src/model/pool/choices";
import { choicesAt } from "../src/model/pool/saved";
import { plainPool, setUpOf, situationOf } from "../src/model/pool/set-up";
import { inMemory } from "../src/platform/storage/memory";
import { setStorage, storage } from "../src/platform/storage/storage";

const character = (id: string) =>
  ({
    id,
    ids: [id],
    role: "player",
    fortune: 0,
    story: { gear: ["Soft boots"] },
    rolls: { dungeon: [{ name: "Dodge" }, { name: "Melee" }], story: [{ name: "Locks" }, { name: "Stealth" }] },
  }) as CharacterView;
const TABLE: TableView = { ...facts.empty_table, id: "t", characters: [character("oda"), character("wolf")] };

/** The texts are as the first release wrote them. */
function setUpAfter(stored: Record<string, string>, table = TABLE) {
  for (const [name, text] of Object.entries(stored)) storage.settings.write(name, text);
  const choices = choicesAt(table, undefined, undefined);
  return JSON.parse(JSON.stringify(setUpOf(choices, situationOf(choices, table, undefined, true))));
}

beforeEach(() => setStorage(inMemory()));

test("a story pool of the first release keeps its skill, gear and difficulty, and drops the copied ratings", () => {
  const setUp = setUpAfter({
    rules: '"story"',
    rollers: '{"t":"oda"}',
    "pool.story.oda":
      '{"pool":{"rules":"story","skill":2,"gear":1,"advantages":1,"tn":2,"circumstances":1},"choices":{"known":"Stealth","traits":["gear:Soft boots","advantages:Silent: very"]},"foe":null}',
  });
  const traits = [
    { kind: "gear", name: "Soft boots" },
    { kind: "advantages", name: "Silent: very" },
  ];
  assert.deepEqual(setUp, { numbers: { rules: "story", tn: 3 }, roller: "oda", skill: "Stealth", traits });
});

test("a dungeon pool of the first release keeps its skill, darkness and foe", () => {
  const { numbers, skill, foe } = setUpAfter({
    rollers: '{"t":"oda"}',
    "pool.dungeon.oda":
      '{"pool":{"rules":"dungeon","attribute":3,"skill":2,"fortune":2,"dark":true,"against":4},"choices":{"known":"Might + Melee"},"foe":"wolf"}',
  });
  assert.deepEqual([numbers, skill, foe], [{ rules: "dungeon", dark: true, against: 4 }, "Melee", "wolf"]);
});

test("bare numbers of the first release stay with the table that was in use", () => {
  const stored = {
    "pool.dungeon.": '{"pool":{"rules":"dungeon","dice":7,"fortune":1},"choices":{},"foe":null}',
    "first-release-table": '"t"',
  };
  assert.deepEqual(setUpAfter(stored).numbers, { rules: "dungeon", dice: 7, fortune: 1 });
  assert.deepEqual(setUpAfter(stored, { ...TABLE, id: "other" }).numbers, { rules: "dungeon", attribute: 2, skill: 2 });
});

test("a damaged memory is as good as none", () => {
  for (const text of ["{", "[]", '{"pool":{"rules":"dungeon","dice":-4}}', '{"pool":{"rules":"story","dice":3}}']) {
    assert.deepEqual(setUpAfter({ "pool.dungeon.": text }).numbers, { rules: "dungeon", attribute: 2, skill: 2 }, text);
  }
});

test("until the table opens after an update, a character's pool is unknown and not the usual one", () => {
  const choices = { own: {}, roller: "oda" };
  const at = situationOf(choices, facts.empty_table, undefined, false);
  assert.equal(plainPool(setUpOf(choices, at), at), undefined);
});

test("a new character takes over the numbers on screen, but nobody's Fortune", () => {
  const table = { ...TABLE, characters: [{ ...character("new"), story: {}, rolls: { dungeon: [], story: [] } }] };
  const before = changed({ own: {} }, situationOf({ own: {} }, table, undefined, true), {
    kind: "numbers",
    numbers: { attribute: 5, fortune: 3 },
  });
  const at = situationOf(before, table, "new", true);
  assert.deepEqual(plainPool(setUpOf(before, at), at), { rules: "dungeon", attribute: 5, skill: 2 });
});
