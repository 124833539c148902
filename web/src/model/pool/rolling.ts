/** Turning a tap into one roll. */
import { batch, signal } from "@preact/signals";
import type { Entry, Reply, Request } from "../../../generated/protocol";
import { announce, report } from "../../platform/notices";
import { showFortune } from "../../platform/storage/device";
import { DOUBLE_TAP_MS } from "../../platform/taps";
import { type ActionArgs, commit, shownRoll, showRoll, tableOpen, tryAct } from "../table/store";
import type { Choices } from "./choices";
import { choices, choose, keepPrivate, plain, setUpWith } from "./current";
import { poolInWords } from "./pool";
import { markThrown } from "./shown";

/** The roll that waits for Python, in words. */
export const waiting = signal<string | null>(null);
/** What Fortune did in the last roll. It is only ever filled in on a device that shows Fortune. */
export const fortune = signal({ roll: "", checks: [] as string[] });

export interface RollOptions {
  /** Typed text or a what-if, for this roll alone. */
  override?: Request;
  /** The faces of real dice. */
  entry?: Entry;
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
  const made = await commit("setup.roll", {
    set_up: { ...setUp, override, label: options.label ?? setUp.label },
    private: options.private || keepPrivate.peek(),
    entry: options.entry,
    show_fortune: showFortune.peek(),
  });
  batch(() => {
    fortune.value = { roll: made.roll, checks: made.fortune };
    markThrown(made.roll);
    choose({ kind: "game", rules: setUp.numbers.rules });
    choose({ kind: "rolled" });
  });
  announceResult();
}

let tapped: [RollOptions, Choices] | null = null;
let lastTap = -Infinity;

/** Taps made before Python is ready add up to one roll, of the pool as it was last tapped. */
export async function tapRoll(options: RollOptions = {}): Promise<void> {
  const [underWay, sinceLast] = [tapped !== null, performance.now() - lastTap];
  if (!underWay && sinceLast < DOUBLE_TAP_MS) return;
  tapped = [options, choices.peek()];
  const pool = !options.override && plain.peek();
  if (!tableOpen.peek()) waiting.value = pool ? poolInWords(pool) : "Your roll";
  if (underWay) return;
  lastTap = performance.now();
  report(null);
  try {
    if (!tableOpen.peek()) await showRoll(null);
    await roll(...tapped);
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
