/** Turning a tap into one roll. */

import { signal } from "@preact/signals";
import { announce, report } from "../../platform/notices";
import { inEmbed } from "../../platform/route";
import { showFortune } from "../../platform/storage/device";
import { DOUBLE_TAP_MS } from "../../platform/taps";
import { type ActionArgs, act, shownRoll, showRoll, tableOpen, tryAct } from "../table/store";
import { against, choices, clearAfterRoll, house, keepPrivate, label, pool, roller, tokensInRoll } from "./current";
import { type Pool, poolInWords } from "./pool";

/** The roll that waits for Python, in words. */
export const waiting = signal<string | null>(null);
/** What Fortune did in the last roll. It is only ever filled in on a device that shows Fortune. */
export const fortune = signal({ roll: "", checks: [] as string[] });

/** The roll as it is set up at this moment. */
export function asSetUp(request: Pool = pool.peek()) {
  return {
    request: inEmbed() ? { ...request, house: house.peek() } : request,
    roller: roller.peek()?.id ?? null,
    against: against.peek()?.id ?? null,
    tokens: tokensInRoll.peek().flatMap(({ token }) => (token.type === "impede" ? [] : token.id)),
    label: label.peek().trim() || (choices.peek().known ?? ""),
    private: keepPrivate.peek(),
    show_fortune: showFortune.peek(),
  };
}

function announceResult(): void {
  const reply = shownRoll.peek()?.reply;
  if (reply) announce([reply.verdict, reply.arithmetic, reply.consequences].filter(Boolean).join(". "));
}

/** Rolls, or with `entry` takes real dice. It rejects with the engine's refusal. */
export async function roll(setUp: ActionArgs<"roll">): Promise<void> {
  const made = await act("roll", setUp);
  fortune.value = { roll: made.roll, checks: made.fortune };
  clearAfterRoll();
  announceResult();
}

let tapped: ActionArgs<"roll"> | null = null;
let lastTap = -Infinity;

/** Taps made before Python is ready add up to one roll, of the pool as it was last tapped. */
export async function tapRoll(): Promise<void> {
  const [underWay, sinceLast] = [tapped !== null, performance.now() - lastTap];
  if (!underWay && sinceLast < DOUBLE_TAP_MS) return;
  tapped = asSetUp();
  if (!tableOpen.peek()) waiting.value = poolInWords(pool.peek());
  if (underWay) return;
  lastTap = performance.now();
  report(null);
  try {
    if (!tableOpen.peek()) await showRoll(null);
    await roll(tapped);
  } catch (error) {
    report(error);
  } finally {
    tapped = null;
    waiting.value = null;
  }
}

/** An action on the roll that is on show. */
export async function changeRoll<Name extends "pick" | "they_got" | "spend" | "give">(
  action: Name,
  args: Omit<ActionArgs<Name>, "roll">,
) {
  const done = await tryAct(action, { roll: shownRoll.peek()?.id, ...args } as ActionArgs<Name>);
  if (done) announceResult();
  return done;
}
