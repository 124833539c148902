/** Words and a target for a complication, which then stays on the Bank screen until it is ticked off. */

import { useSignal } from "@preact/signals";
import type { RollView } from "../../../generated/protocol";
import { tryAct } from "../../model/table/store";
import { Choice } from "../../ui/Chip";
import { Field } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { Sheet } from "../../ui/Sheet";
import { useWho } from "../table/useWho";

export function ComplicationSheet({ roll, onClose }: { roll: RollView; onClose(): void }) {
  const { complications = 0, imposes = 0 } = roll.reply;
  const taken = roll.complications.filter(({ imposed }) => !imposed).length;
  const kind = useSignal(imposes && taken >= complications ? "imposed" : "taken");
  const text = useSignal("");
  const target = useWho("Target", "Nobody in particular");
  async function save() {
    if (
      await tryAct("complicate", {
        roll: roll.id,
        imposed: kind.value === "imposed",
        text: text.value,
        target: target.chosen(),
      })
    )
      onClose();
  }
  return (
    <Sheet title={kind.value === "imposed" ? "Impose a complication" : "Take a complication"} onClose={onClose}>
      <Form onSubmit={save}>
        {complications > 0 && imposes > 0 && (
          <Choice
            label="Kind"
            options={{ taken: "Take", imposed: "Impose" }}
            value={kind.value}
            onChange={(value) => (kind.value = value)}
          />
        )}
        <Field label="What happens?" value={text} placeholder="the lantern goes out" />
        {target.picker}
        <button type="submit" class="button primary">
          Note it
        </button>
      </Form>
    </Sheet>
  );
}
