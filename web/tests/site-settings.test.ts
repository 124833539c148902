import assert from "node:assert/strict";
import { test } from "node:test";
import { settingsIn, siteSettings } from "../src/model/site-settings";
import { recall, remember } from "../src/platform/storage/remembered";

const SHIPPED = settingsIn({}).relays;

test("a site that chooses nothing has three relays and no game", (t) => {
  const warn = t.mock.method(console, "warn", () => {});
  assert.equal(SHIPPED.length, 3);
  for (const file of [null, 7, "story", [], { rules: "", relays: 5 }, { rules: "chess" }]) {
    assert.deepEqual(settingsIn(file), { relays: SHIPPED, rules: undefined });
  }
  assert.match(warn.mock.calls.map((call) => call.arguments[0]).join(), /^In site.json, .* not "chess".$/);
});

test("an untidy file is read for what it means", () => {
  assert.deepEqual(settingsIn({ rules: " Story", relays: "wss://a" }), { relays: ["wss://a"], rules: "story" });
  assert.deepEqual(settingsIn({ relays: ["", null, "wss://b", "wss://a"] }).relays, ["wss://b", "wss://a"]);
  assert.deepEqual(settingsIn({ relays: [] }).relays, []);
});

test("the last good copy stands in for a file that is broken or out of reach", async (t) => {
  Object.assign(globalThis, { location: { href: "https://example.org/dice/#/roll" } });
  t.mock.method(console, "warn", () => {});
  const host = t.mock.method(globalThis, "fetch", async () => new Response("{"));
  assert.deepEqual((await siteSettings()).relays, SHIPPED);

  remember("site /dice/site.json", { relays: ["wss://own"], rules: "story" });
  const faults = [async () => new Response("{"), async () => new Response("", { status: 503 }), () => Promise.reject()];
  for (const fault of faults) {
    host.mock.mockImplementation(fault);
    assert.deepEqual(await siteSettings(), { relays: ["wss://own"], rules: "story" });
  }

  host.mock.mockImplementation(async () => new Response('\ufeff{"rules": "dungeon", "relays": []}'));
  assert.deepEqual(await siteSettings(), { relays: [], rules: "dungeon" });
  assert.deepEqual(recall("site /dice/site.json", {}), { relays: [], rules: "dungeon" });
});
