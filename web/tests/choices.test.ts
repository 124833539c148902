/**
 * Thousands of random choices, sheet edits, switches and reloads. After each, the pool that Python works out from the
 * page's set-up must equal that of a twin, which keeps its own plain notes and shares no code with either.
 */
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Actions, Rules, TableView } from "../generated/protocol";
import { type Change, type Choices, changed } from "../src/model/pool/choices";
import { countOf, poolSize, targetOf } from "../src/model/pool/pool";
import { plainPool, setUpOf, situationOf } from "../src/model/pool/set-up";
import { startPython } from "./python";

const STEPS = 4000;
const SKILLS = ["Stealth", "Locks", "Melee"];
const GEAR = ["Boots", "Picks", "Rope"];

function seeded(seed: number) {
  let state = seed;
  const below = (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, one: <T>(list: readonly T[]) => list[below(list.length)] as T };
}

/** A character, as the twin knows them: one sheet's ratings serve both games. */
interface Person {
  id: string;
  might: number;
  skills: Record<string, number>;
  gear: string[];
  silent: number;
  fortune: number;
  monster: boolean;
  mind: Record<Rules, { skill: string; dice?: number; on: Set<string>; tn: number; tired: boolean; foe?: Person }>;
  /** The skill last rolled against each foe. */
  pairs: Map<Person, string>;
}

interface Campaign {
  id: string;
  counter: number;
  view?: TableView;
  choices: Choices;
  people: Person[];
  me?: Person;
  rules: Rules;
  push: number;
  adverse: number;
  /** A task link's target number, or opposing dice. */
  task?: number;
}

function sheetOf({ might, skills, gear, silent, fortune, monster }: Person) {
  const lines = Object.entries(skills).map(([name, rating]) => ({ name, rating }));
  return {
    role: monster ? ("monster" as const) : ("player" as const),
    dungeon: {
      attributes: [{ name: "Might", rating: might }],
      skills: lines.map((line) => ({ ...line, attribute: "Might" })),
      fortune,
    },
    story: { skills: lines, gear, advantages: [{ name: "Silent", rating: silent }] },
  };
}

function twinPool({ me, rules, push, adverse, task }: Campaign) {
  assert.ok(me);
  const { skill, dice, on, tn, tired, foe } = me.mind[rules];
  const luck = (person?: Person) => (!person || person.monster ? 0 : person.fortune);
  if (rules === "story") {
    const gear = me.gear.filter((name) => on.has(`${skill}/${name}`)).length;
    const advantages = dice === undefined && on.has(`${skill}/Silent`) ? me.silent : 0;
    return { dice: (dice ?? 1 + (me.skills[skill] ?? 0) + gear) + push, target: (task ?? tn) + adverse, advantages };
  }
  const rating = me.skills[skill];
  if (dice === undefined && rating === undefined) return "refused";
  const them = task === undefined ? foe : undefined;
  return {
    dice: Math.max(1, (dice ?? me.might + (rating ?? 0)) - (tired ? 2 : 0)),
    against: task ?? (them ? them.might + (them.skills.Stealth ?? 0) : 0),
    fortune: luck(me),
    theirFortune: luck(them),
  };
}

