/** A pool as the steppers hold it, under the request's own field names. A test holds these sums against the engine. */

import facts from "../../../generated/facts";
import type { CountFacts, HouseRules, Request, Rules } from "../../../generated/protocol";
import { plural } from "../words";

export type House = HouseRules;
export type CountName = {
  [Name in keyof Request]-?: Request[Name] extends number | undefined ? Name : never;
}[keyof Request];
export type Pool = { rules: Rules; dark?: boolean; exhausted?: boolean } & { [name in CountName]?: number };

export const GAMES: Record<Rules, string> = { dungeon: "Dungeon rules", story: "Story rules" };
export const COUNTS: Record<Rules, Partial<Record<string, CountFacts>>> = facts.counts;
export const FIRST_POOL: Record<Rules, Pool> = {
  dungeon: { rules: "dungeon", attribute: 2, skill: 2 },
  story: { rules: "story", skill: 2 },
};

const BASE = ["dice", "attribute", "skill", "gear"] as const;
const ADJUSTMENTS = ["other", "dark", "exhausted", "push"] as const;

export const countOf = (pool: Pool, name: CountName) => pool[name] ?? COUNTS[pool.rules][name]?.default ?? 0;
export const hasSize = (pool: Pool) => BASE.some((name) => pool[name] !== undefined);

export function without(pool: Pool, names: readonly string[]): Pool {
  return Object.fromEntries(Object.entries(pool).filter(([name]) => !names.includes(name))) as Pool;
}

/** The dice before darkness, pushing and the like. */
export function baseSize(pool: Pool): number {
  const [attribute, skill, gear] = [countOf(pool, "attribute"), countOf(pool, "skill"), countOf(pool, "gear")];
  return pool.dice ?? (pool.rules === "story" ? 1 + skill + gear : attribute + skill);
}

export function poolSize(pool: Pool): number {
  if (pool.rules === "story") return baseSize(pool) + countOf(pool, "push");
  const other = countOf(pool, "other");
  const penalties = (pool.dark ? facts.darkness : 0) + (pool.exhausted ? countOf(pool, "exhaustion") : 0);
  return baseSize(pool) + Math.max(0, other) > 0 ? Math.max(1, baseSize(pool) + other - penalties) : 0;
}

/** The same task with exactly this many dice. */
export const withDice = (pool: Pool, dice: number): Pool => ({ ...without(pool, [...BASE, ...ADJUSTMENTS]), dice });

/** The same task and circumstances on another base: a number of dice, or attribute, skill and gear. */
export const withBase = (pool: Pool, base: Partial<Pool>): Pool => ({ ...without(pool, BASE), ...base });

/** Fields at their default are dropped, which keeps addresses short. */
export function trimmed(pool: Pool): Pool {
  const isDefault = ([name, value]: [string, unknown]) =>
    value === undefined ||
    value === false ||
    (value === COUNTS[pool.rules][name]?.default &&
      !["dice", "attribute", "skill", "against_successes"].includes(name));
  return Object.fromEntries(Object.entries(pool).filter((field) => !isDefault(field))) as Pool;
}

export function countProblem({ label, least, most }: CountFacts, value: unknown): string | null {
  const fits = typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;
  const shown = typeof value === "number" ? value : `“${String(value).slice(0, 40)}”`;
  return fits ? null : `${label} must be a whole number from ${least} to ${most}, not ${shown}.`;
}

/** What is wrong with a pool, as far as the engine's table of limits can tell. The engine has the last word. */
export function poolProblem(pool: Pool): string | null {
  for (const [name, value] of Object.entries(pool)) {
    const count = COUNTS[pool.rules][name];
    const problem = count && value !== undefined && countProblem(count, value);
    if (problem) return problem;
  }
  const [size, most] = [poolSize(pool), facts.limits.dice];
  if (size < 1) return "A pool needs at least one die.";
  return size > most ? `A pool holds at most ${most} dice, and this one has ${size}.` : null;
}

const difficultyName = (tn: number) => facts.difficulties[tn] ?? `TN ${tn}`;

/** "5 dice against 3", or "4 dice, Hard". */
export function poolInWords(pool: Pool): string {
  const dice = plural(poolSize(pool), "die", "dice");
  if (pool.rules === "story") return `${dice}, ${difficultyName(countOf(pool, "tn") + countOf(pool, "circumstances"))}`;
  if (pool.against_successes !== undefined) return `${dice} to beat ${pool.against_successes}`;
  return pool.against ? `${dice} against ${pool.against}` : dice;
}
