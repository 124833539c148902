import { useSignal } from "@preact/signals";
import { cast } from "../../model/table/people";
import { Field, Select } from "../../ui/Field";

const NEW = "new";

/** Picks a character, or names one on the spot. With `nobody`, that is an option too, and the first. */
export function useWho(label: string, nobody?: string) {
  const options = [
    ...(nobody ? [["", nobody] as const] : []),
    ...cast.value.map(({ id, name }) => [id, name] as const),
    [NEW, "Someone new…"] as const,
  ];
  const [picked, name] = [useSignal<string | null>(null), useSignal("")];
  const value = picked.value ?? options[0]?.[0] ?? NEW;
  return {
    chosen: () => (value === NEW ? { name: name.value } : value ? { id: value } : null),
    picker: (
      <>
        <Select label={label} options={options} value={value} onChange={(id) => (picked.value = id)} />
        {value === NEW && <Field label="Their name" value={name} placeholder="Guard" />}
      </>
    ),
  };
}