test("the pool always equals one worked out afresh", async (context) => {
  const python = startPython();
  context.after(python.stop);
  const { below, one } = seeded(1650);
  const writer = "00000000aa";
  const campaigns: Campaign[] = ["a", "b"].map((letter) => ({
    id: letter.repeat(16),
    counter: 0,
    choices: { own: {} },
    people: [],
    rules: "dungeon",
    push: 0,
    adverse: 0,
  }));
  let here = campaigns[0] as Campaign;

  const situation = () => situationOf(here.choices, here.view as TableView, undefined, true);
  const choose = (change: Change) => (here.choices = changed(here.choices, situation(), change));
  const forgetOneRoll = () => Object.assign(here, { push: 0, adverse: here.task === undefined ? 0 : here.adverse });

  async function save(person: Person, name?: string) {
    const args: Actions["save_character"]["args"] = { character: person.id || undefined, name, ...sheetOf(person) };
    const stamp = { writer, counter: here.counter, at: 1_790_000_000 };
    const plan = await python.call("table.act", { table: here.id, stamp, action: "save_character", args });
    await python.call("table.absorb", { table: here.id, records: plan.records });
    here.counter = plan.counter;
    here.view = (await python.call("table.view", { table: here.id, writer })).table;
    person.id ||= here.view.characters.find((each) => each.name === name)?.id ?? "";
  }

  for (here of campaigns) {
    for (const name of ["Oda", "Bart", "Wolf"]) {
      const mind = () => ({ skill: "Stealth", on: new Set<string>(), tn: 1, tired: false });
      const person: Person = {
        id: "",
        might: 2,
        skills: { Stealth: 1, Locks: 3 },
        gear: ["Boots"],
        silent: 1,
        fortune: 0,
        monster: false,
        pairs: new Map(),
        mind: { dungeon: mind(), story: mind() },
      };
      here.people.push(person);
      await save(person, name);
    }
    here.me = here.people[0];
    choose({ kind: "roller", id: here.me?.id ?? "" });
  }

  const me = () => here.me as Person;
  const mind = () => me().mind[here.rules];
  const story = () => here.rules === "story";
  const moves: Record<string, () => unknown> = {
    campaign: () => (here = one(campaigns)),
    reload: () => (here.choices = JSON.parse(JSON.stringify(here.choices))),
    async edit() {
      const person = one(here.people);
      const skills = {
        Stealth: 1 + below(4),
        ...Object.fromEntries(
          SKILLS.slice(1)
            .filter(() => below(3))
            .map((name) => [name, 1 + below(4)]),
        ),
      };
      Object.assign(person, {
        might: 1 + below(4),
        skills,
        gear: GEAR.filter(() => below(2)),
        silent: 1 + below(2),
        fortune: below(3),
        monster: !below(4),
      });
      await save(person);
    },
    roller() {
      const next = one(here.people);
      if (next !== me()) forgetOneRoll();
      here.me = next;
      choose({ kind: "roller", id: next.id });
    },
    game() {
      if (here.task !== undefined) return;
      forgetOneRoll();
      here.rules = story() ? "dungeon" : "story";
      choose({ kind: "game", rules: here.rules });
    },
    skill() {
      const name = one([...Object.keys(me().skills), ...(story() ? [""] : [])]);
      if (name !== mind().skill || mind().dice !== undefined) forgetOneRoll();
      Object.assign(mind(), { skill: name, dice: undefined });
      choose({ kind: "skill", name });
    },
    trait() {
      if (!story() || mind().dice !== undefined) return;
      const name = one([...me().gear, "Silent"]);
      const key = `${mind().skill}/${name}`;
      if (!mind().on.delete(key)) mind().on.add(key);
      choose({ kind: "trait", trait: { kind: name === "Silent" ? "advantages" : "gear", name } });
    },
    number() {
      const count = below(4);
      if (!story()) {
        mind().tired = count > 1;
        choose({ kind: "numbers", numbers: { exhausted: count > 1 } });
        return;
      }
      const name = one(["push", "circumstances", "tn"] as const);
      if (name === "push") here.push = count;
      else if (name === "circumstances") here.adverse = count;
      else if (here.task === undefined) mind().tn = count;
      else here.task = count;
      choose({ kind: "numbers", numbers: { [name]: count } });
    },
    foe() {
      if (story()) return;
      const foe = one([undefined, ...here.people.filter((person) => person !== me())]);
      const skill = foe && foe !== mind().foe && me().pairs.get(foe);
      Object.assign(mind(), { foe }, skill && { skill, dice: undefined });
      choose({ kind: "foe", id: mind().foe?.id, throws: "Stealth" });
    },
    link() {
      const [rules, count] = [one(["dungeon", "story"] as const), 1 + below(5)];
      Object.assign(here, { rules, push: 0, adverse: 0, task: undefined });
      if (below(2)) {
        here.task = count;
        choose({ kind: "link", pool: story() ? { rules, tn: count } : { rules, against: count }, label: "The gate" });
      } else {
        Object.assign(mind(), { dice: count, tn: 1, tired: false, foe: undefined });
        choose({ kind: "link", pool: { rules, dice: count }, label: "" });
      }
    },
    rolled() {
      const { foe, skill, dice } = mind();
      if (foe && dice === undefined) me().pairs.set(foe, skill);
      Object.assign(here, { push: 0, adverse: 0, task: undefined });
      choose({ kind: "rolled" });
    },
  };

  const made: string[] = [];
  for (let step = 0; step < STEPS; step++) {
    made.push(one([...Object.keys(moves), "trait", "skill", "number"]));
    await moves[made.at(-1) as string]?.();
    const set_up = setUpOf(here.choices, situation());
    const worked = await python.call("setup.view", { table: here.id, set_up }).catch(() => undefined);
    const summed = (pool = worked?.request) => {
      if (!pool) return "refused";
      const dice = poolSize(pool);
      return story()
        ? { dice, target: targetOf(pool), advantages: countOf(pool, "advantages") }
        : {
            dice,
            against: countOf(pool, "against"),
            fortune: countOf(pool, "fortune"),
            theirFortune: countOf(pool, "against_fortune"),
          };
    };
    const history = `step ${step}, after ${made.slice(-8).join(", ")}`;
    assert.deepEqual(summed(), twinPool(here), history);
    assert.deepEqual(summed(plainPool(set_up, situation())), twinPool(here), `without Python at ${history}`);
  }
});
