/** Turning a tap into one roll. */
import { batch, signal } from "@preact/signals";
import type { Entry, Reply, Request } from "../../../generated/protocol";
import { engine } from "../../platform/engine/client";
import { announce, report } from "../../platform/notices";
import { showFortune } from "../../platform/storage/device";
import { DOUBLE_TAP_MS } from "../../platform/taps";
import { type ActionArgs, commit, shownRoll, showRoll, tableOpen, tryAct } from "../table/store";
import type { Choices } from "./choices";
import { choices, choose, keepPrivate, plain, setUpWith, situationWith } from "./current";
import { firstThrow, forgetKeptThrow, keptThrow, scoredFirstThrow, throwFirst } from "./first-throw";
import { poolInWords, poolProblem, poolSize } from "./pool";
import { markThrown } from "./shown";

/** The roll that waits for Python, in words. */
export const waiting = signal<string | null>(null);
/** What Fortune did in the last roll. It is only ever filled in on a device that shows Fortune. */
export const fortune = signal({ roll: "", checks: [] as string[] });

const THROWN_AGAIN = "The table had changed this pool, so the dice were thrown again.";

export interface RollOptions {
  /** Typed text or a what-if, for this roll alone. */
  override?: Request;
  /** The faces of real dice. */
  entry?: Entry;
  /** Faces that are already on show. */
  first?: number[];
  label?: string;
  private?: boolean;
}

function spoken({ verdict, faces, against_faces = [], arithmetic, consequences }: Reply): string {
  const theirs = against_faces.length > 0 ? `, against ${against_faces.join(", ")}` : "";
  const sentences = [verdict, `Dice: ${faces.join(", ")}${theirs}`, arithmetic, consequences];
  return sentences.filter(Boolean).join(". ").replace("….", "…");
}

function announceResult(): void {
  const reply = shownRoll.peek()?.reply;
  if (reply) announce(spoken(reply));
}

/** Rolls what is set up. It rejects with the engine's refusal. */
export async function roll(options: RollOptions = {}, chosen: Choices = choices.peek()): Promise<void> {
  const setUp = setUpWith(chosen, options.override?.rules);
  const override = options.override ? { ...setUp.override, ...options.override } : setUp.override;
  const { ask } = situationWith(chosen);
  const made = await commit("setup.roll", {
    set_up: { ...setUp, override, label: options.label ?? setUp.label },
    private: options.private || keepPrivate.peek(),
    entry: options.entry,
    first: options.first,
    show_fortune: showFortune.peek(),
  });
  batch(() => {
    fortune.value = { roll: made.roll, checks: made.fortune };
    markThrown(made.roll);
    if (made.kept_first) scoredFirstThrow.value = made.roll;
    firstThrow.value = null;
    choose({ kind: "game", rules: setUp.numbers.rules });
    choose({ kind: "rolled", calledSkill: ask && !ask.is_attack ? setUp.skill : undefined });
  });
  if (options.first && !made.kept_first) report(new Error(THROWN_AGAIN));
  announceResult();
}

let tapped: [RollOptions, Choices] | null = null;
let lastTap = -Infinity;

async function rollTapped(first: [RollOptions, Choices]): Promise<void> {
  tapped = first;
  lastTap = performance.now();
  report(null);
  try {
    if (!tableOpen.peek()) await showRoll(null);
    // Forgotten before it is saved, so that no reload can save it a second time.
    forgetKeptThrow();
    const [[options, chosen], thrown] = [tapped, firstThrow.peek()];
    await (thrown ? roll({ first: thrown.faces }, thrown.chosen) : roll(options, chosen));
  } catch (error) {
    report(error);
  } finally {
    tapped = null;
    waiting.value = null;
    firstThrow.value = null;
  }
}

/**
 * Taps made before Python is ready add up to one roll. The first tap on a pool that the page can add up throws its
 * faces, unless Fortune may have to keep them secret. Until then, the roll is of the pool as it was last tapped.
 */
export async function tapRoll(options: RollOptions = {}): Promise<void> {
  const [underWay, sinceLast] = [tapped !== null, performance.now() - lastTap];
  if (firstThrow.peek() || (!underWay && sinceLast < DOUBLE_TAP_MS)) return;
  const [pool, chosen] = [!options.override && plain.peek(), choices.peek()];
  if (!tableOpen.peek()) {
    waiting.value = pool ? poolInWords(pool) : "Your roll";
    if (pool && !pool.fortune && !poolProblem(pool) && engine.peek().phase !== "ready") {
      throwFirst(poolSize(pool), chosen);
      announce(`Thrown: ${firstThrow.peek()?.faces.join(", ")}`);
    }
  }
  if (underWay) tapped = [options, chosen];
  else await rollTapped([options, chosen]);
}

/** Dice that were lying unscored when this tab was reloaded. */
export function resumeFirstThrow(): void {
  const kept = keptThrow();
  firstThrow.value = kept;
  if (kept) void rollTapped([{}, kept.chosen]);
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
