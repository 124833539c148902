/** What the Odds screen is showing. A pin lasts until the page is closed. */
import { computed, signal } from "@preact/signals";
import { asking } from "../../model/odds/asking";
import { chanceOf } from "../../model/odds/chance";
import { columnOf, type Request } from "../../model/odds/early";
import { oddsPool } from "../../model/odds/what-if";
import { COUNTS, poolSize } from "../../model/pool/pool";
import { type ArgsOf, call } from "../../platform/engine/client";
import { inEmbed } from "../../platform/route";

export const request = computed(() => oddsPool.value.request);
/** Against a foe who defends on another phone, the odds are those of the pool alone. */
export const beforeDefence = computed(() => oddsPool.value.chance === null);
export const chance = chanceOf(() => ({ ...oddsPool.value, chance: oddsPool.value.chance ?? undefined }));
export const mode = signal<"exactly" | "at_least">("exactly");
export const pin = signal<Request | null>(null);
export const pinned = computed(() => (pin.value?.rules === request.value?.rules ? pin.value : null));

const starts: Record<string, number> = {};

/** Moves only as far as it must to hold the value, so that a tapped cell stays under the finger. */
function slide(name: string, usual: number, length: number, value: number, most: number): number[] {
  const start = Math.min(Math.max(starts[name] ?? usual, value - length + 1), value, most - length + 1);
  starts[name] = start;
  return Array.from({ length }, (_, index) => start + index);
}

/** The part of the grid in view, or null while the pool is unknown or can't be rolled. */
export const inView = computed(() => {
  const now = request.value;
  if (!now || oddsPool.value.problem) return null;
  const { across, column } = columnOf(now);
  const [rows, columns] = inEmbed() ? [4, 5] : [7, 6];
  const most = (name: string) => COUNTS[now.rules][name]?.most ?? 0;
  return {
    dice: slide(now.rules, 1, rows, poolSize(now), most("dice")),
    columns: slide(across, across === "tn" ? 1 : 0, columns, column, most(across)),
  };
});

export const odds = asking(
  (args: ArgsOf<"odds.view">) => call("odds.view", args),
  () => (request.value && inView.value ? { request: request.value, pinned: pinned.value, ...inView.value } : null),
);

/** The chart of the pool as it is now, once Python has answered for it. */
export const chart = computed(() => {
  const { answer, fresh } = odds.value ?? {};
  return answer && fresh ? { view: answer, mode: mode.value } : undefined;
});
