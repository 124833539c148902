import assert from "node:assert/strict";
import { test } from "node:test";
import { fitting } from "../src/features/seats/fitting";
import { type Sitter, type Stage, tapOn } from "../src/features/seats/tapping";

const oda: Sitter = { id: "oda", side: "party" };
const brand: Sitter = { id: "brand", side: "party" };
const goblin: Sitter = { id: "goblin", side: "foes" };
const ogre: Sitter = { id: "ogre", side: "foes" };
const gameMaster: Sitter = { id: "" };
const everyone = [oda, brand, goblin, ogre, gameMaster];

/** What a tap on each seat would do, in the order of `everyone`. */
const taps = (stage: Stage) => everyone.map((seat) => tapOn(seat, stage).does).join(" ");

test("outside a fight every tap opens the dice", () => {
  assert.equal(taps({ fight: false, roller: oda }), "open open open open open");
  assert.equal(taps({ fight: false, step: "who acts" }), "open open open open open");
});

test("a player aims at the other side, and a tap on the target opens the dice", () => {
  assert.equal(taps({ fight: true, roller: oda }), "open open aim aim open");
  assert.equal(taps({ fight: true, roller: oda, target: "goblin" }), "open open open aim open");
  assert.equal(taps({ fight: true, roller: ogre }), "aim aim open open open");
  assert.equal(taps({ fight: true }), "open open aim aim open");
});

test("on a phone that is nobody's, the first tap after a roll picks who acts, whoever acted last", () => {
  assert.equal(taps({ fight: true, step: "who acts", roller: oda, target: "goblin" }), "act act act act open");
  assert.deepEqual(tapOn(goblin, { fight: true, step: "who acts" }), { does: "act", next: "target" });
});

test("the second picks the target, even the same one again, or someone else of that side to act", () => {
  const stage: Stage = { fight: true, step: "target", roller: oda, target: "goblin" };
  assert.equal(taps(stage), "open act aim aim open");
  assert.deepEqual(tapOn(goblin, stage), { does: "aim", next: "ready" });
  assert.deepEqual(tapOn(brand, stage), { does: "act", next: "target" });
});

test("once both are picked, a tap on either opens the dice", () => {
  assert.equal(taps({ fight: true, step: "ready", roller: oda, target: "goblin" }), "open act open aim open");
});

test("a crowded row keeps its order, the seats that are needed, and a place for the count", () => {
  const shown = (room: number) => fitting([1, 2, 3, 4, 5], room, (seat) => seat === 5);
  assert.deepEqual(shown(5), [1, 2, 3, 4, 5]);
  assert.deepEqual(shown(4), [1, 2, 5]);
  assert.deepEqual(shown(0), []);
});
