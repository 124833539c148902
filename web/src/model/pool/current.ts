/** The roll that is being set up on this device: its choices, and the pool that they come to. */
import { batch, computed, signal } from "@preact/signals";
import type { HouseRules, Rules, SetUp } from "../../../generated/protocol";
import { inEmbed } from "../../platform/route";
import { owners } from "../../platform/storage/device";
import { remembered } from "../../platform/storage/remembered";
import { asks } from "../calls/asks";
import { joined } from "../live/state";
import { asking } from "../odds/asking";
import { tokensOf } from "../table/people";
import { query, table, tableOpen } from "../table/store";
import { type Change, type Choices, changed, skillOf, taskOf } from "./choices";
import { type Numbers, type Pool, poolProblem, trimmed } from "./pool";
import { choicesAt, savedChoices } from "./saved";
import { foeOf, plainPool, setUpOf, situationOf } from "./set-up";

export const keepPrivate = remembered("private-rolls", false);
/** The house rules that the opened link was made with. */
export const linkHouse = signal<HouseRules>({});
/** Ids of the help tokens picked to be spent before the dice. */
export const toSpend = signal<string[]>([]);

/** Why the address could not be read. It stays, to be looked at, until the player moves on. */
export const addressProblem = signal<string | null>(null);

const owner = computed(() => owners.value[table.value.id]);
export const choices = computed(() => choicesAt(table.value, owner.value, savedChoices.value[table.value.id]));
export const situationWith = (chosen: Choices) =>
  situationOf(chosen, table.value, owner.value, tableOpen.value, asks.value);
export const situation = computed(() => situationWith(choices.value));

export const rules = computed(() => situation.value.rules);
export const roller = computed(() => situation.value.roller);
export const skill = computed(() => skillOf(choices.value, situation.value));
export const foe = computed(() => foeOf(choices.value, situation.value));
export const task = computed(() => taskOf(choices.value, situation.value));
export const label = computed(() => task.value?.label ?? "");

export function choose(change: Change): void {
  const [before, at] = [choices.peek(), situation.peek()];
  batch(() => {
    // An embed is there for its one task, so that outlasts a roll.
    const kept = change.kind === "rolled" && inEmbed() && { task: before.task };
    savedChoices.value = { ...savedChoices.peek(), [table.peek().id]: { ...changed(before, at, change), ...kept } };
    if (change.kind !== "game") addressProblem.value = null;
    if (rules.peek() !== at.rules) linkHouse.value = {};
    if (change.kind === "rolled" || situation.peek().rollerId !== at.rollerId) toSpend.value = [];
  });
}

export const setRoller = (id: string) => choose({ kind: "roller", id });
export const setNumbers = (numbers: Numbers) => choose({ kind: "numbers", numbers });

export function toggleSpend(tokenId: string): void {
  const picked = toSpend.peek();
  toSpend.value = picked.includes(tokenId) ? picked.filter((id) => id !== tokenId) : [...picked, tokenId];
}

/** An embed belongs to no table, so there the link's house rules apply. */
export const house = computed<HouseRules>(() => ({
  ...table.value.settings.house[rules.value],
  ...(inEmbed() ? linkHouse.value : {}),
}));

/** The set-up for some choices, in the game that is in use or else in `game`. */
export function setUpWith(chosen: Choices, game: Rules = situationWith(chosen).rules): SetUp {
  const at = situationWith(chosen);
  const gathered = setUpOf(game === at.rules ? chosen : changed(chosen, at, { kind: "game", rules: game }), {
    ...at,
    rules: game,
  });
  const ownHouse = inEmbed() && game === rules.value && { house: house.value };
  const foe_is_away = joined.value.some(({ character }) => character && foeOf(chosen, at)?.ids.includes(character));
  return { ...gathered, numbers: { ...gathered.numbers, ...ownHouse }, tokens: toSpend.value, foe_is_away };
}

export const setUp = computed(() => setUpWith(choices.value));

/** What the steppers show. With a skill, that is only what is added to the sheet. */
export const numbers = computed(() => setUpOf(choices.value, situation.value).numbers);

/** The pool, if it is all in the steppers or the address, so that it is known without Python. Tokens aren't in it. */
export const plain = computed(() => plainPool(setUpOf(choices.value, situation.value), situation.value));

const holdsTokens = computed(() => tokensOf(roller.value).length > 0);

const answered = asking(
  ({ set_up }: { set_up: SetUp; version: unknown }) => query("setup.view", { set_up }),
  () =>
    (plain.value && !holdsTokens.value) || !tableOpen.value
      ? null
      : { set_up: { ...setUp.value, label: undefined }, version: [table.value.id, table.value.events] },
);

export interface WorkedOut {
  /** With tokens and house rules, as the odds need it. Undefined until Python has said, and if it can't be rolled. */
  request?: Pool & { house: HouseRules };
  /** Without them. */
  pool?: Pool;
  /** The sheet's lines that went into it, in words. */
  parts?: string;
  /** Null if it can't be known. */
  chance?: number | null;
  problem?: string;
  /** For the moment between a change and Python's answer, all this is still of the pool before. */
  stale?: boolean;
}

export const workedOut = computed<WorkedOut>(() => {
  const pool = plain.value;
  if (pool && !holdsTokens.value) {
    return { pool, request: { ...pool, house: house.value }, problem: poolProblem(pool) ?? undefined };
  }
  const { answer, refusal, fresh } = answered.value ?? {};
  if (answer?.request.rules !== rules.value) return { pool, problem: refusal };
  const { house: _, ...bare } = answer.pool;
  const request = { ...trimmed(answer.request), house: house.value };
  return { ...answer, request, pool: trimmed(bare), stale: !fresh };
});

/** The pool as far as it is known. Its game is always right. */
export const pool = computed(() => workedOut.value.pool ?? numbers.value);
