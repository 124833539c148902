/** Which result is in the tray. It is only ever the roller's own last one, in the game that is in use. */

import { computed, signal } from "@preact/signals";
import { inEmbed } from "../../platform/route";
import { shownRoll, table } from "../table/store";
import { type Choices, ownOf } from "./choices";
import { choices, roller, rules, situation, task } from "./current";

/** The roll that was thrown last on this page. Any other is an old one. */
export const justThrown = signal("");
/** The choices as they were when the player asked to see their last roll again. Any change puts it away. */
const recalledAt = signal<string | null>(null);

const asText = (chosen: Choices) => JSON.stringify(chosen);

export const lastRoll = computed(() => (roller.value ? roller.value.last_roll : table.value.last_roll));

/** That roll in full. */
export const ownRoll = computed(() => {
  const roll = shownRoll.value;
  return roll && roll.id === lastRoll.value?.id && roll.play.rules === rules.value ? roll : null;
});

export const headline = computed(() => {
  const action = table.value.last_action;
  const rollUndone = action?.undone && action.id === action.roll;
  const newTask = !inEmbed() && task.value && (task.value.label || task.value.from !== "player");
  const movedOn = ownOf(choices.value, situation.value).movedOn || newTask || rollUndone;
  return movedOn && recalledAt.value !== asText(choices.value) ? null : ownRoll.value;
});

export function recallLastRoll(): void {
  recalledAt.value = asText(choices.peek());
}

export function markThrown(id: string): void {
  justThrown.value = id;
  recalledAt.value = null;
}
