/** The roll that is being set up: its pool, who makes it, and the help they will spend. */

import { batch, computed, signal } from "@preact/signals";
import facts from "../../../generated/facts";
import type { CharacterView, Rules } from "../../../generated/protocol";
import { inEmbed } from "../../platform/route";
import { recall, remember, remembered } from "../../platform/storage/remembered";
import { characterOf, mine, tokensOf } from "../table/people";
import { table } from "../table/store";
import { baseSize, countOf, FIRST_POOL, GAMES, type House, type Pool, poolProblem, trimmed, without } from "./pool";

/** What the pool was made from on the roller's sheet. */
export interface Choices {
  known?: string;
  traits?: string[];
}

/** These are for one roll only. */
export const SPENT = ["push", "help", "impede", "against_help", "against_impede", "against_successes"];

/** By table: a character's id, or "" for nobody in particular. Until it is chosen, the phone's owner rolls. */
const rollers = remembered<Record<string, string>>("rollers", {});

export const roller = computed(() => {
  const chosen = rollers.value[table.value.id];
  return chosen === undefined ? mine.value : characterOf(chosen);
});

/** A pool as a roller remembers it. `foe` is the id of the character on the other side. */
export interface SetUp {
  pool: Pool;
  choices: Choices;
  foe: string | null;
}

const memoryOf = (rules: Rules) => `pool.${rules}.${roller.peek()?.id ?? ""}`;

function rememberedPool(rules: Rules): SetUp | undefined {
  const { pool, choices = {}, foe = null } = recall<Partial<SetUp>>(memoryOf(rules), {});
  return pool?.rules === rules && !poolProblem(pool) ? { pool, choices, foe } : undefined;
}

/** The roller's last pool, or else `otherwise`. Fortune is their sheet's, whatever a link last made it. */
export function ownPool(rules: Rules, otherwise = FIRST_POOL[rules]): SetUp {
  const own = rememberedPool(rules) ?? { pool: otherwise, choices: {}, foe: null };
  const fortune = rules === "dungeon" && roller.peek()?.fortune;
  return fortune ? { ...own, pool: { ...own.pool, fortune } } : own;
}

export const pool = signal(FIRST_POOL.dungeon);
export const choices = signal<Choices>({});
const againstId = signal<string | null>(null);
export const label = signal("");
export const keepPrivate = remembered("private-rolls", false);
/** The house rules that the opened link was made with. */
export const linkHouse = signal<House>({});
/** Ids of the help tokens picked to be spent before the dice. */
export const toSpend = signal<string[]>([]);

export const against = computed(() => {
  const character = pool.value.against ? characterOf(againstId.value) : undefined;
  return character === roller.value ? undefined : character;
});

/** The tokens that will count in the roll, by the field that each adds to. */
export const tokensInRoll = computed(() => {
  const sides = { "": roller.value, against_: against.value };
  return Object.entries(sides).flatMap(([side, character]) =>
    tokensOf(character)
      .filter((token) => token.type === "impede" || toSpend.value.includes(token.id))
      .map((token) => ({ token, field: `${side}${token.type === "impede" ? "impede" : "help"}` as "help" })),
  );
});

/** An embed belongs to no table, so there the link's house rules apply. */
export const house = computed<House>(() => ({
  ...table.value.settings.house[pool.value.rules],
  ...(inEmbed() ? linkHouse.value : {}),
}));

/** The pool as the engine will see it, to ask for its odds. */
export const request = computed<Pool & { house: House }>(() => {
  const full = { ...pool.value };
  for (const { field } of tokensInRoll.value) full[field] = Math.min(countOf(full, field) + 1, facts.limits.rating);
  const lacksFortune = (character?: CharacterView) => character && !facts.roles[character.role].has_fortune;
  if (lacksFortune(roller.value)) full.fortune = undefined;
  if (lacksFortune(against.value)) full.against_fortune = undefined;
  return { ...trimmed(full), house: house.value };
});

/** Replaces the pool, which the roller then remembers as theirs. */
export function replacePool(next: Pool, nextChoices = choices.peek()): void {
  const sameGame = next.rules === pool.peek().rules;
  batch(() => {
    if (!sameGame) linkHouse.value = {};
    if (!next.against) againstId.value = null;
    pool.value = trimmed(next);
    choices.value = nextChoices;
  });
  remember("rules", next.rules);
  if (poolProblem(next)) return;
  remember(memoryOf(next.rules), { pool: without(pool.peek(), SPENT), choices: nextChoices, foe: againstId.peek() });
}

export function setPool(change: Partial<Pool>): void {
  const { attribute, skill, dice, against } = change;
  const offSheet = [attribute, skill, dice].some((value) => value !== undefined);
  const next = { ...pool.peek(), ...change, ...(against ? { against_successes: undefined } : {}) };
  replacePool(next, offSheet ? { ...choices.peek(), known: undefined } : choices.peek());
}

export function loadPool({ pool, choices, foe }: SetUp): void {
  batch(() => {
    againstId.value = foe;
    replacePool(pool, choices);
  });
}

export function loadLastPool(): void {
  const rules = recall<string>("rules", "");
  const last = ownPool(Object.hasOwn(GAMES, rules) ? (rules as Rules) : table.peek().settings.rules);
  [pool.value, choices.value, againstId.value] = [last.pool, last.choices, last.foe];
}

export const loadOwnPool = (rules: Rules) => loadPool(ownPool(rules));

export function setRoller(id: string): void {
  rollers.value = { ...rollers.value, [table.peek().id]: id };
}

export function setAgainst(character: CharacterView | undefined): void {
  batch(() => {
    againstId.value = character?.id ?? null;
    const dice = character ? pool.peek().against || Math.max(1, baseSize(pool.peek())) : 0;
    setPool({ against: dice, against_fortune: character?.fortune });
  });
}

export function toggleSpend(tokenId: string): void {
  const picked = toSpend.peek();
  toSpend.value = picked.includes(tokenId) ? picked.filter((id) => id !== tokenId) : [...picked, tokenId];
}

export function clearAfterRoll(): void {
  batch(() => {
    toSpend.value = [];
    if (SPENT.some((name) => name in pool.peek())) replacePool(without(pool.peek(), SPENT));
  });
}
