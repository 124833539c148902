/** The tables on this device. */
import { signal, useSignal } from "@preact/signals";
import { act, deleteTable, newTable, switchTable, table, tables } from "../../model/table/store";
import { report } from "../../platform/notices";
import { Field, Select } from "../../ui/Field";
import { Form, useOnce } from "../../ui/Form";
import { Notice } from "../../ui/Notice";
import { Sheet } from "../../ui/Sheet";

const deleted = signal<{ id: string; name: string } | null>(null);

function TitleSheet({ renaming, onClose }: { renaming: boolean; onClose(): void }) {
  const { settings } = table.value;
  const name = useSignal(renaming ? settings.name : "");
  const save = () =>
    renaming ? act("set_settings", { name: name.value }) : newTable({ name: name.value, rules: settings.rules });
  return (
    <Sheet title={renaming ? "This campaign" : "A new campaign"} onClose={onClose}>
      <Form inline onSubmit={() => save().then(onClose, report)}>
        <Field label="Title" value={name} placeholder="The Sunken Vault" />
        <button type="submit" class="button primary">
          {renaming ? "Save" : "Start"}
        </button>
      </Form>
    </Sheet>
  );
}

export function Campaigns() {
  const sheet = useSignal<"rename" | "new" | null>(null);
  const { id, settings, events } = table.value;
  const gone = deleted.value;
  const remove = useOnce(() => deleteTable().then(() => (deleted.value = { id, name: settings.name }), report));
  const restore = (which: string) => switchTable(which).then(() => (deleted.value = null), report);
  return (
    <section class="card stack" aria-label="Campaigns">
      <h2>Campaigns</h2>
      {tables.value.length > 1 ? (
        <Select
          label="Playing now"
          options={tables.value.map((each) => [each.id, each.name])}
          value={id}
          onChange={(other) => switchTable(other).catch(report)}
        />
      ) : (
        <p class="muted">Playing now: {settings.name}</p>
      )}
      <div class="row fill">
        <button type="button" class="button" onClick={() => (sheet.value = "rename")}>
          Retitle
        </button>
        <button type="button" class="button" onClick={() => (sheet.value = "new")}>
          New
        </button>
        <button type="button" class="button" disabled={events === 0 || gone !== null} onClick={remove}>
          Delete
        </button>
      </div>
      {gone && (
        <Notice action={{ name: "Bring back", run: () => restore(gone.id) }} onClose={() => (deleted.value = null)}>
          {gone.name} was deleted from this device.
        </Notice>
      )}
      {sheet.value && <TitleSheet renaming={sheet.value === "rename"} onClose={() => (sheet.value = null)} />}
    </section>
  );
}
