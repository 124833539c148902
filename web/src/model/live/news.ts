/** Shows what other phones did: quietly, but for a token that comes to this phone's character. */
import type { LivePlan } from "../../../generated/protocol";
import { announce } from "../../platform/notices";
import { feed, gift } from "./state";

const MAX_LINES = 5;
const GIFT_SHOWN_MS = 12_000;

let fading: ReturnType<typeof setTimeout> | undefined;

export function tell({ lines, gifts }: LivePlan): void {
  // Chunks come in any order while catching up, so what came last may not be the newest.
  if (lines.length > 0) feed.value = [...lines, ...feed.peek()].sort((a, b) => b.clock - a.clock).slice(0, MAX_LINES);
  const newest = gifts.at(-1);
  if (!newest) return;
  announce(gifts.map(({ text }) => text).join(". "));
  gift.value = newest;
  clearTimeout(fading);
  fading = setTimeout(() => (gift.value = null), GIFT_SHOWN_MS);
}

export function clearNews(): void {
  feed.value = [];
  gift.value = null;
}
