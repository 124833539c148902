import { draftOf } from "../../model/drafts";
import { mine } from "../../model/table/people";
import { table, tryAct } from "../../model/table/store";
import { Field } from "../../ui/Field";
import { Form } from "../../ui/Form";

export function StoryLine({ onAdded }: { onAdded(): void }) {
  const line = draftOf(`story ${table.value.id}`);
  async function add() {
    const text = line.value;
    if (!text.trim() || !(await tryAct("narrate", { text, by: mine.value?.id }))) return;
    if (line.value === text) line.value = "";
    onAdded();
  }
  return (
    <Form inline onSubmit={add}>
      <Field label="A line of story" value={line} placeholder="The bridge gives way" />
      <button type="submit" class="button">
        Add
      </button>
    </Form>
  );
}
