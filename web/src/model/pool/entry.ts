/**
 * The faces of real dice, as they are entered. Python is shown the keys so far, and says what to ask for next.
 *
 * They outlast the keypad, so a stray tap loses nothing. A Fortune check lasts until its roller has rolled, whatever
 * is changed meanwhile, so a blank gets only one.
 */
import { signal } from "@preact/signals";
import type { EntryProgress } from "../../../generated/protocol";
import { report } from "../../platform/notices";
import { recall, remember } from "../../platform/storage/remembered";
import { query, table } from "../table/store";
import { setUp, situation } from "./current";
import { roll } from "./rolling";
import { lastRoll } from "./shown";

/** "ten" turns a 1 that was just typed into a 10. */
export type Key = number | "ten" | "back" | "open";

interface Checks {
  roll?: string;
  checks?: Record<string, boolean>;
}

export const progress = signal<EntryProgress | null>(null);

let entered = { pool: "", keys: [] as number[] };
let queue: Promise<unknown> = Promise.resolve();

const checksName = () => `fortune-checks.1.${table.peek().id}.${situation.peek().rollerId}`;
const lastRollId = () => lastRoll.peek()?.id ?? "";

function checksSoFar(): Record<string, boolean> {
  const { roll, checks = {} } = recall<Checks>(checksName(), {});
  return roll === lastRollId() ? checks : {};
}

function keysAfter(key: Key): number[] {
  const { keys } = entered;
  if (key === "back") return keys.slice(0, -1);
  if (key === "ten") return keys.at(-1) === 1 ? keys.with(-1, 10) : keys;
  return key === "open" || progress.peek()?.done ? keys : [...keys, key];
}

async function take(key: Key): Promise<void> {
  const set_up = setUp.peek();
  const pool = JSON.stringify([{ ...set_up, label: "" }, lastRollId()]);
  if (key === "open" && pool !== entered.pool) entered = { pool, keys: [] };
  const keys = keysAfter(key);
  const answer = await query("setup.keypad", { set_up, entry: { keys, checks: checksSoFar() } });
  entered.keys = keys;
  if (Object.keys(answer.checks).length > 0) remember(checksName(), { roll: lastRollId(), checks: answer.checks });
  progress.value = answer;
}

/** Keys are taken in turn, since whether one is wanted depends on the answer to the last. */
export function press(key: Key): void {
  if (key === "open") progress.value = null;
  queue = queue.then(() => take(key)).catch(report);
}

/** False if some dice are still missing. */
export async function scoreEntry(): Promise<boolean> {
  await queue;
  const { done, checks = {} } = progress.peek() ?? {};
  if (!done) return false;
  await roll({ entry: { keys: entered.keys, checks } });
  entered = { pool: "", keys: [] };
  remember(checksName(), {});
  return true;
}
