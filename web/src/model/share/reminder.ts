/** When a table that the browser may clear is due for a backup. */
import { computed } from "@preact/signals";
import { remembered } from "../../platform/storage/remembered";
import { storageStatus } from "../../platform/storage/status";
import { table } from "../table/store";

const FIRST_AFTER_EVENTS = 50;
const AGAIN_AFTER_EVENTS = 250;

/** For each table, how many events it must have before the next reminder. */
const dueAt = remembered<Record<string, number>>("backup-due", {});

export const backupDue = computed(() => {
  const { promised, trouble } = storageStatus.value;
  return promised === false && !trouble && table.value.events >= (dueAt.value[table.value.id] ?? FIRST_AFTER_EVENTS);
});

export function putOffReminder(): void {
  const { id, events } = table.peek();
  dueAt.value = { ...dueAt.value, [id]: events + AGAIN_AFTER_EVENTS };
}
