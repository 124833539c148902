import type { Format } from "../../../generated/protocol";
import { saveForTable } from "../../model/share/files";
import { chosenFormat, FORMATS, format, wiki } from "../../model/share/wikis";
import { Copyable } from "../../ui/Copyable";
import { Select } from "../../ui/Field";
import { useAnswer } from "../../ui/useAnswer";
import { Waiting } from "../../ui/Waiting";

interface Props {
  write(format: Format): Promise<string>;
  /** All that the text depends on. */
  inputs: unknown[];
  /** What to call the text, if it is long enough to be worth saving as a file. */
  file?: string;
}

/** Text in the format of the keeper's wiki. */
export function WikiPanel({ write, inputs, file }: Props) {
  const text = useAnswer(() => write(format()), [format(), ...inputs]);
  const { name, ending } = FORMATS[format()];
  return (
    <>
      {!wiki().format && (
        <Select
          label="Format"
          options={Object.values(FORMATS).map((each) => [each.name, each.name])}
          value={name}
          onChange={(next) => (chosenFormat.value = next)}
        />
      )}
      <p>{wiki().text}</p>
      {text === undefined ? (
        <Waiting />
      ) : (
        <>
          <Copyable label="Wiki text" text={text} rows={text.includes("\n") ? 6 : 3} />
          {file && (
            <button type="button" class="button" onClick={() => saveForTable(`${file}.${ending}`, text, "text/plain")}>
              Save as a file
            </button>
          )}
        </>
      )}
    </>
  );
}
