/** One list on a character sheet: names, with a rating if there is a `most`, and an attribute if there are `ties`. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Line, Row } from "../../model/characters/edits";
import { capitalized } from "../../model/words";
import { notTwice } from "../../platform/taps";
import { Chip } from "../../ui/Chip";
import { Select } from "../../ui/Field";
import { IconButton } from "../../ui/Icon";
import { Stepper } from "../../ui/Stepper";

interface Props {
  noun: string;
  example: string;
  most?: number;
  ties?: Row[];
  rows: Row[];
  /** With no key it adds a row, and with no line it removes one. */
  onChange(key: string | null, line: Line | null): void;
}

const once = notTwice((action: () => void) => action());

export function Traits({ noun, example, most, ties, rows, onChange }: Props) {
  const list = useRef<HTMLFieldSetElement>(null);
  const focus = (index: number) => list.current?.querySelectorAll<HTMLElement>(".input")[index]?.focus();
  // Only a row that was added here takes the focus, and not one that comes from another phone.
  const added = useRef(false);
  useLayoutEffect(() => {
    if (added.current) focus(rows.length - 1);
    added.current = false;
  });

  function add() {
    if (rows.at(-1)?.name === "") return focus(rows.length - 1);
    added.current = true;
    onChange(null, { name: "", rating: 1, ...(ties && { attribute: rows.at(-1)?.attribute ?? ties[0]?.key }) });
  }

  /** Enter goes on to the next row. In a blank one it saves, as it does anywhere else in the form. */
  function onKeyDown(event: KeyboardEvent, index: number) {
    if (event.key !== "Enter" || event.isComposing || !rows[index]?.name.trim()) return;
    event.preventDefault();
    if (index + 1 < rows.length) focus(index + 1);
    else add();
  }

  return (
    <fieldset class="traits" ref={list}>
      <legend>{capitalized(noun === "gear" ? noun : `${noun}s`)}</legend>
      {rows.map(({ key, ...line }, index) => {
        const change = (part: Partial<Line>) => onChange(key, { ...line, ...part });
        const label = `${capitalized(noun)} ${index + 1}`;
        const tie = ties?.findIndex((attribute) => attribute.key === line.attribute) ?? -1;
        return (
          <div key={key} class={ties ? "trait tied" : "trait"}>
            <input
              class="input"
              type="text"
              autoComplete="off"
              enterKeyHint="enter"
              dir="auto"
              aria-label={label}
              placeholder={example}
              value={line.name}
              onInput={(event) => change({ name: event.currentTarget.value })}
              onKeyDown={(event) => onKeyDown(event, index)}
            />
            {ties && (
              <Select
                bare
                label={`${label} is tied to`}
                options={[
                  ...(tie < 0 ? [["-1", "Tied to…"] as const] : []),
                  ...ties.map(({ name }, at) => [String(at), `with ${name}`] as const),
                ]}
                value={String(tie)}
                onChange={(at) => change({ attribute: ties[Number(at)]?.key })}
              />
            )}
            {most && (
              <Stepper
                label={`${label} rating`}
                caption=""
                value={line.rating}
                most={most}
                onChange={(rating) => change({ rating })}
              />
            )}
            <IconButton
              icon="close"
              label={`Remove ${label.toLowerCase()}`}
              onClick={() => once(() => onChange(key, null))}
            />
          </div>
        );
      })}
      <Chip onClick={add}>Add {noun}</Chip>
    </fieldset>
  );
}
