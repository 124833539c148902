import assert from "node:assert/strict";
import { test } from "node:test";
import { fromWire, toWire, type Wire } from "../src/platform/engine/wire";
import { inMemory } from "../src/platform/storage/memory";
import { recall, remembered, reread } from "../src/platform/storage/remembered";
import { setStorage, storage } from "../src/platform/storage/storage";

test("records are appended only by a writer who has seen them all", async () => {
  const { tables } = inMemory();
  const row = { id: "t", name: "", writer: "w", counter: 1 };
  assert.equal(await tables.append(row, 0, ["a", "b"]), true);
  assert.equal(await tables.append(row, 1, ["c"]), false);
  assert.deepEqual((await tables.read("t", 1)).saved, [{ position: 2, record: "b" }]);
});

test("a setting follows another tab, and one of the wrong kind is ignored", () => {
  const sound = remembered("sound", false);
  assert.equal(sound.value, false);
  for (const [text, expected] of [
    ["true", true],
    ["[1]", false],
    ["{", false],
  ] as const) {
    storage.settings.write("sound", text);
    reread("sound");
    assert.equal(sound.value, expected, text);
  }
});

test("a setting that storage refuses lasts as long as the page", () => {
  setStorage({ ...inMemory(), settings: { read: () => null, write: () => assert.fail("full") } });
  remembered("name", "").value = "Oda";
  assert.equal(recall("name", ""), "Oda");
});

test("bytes cross beside the JSON", () => {
  const value = { inbox: [{ body: Uint8Array.of(1, 2) }, { body: new Uint8Array() }], note: null };
  assert.equal(toWire(value).json, '{"inbox":[{"body":{"$bytes":0}},{"body":{"$bytes":1}}],"note":null}');
  assert.deepEqual(fromWire(toWire(value) as Wire), value);
});
