/** Another number of dice or another difficulty, tried on the Odds screen. It changes no choice. */
import { computed, signal } from "@preact/signals";
import type { Request } from "../../../generated/protocol";
import { setUp, type WorkedOut, workedOut } from "../pool/current";
import { type Numbers, poolProblem, poolSize, trimmed, withDice } from "../pool/pool";
import { columnOf } from "./early";

interface WhatIf {
  dice?: number;
  column?: number;
  /** In place of both, what typed text came to. */
  typed?: { override: Request; request: Request };
}

/** With the set-up that it was tried on. A change to that ends it. */
const tried = signal<{ on: string; whatIf: WhatIf } | null>(null);

const setUpText = computed(() => JSON.stringify(setUp.value));
export const whatIf = computed(() => (tried.value?.on === setUpText.value ? tried.value.whatIf : undefined));

export function tryOut(next: WhatIf | undefined): void {
  tried.value = next ? { on: setUpText.peek(), whatIf: next } : null;
}

/** The pool before any other dice or difficulty are tried on it. */
const base = computed<WorkedOut>(() => {
  const typed = whatIf.value?.typed?.request;
  if (!typed) return workedOut.value;
  const { op: _, house = {}, ...pool } = typed;
  return { request: { ...trimmed(pool), house } };
});

function column(request: Request, value: number | undefined): Numbers {
  return value === undefined ? {} : { [columnOf(request).across]: value, circumstances: undefined };
}

/** The pool whose odds are on show. */
export const oddsPool = computed<WorkedOut>(() => {
  const [{ request, stale }, { dice, column: across } = {}] = [base.value, whatIf.value];
  if (!request || (dice === undefined && across === undefined)) return base.value;
  const pool = trimmed({ ...(dice === undefined ? request : withDice(request, dice)), ...column(request, across) });
  return { request: { ...pool, house: request.house }, stale, problem: poolProblem(pool) ?? undefined };
});

/** What differs from the pool itself becomes the what-if. */
export function tryCell(dice: number, across = whatIf.peek()?.column): void {
  const { request } = base.peek();
  if (!request) return;
  const next = {
    typed: whatIf.peek()?.typed,
    dice: dice === poolSize(request) ? undefined : dice,
    column: across === columnOf(request).column ? undefined : across,
  };
  tryOut(Object.values(next).some((part) => part !== undefined) ? next : undefined);
}

/** What a roll must override to be the one whose odds are on show. */
export function whatIfOverride(): Request | undefined {
  const [now, { request }] = [whatIf.peek(), base.peek()];
  if (!now || !request) return undefined;
  const { rules } = request;
  const { attribute, skill, gear, dice, ...typed } = now.typed?.override ?? { rules };
  const nothingAdded = rules === "story" ? { push: 0 } : { other: 0, dark: false, exhausted: false };
  const size = now.dice === undefined ? { attribute, skill, gear, dice } : { dice: now.dice, ...nothingAdded };
  const task = now.column === undefined ? {} : { difficulty: undefined, ...column(request, now.column) };
  return { ...typed, ...size, ...task };
}
