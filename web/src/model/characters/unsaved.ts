/** Edits that aren't saved yet stay on the device, so they outlast Back, a reload and a refused Save. */
import { remembered } from "../../platform/storage/remembered";
import { type Edits, NO_EDITS } from "./edits";

const MOST_KEPT = 20;
const NEW_FOE = "new";

/** A change to the shape of `Edits` needs a new name here. */
const unsaved = remembered<Record<string, Edits>>("sheet-edits-1", {});

/** A character has several ids once they were united. With none, the edits are of a foe who is being added. */
const keysOf = (table: string, ids: string[] = [NEW_FOE]) => ids.map((id) => `${table}/${id}`);

export function unsavedEdits(table: string, ids?: string[]): Edits {
  return (
    keysOf(table, ids)
      .map((key) => unsaved.value[key])
      .find(Boolean) ?? NO_EDITS
  );
}

export function keepEdits(table: string, ids: string[] | undefined, edits: Edits | null): void {
  const keys = keysOf(table, ids);
  const others = Object.entries(unsaved.peek()).filter(([key]) => !keys.includes(key));
  unsaved.value = Object.fromEntries([...others, ...(edits ? [[keys[0], edits]] : [])].slice(-MOST_KEPT));
}
