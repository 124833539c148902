/** Keeps the pool in step with the address, the roller and the table. Nothing here ever rolls. */
import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { hasPool, inEmbed, route } from "../../platform/route";
import { table, tableOpen } from "../table/store";
import { BadAddress, type PoolLink, poolFragment, readLink } from "./address";
import {
  choices,
  keepPrivate,
  label,
  linkHouse,
  loadLastPool,
  loadOwnPool,
  loadPool,
  ownPool,
  pool,
  replacePool,
  roller,
  SPENT,
  setPool,
} from "./current";
import { hasSize, type Pool, trimmed, without } from "./pool";

export const addressProblem = signal<string | null>(null);

/** What a task link sets, and so what the reader's own pool must not bring to it. */
export const TASK = ["tn", "circumstances", "dark", "against", "against_fortune", "against_successes"];
const RETRY_MS = 1000;

/** The task of the link that was opened, for as long as its label is up. Each character brings their own dice to it. */
let task: PoolLink | null = null;

const sameFields = (one: Pool, other: Pool) =>
  JSON.stringify(Object.entries(trimmed(one)).sort()) === JSON.stringify(Object.entries(trimmed(other)).sort());

function takeUp(wanted: Pool): void {
  const own = ownPool(wanted.rules);
  const next = hasSize(wanted) ? wanted : { ...without(own.pool, TASK), ...wanted };
  // After a reload, the address holds the roller's own pool, along with anything set for one roll.
  const isOwn = sameFields(without(next, [...SPENT, "fortune"]), without(own.pool, ["fortune"]));
  loadPool({ pool: next, choices: isOwn || !hasSize(wanted) ? own.choices : {}, foe: isOwn ? own.foe : null });
}

function open(link: PoolLink): void {
  batch(() => {
    if (!sameFields(link.pool, pool.peek())) takeUp(link.pool);
    label.value = link.label;
    linkHouse.value = link.house;
  });
  task = hasSize(link.pool) ? null : link;
}

function readAddress(): void {
  const { screen, fields } = route.peek();
  addressProblem.value = null;
  try {
    const link = hasPool(screen) ? readLink(fields, pool.peek().rules) : null;
    if (link) open(link);
  } catch (error) {
    if (!(error instanceof BadAddress)) throw error;
    addressProblem.value = `That link wasn’t opened. ${error.message}`;
  }
}

let retry = 0;

function writeAddress(): void {
  const { screen } = route.value;
  if (!hasPool(screen) || addressProblem.value) return;
  const fragment = poolFragment(screen, pool.value, { label: label.value });
  clearTimeout(retry);
  try {
    if (location.hash !== fragment) history.replaceState(null, "", fragment);
  } catch {
    // Safari limits how often a page may do this.
    retry = setTimeout(writeAddress, RETRY_MS);
  }
}

/** Calls `then` when the value changes, but not for its first. */
function onChange<T>(source: ReadonlySignal<T>, then: (now: T, before: T) => void): void {
  let last = source.peek();
  source.subscribe((now) => {
    const before = last;
    last = now;
    if (now !== before) untracked(() => then(now, before));
  });
}

export function followPool(): void {
  loadLastPool();
  readAddress();
  onChange(route, readAddress);
  // An unreadable address stays as it is, to be looked at, until the player moves on.
  onChange(pool, () => (addressProblem.value = null));
  if (!inEmbed()) effect(writeAddress);

  const setting = computed(() =>
    [tableOpen.value, table.value.id, table.value.settings.rules, roller.value?.id].join(),
  );
  onChange(setting, (now, before) => {
    const [[, id, rules], [wasOpen, formerId, formerRules, formerRoller]] = [now.split(","), before.split(",")];
    // The view that Python first returns only confirms what the page began with, which may have come from a link.
    if (wasOpen === "false" && tableOpen.peek()) return;
    if (id === formerId && rules !== formerRules && rules === pool.peek().rules) return;
    if (id !== formerId || rules !== formerRules) loadOwnPool(table.peek().settings.rules);
    else if (task && label.peek()) takeUp(task.pool);
    // Someone with no pool yet carries on with the one that was set up for nobody in particular.
    else loadPool(ownPool(pool.peek().rules, formerRoller ? undefined : pool.peek()));
  });

  // Words written for a private roll must not ride along on the next shared one.
  const secret = computed(() => keepPrivate.value || Boolean(roller.value?.private));
  onChange(secret, (isSecret) => {
    if (!isSecret && label.peek() !== task?.label) label.value = "";
  });

  // A pool that came from a sheet follows that sheet.
  const fortune = computed(() => `${roller.value?.id},${roller.value?.fortune}`);
  onChange(fortune, (now, before) => {
    const sameRoller = now.split(",")[0] === before.split(",")[0];
    if (sameRoller && pool.peek().rules === "dungeon") setPool({ fortune: roller.peek()?.fortune });
  });
  effect(() => {
    const known = roller.value?.rolls[pool.value.rules].find((each) => each.label === choices.value.known);
    const next = { ...pool.peek(), ...known?.pool };
    if (known && pool.peek().dice === undefined && !sameFields(next, pool.peek())) untracked(() => replacePool(next));
  });
}
