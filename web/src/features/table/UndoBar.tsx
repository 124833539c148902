/** This device's last action, with the way to take it back. */

import { table, tryAct } from "../../model/table/store";
import { announce } from "../../platform/notices";
import { notTwice } from "../../platform/taps";

export const toggleUndo = notTwice(async (action: { id: string; text: string; undone: boolean }) => {
  const done = await tryAct(action.undone ? "redo" : "undo", { action: action.id });
  if (done) announce(`${action.undone ? "Redone" : "Undone"}: ${action.text}`);
});

export function UndoBar() {
  const last = table.value.last_action;
  if (!last) return null;
  return (
    <div class="undo-bar">
      <span class={last.undone ? "struck" : ""}>{last.text}</span>
      <button type="button" class="button link" onClick={() => toggleUndo(last)}>
        {last.undone ? "Redo" : "Undo"}
      </button>
    </div>
  );
}
