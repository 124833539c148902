import { remembered } from "../../platform/storage/remembered";
import { Copyable } from "../../ui/Copyable";
import { Select } from "../../ui/Field";
import { Waiting } from "../../ui/Waiting";

/** The same content in each wiki format, by the format's name. */
export type Pages = Record<string, string>;

const chosen = remembered("wiki-format", "Markdown");

export function WikiPanel({ pages }: { pages: Pages | undefined }) {
  if (!pages) return <Waiting />;
  const format = chosen.value in pages ? chosen.value : "Markdown";
  const text = pages[format] ?? "";
  return (
    <>
      <Select
        label="Format"
        options={Object.keys(pages).map((name) => [name, name])}
        value={format}
        onChange={(name) => (chosen.value = name)}
      />
      <Copyable label="Wiki text" text={text} rows={text.includes("\n") ? 7 : 3} />
    </>
  );
}
