/** What a tap on a seat does. Outside a fight it opens the dice. In one it picks who acts, or their target. */

export type Side = "party" | "foes";

/** The game master has no side. */
export interface Sitter {
  id: string;
  side?: Side;
}

/** How far a phone that is nobody's has got since its last roll. */
export type Step = "who acts" | "target" | "ready";

export interface Stage {
  fight: boolean;
  /** A phone that is a character's never asks who acts, so it has none. */
  step?: Step;
  roller?: Sitter;
  target?: string;
}

export type Tap = { does: "open" } | { does: "act" | "aim"; next: Step };

export function tapOn(seat: Sitter, { fight, step, roller, target }: Stage): Tap {
  if (!fight || !seat.side) return { does: "open" };
  if (step === "who acts") return { does: "act", next: "target" };
  if (seat.id === roller?.id) return { does: "open" };
  if (seat.side === (roller?.side ?? "party")) return step ? { does: "act", next: "target" } : { does: "open" };
  // Who acts, the target, Roll: those taps are the same when the target is still the last one.
  return seat.id === target && step !== "target" ? { does: "open" } : { does: "aim", next: "ready" };
}
