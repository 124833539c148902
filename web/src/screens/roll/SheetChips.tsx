/** A character's known rolls, gear and traits. Of a long sheet a phone shows the latest used, to keep the steppers near. */

import { useSignal } from "@preact/signals";
import type { CharacterView, KnownRoll } from "../../../generated/protocol";
import { choices, pool, replacePool } from "../../model/pool/current";
import { type CountName, countOf, withBase } from "../../model/pool/pool";
import { remembered } from "../../platform/storage/remembered";
import { Chip } from "../../ui/Chip";
import { Sheet } from "../../ui/Sheet";

const AT_HAND = 5;
/** By character and game, the keys of the lines that were last used, newest first. */
const lastUsed = remembered<Record<string, string[]>>("last-used", {});

interface Line {
  key: string;
  name: string;
  worth: string | number;
  title?: string;
  on: boolean;
  use(): void;
}

export const diceOf = ({ pool: { attribute = 0, skill = 0 } }: KnownRoll) => attribute + skill;

function knownRolls(character: CharacterView): Line[] {
  const now = pool.value;
  const kept = now.rules === "story" ? { gear: now.gear } : { fortune: character.fortune };
  return character.rolls[now.rules].map((known) => ({
    key: `roll:${known.label}`,
    name: known.name,
    worth: diceOf(known),
    title: known.label,
    on: choices.value.known === known.label,
    use: () => replacePool(withBase(now, { ...known.pool, ...kept }), { ...choices.peek(), known: known.label }),
  }));
}

function storyTraits({ story: { gear = [], advantages = [], disadvantages = [] } }: CharacterView): Line[] {
  const traits: { field: CountName; name: string; rating: number; worth: string }[] = [
    ...gear.map((name) => ({ field: "gear" as const, name, rating: 1, worth: "gear" })),
    ...advantages.map((trait) => ({ field: "advantages" as const, ...trait, worth: `+${trait.rating}` })),
    ...disadvantages.map((trait) => ({ field: "disadvantages" as const, ...trait, worth: `−${trait.rating}` })),
  ];
  const [now, picked] = [pool.value, choices.value.traits ?? []];
  return traits.map(({ field, name, rating, worth }) => {
    const key = `${field}:${name}`;
    const counted = field === "gear" && now.dice !== undefined ? "dice" : field;
    const on = picked.includes(key) && countOf(now, counted) >= rating;
    function use() {
      const next = { ...now, [counted]: countOf(now, counted) + (on ? -rating : rating) };
      replacePool(next, { ...choices.peek(), traits: on ? picked.filter((each) => each !== key) : [...picked, key] });
    }
    return { key, name, worth, on, use };
  });
}

export function SheetChips({ character }: { character: CharacterView }) {
  const open = useSignal(false);
  const { rules } = pool.value;
  const [rolls, traits] = [knownRolls(character), rules === "story" ? storyTraits(character) : []];
  const lines = [...rolls, ...traits];
  const whose = `${character.id}.${rules}`;
  const keys = lines.map(({ key }) => key);
  const used = [lastUsed.value[whose] ?? []].flat().filter((key) => keys.includes(key));
  const atHand = [...new Set([...used, ...keys])].slice(0, AT_HAND);
  const long = lines.length > AT_HAND + 1;

  function use(line: Line) {
    lastUsed.value = { ...lastUsed.peek(), [whose]: [...new Set([line.key, ...atHand])].slice(0, AT_HAND) };
    line.use();
    // Several traits can apply to a roll, so with any to choose the sheet stays open.
    if (traits.length === 0) open.value = false;
  }

  const chip = (line: Line) => (
    <Chip key={line.key} on={line.on} title={line.title} onClick={() => use(line)}>
      {line.name} <small>{line.worth}</small>
    </Chip>
  );

  return (
    <>
      {lines.map((line) => (
        <span key={line.key} class={long && !line.on && !atHand.includes(line.key) ? "with-room" : "at-hand"}>
          {chip(line)}
        </span>
      ))}
      {long && (
        <span class="without-room">
          <Chip onClick={() => (open.value = true)}>Whole sheet…</Chip>
        </span>
      )}
      {open.value && (
        <Sheet title={character.name} onClose={() => (open.value = false)}>
          <div class="chips">{rolls.map(chip)}</div>
          {traits.length > 0 && (
            <>
              <fieldset class="chips">
                <legend>What applies</legend>
                {traits.map(chip)}
              </fieldset>
              <button type="button" class="button primary" onClick={() => (open.value = false)}>
                Done
              </button>
            </>
          )}
        </Sheet>
      )}
    </>
  );
}
