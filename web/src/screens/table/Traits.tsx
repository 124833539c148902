/** One list on a character sheet: names, with a rating if there is a `most`, and an attribute if there are `ties`. */

import { useEffect, useRef } from "preact/hooks";
import type { Trait as SheetTrait } from "../../../generated/protocol";
import { capitalized } from "../../model/words";
import { notTwice } from "../../platform/taps";
import { Chip } from "../../ui/Chip";
import { Select } from "../../ui/Field";
import { IconButton } from "../../ui/Icon";
import { Stepper } from "../../ui/Stepper";

/** A row of any list on a sheet. Only a dungeon skill has an attribute. */
type Trait = SheetTrait & { attribute?: string };

interface Props {
  noun: string;
  example: string;
  most?: number;
  ties?: string[];
  traits: Trait[];
  onChange(traits: Trait[]): void;
}

const remove = notTwice(({ traits, onChange }: Pick<Props, "traits" | "onChange">, index: number) =>
  onChange(traits.toSpliced(index, 1)),
);

export function Traits({ noun, example, most, ties, traits, onChange }: Props) {
  const list = useRef<HTMLFieldSetElement>(null);
  const before = useRef(traits.length);
  useEffect(() => {
    if (traits.length > before.current)
      [...(list.current?.querySelectorAll<HTMLElement>(".input") ?? [])].at(-1)?.focus();
    before.current = traits.length;
  }, [traits.length]);

  const add = () =>
    onChange([...traits, { name: "", rating: 1, ...(ties && { attribute: traits.at(-1)?.attribute ?? ties[0] }) }]);
  return (
    <fieldset class="traits" ref={list}>
      <legend>{capitalized(noun === "gear" ? noun : `${noun}s`)}</legend>
      {traits.map((trait, index) => {
        const change = (part: Partial<Trait>) => onChange(traits.with(index, { ...trait, ...part }));
        const label = `${capitalized(noun)} ${index + 1}`;
        const tie = ties?.includes(trait.attribute ?? "") ? trait.attribute : undefined;
        return (
          <div key={index} class={ties ? "trait tied" : "trait"}>
            <input
              class="input"
              type="text"
              autoComplete="off"
              aria-label={label}
              placeholder={example}
              value={trait.name}
              onInput={(event) => change({ name: event.currentTarget.value })}
            />
            {ties && (
              <Select
                bare
                label={`${label} is tied to`}
                options={[
                  ...(tie ? [] : [["", "Tied to…"] as const]),
                  ...ties.map((name) => [name, `with ${name}`] as const),
                ]}
                value={tie ?? ""}
                onChange={(attribute) => change({ attribute })}
              />
            )}
            {most && (
              <Stepper
                label={`${label} rating`}
                caption=""
                value={trait.rating}
                most={most}
                onChange={(rating) => change({ rating })}
              />
            )}
            <IconButton
              icon="close"
              label={`Remove ${label.toLowerCase()}`}
              onClick={() => remove({ traits, onChange }, index)}
            />
          </div>
        );
      })}
      <Chip onClick={add}>Add {noun}</Chip>
    </fieldset>
  );
}
