/** Editing a character. Closing the sheet saves it too, so that a slip of the thumb loses nothing. */

import { type Signal, useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import facts from "../../../generated/facts";
import type { CharacterView, DungeonSheet, Role, Rules, StorySheet, Trait } from "../../../generated/protocol";
import { pool } from "../../model/pool/current";
import { ROLES } from "../../model/table/people";
import { tryAct } from "../../model/table/store";
import { problem } from "../../platform/notices";
import { Choice } from "../../ui/Chip";
import { Field, Toggle } from "../../ui/Field";
import { Form, useOnce } from "../../ui/Form";
import { Sheet } from "../../ui/Sheet";
import { Stepper } from "../../ui/Stepper";
import { Traits } from "./Traits";

const { dice, rating, story_skill } = facts.limits;

function Dungeon({ sheet, hasFortune }: { sheet: Signal<DungeonSheet>; hasFortune: boolean }) {
  const { attributes = [], skills = [], fortune = 0 } = sheet.value;
  const change = (part: DungeonSheet) => (sheet.value = { ...sheet.value, ...part });
  function setAttributes(next: Trait[]) {
    // A skill stays tied to its attribute when that is renamed.
    const renamed = (name: string) =>
      next.length === attributes.length ? (next[attributes.findIndex((old) => old.name === name)]?.name ?? name) : name;
    change({ attributes: next, skills: skills.map((skill) => ({ ...skill, attribute: renamed(skill.attribute) })) });
  }
  const ties = attributes.map(({ name }) => name).filter((name) => name.trim());
  return (
    <>
      <Traits noun="attribute" example="Might" most={dice} traits={attributes} onChange={setAttributes} />
      {(ties.length > 0 || skills.length > 0) && (
        <Traits
          noun="skill"
          example="Melee"
          most={dice}
          ties={ties}
          traits={skills}
          onChange={(next) => change({ skills: next.map((skill) => ({ attribute: "", ...skill })) })}
        />
      )}
      {hasFortune && (
        <Stepper label="Fortune" value={fortune} most={rating} onChange={(next) => change({ fortune: next })} />
      )}
    </>
  );
}

function Story({ sheet }: { sheet: Signal<StorySheet> }) {
  const { skills = [], gear = [], advantages = [], disadvantages = [] } = sheet.value;
  const change = (part: StorySheet) => (sheet.value = { ...sheet.value, ...part });
  return (
    <>
      <Traits
        noun="skill"
        example="Stealth"
        most={story_skill}
        traits={skills}
        onChange={(next) => change({ skills: next })}
      />
      <Traits
        noun="gear"
        example="Soft boots"
        traits={gear.map((name) => ({ name, rating: 1 }))}
        onChange={(next) => change({ gear: next.map(({ name }) => name) })}
      />
      <Traits
        noun="advantage"
        example="Silent"
        most={rating}
        traits={advantages}
        onChange={(next) => change({ advantages: next })}
      />
      <Traits
        noun="disadvantage"
        example="Limp"
        most={rating}
        traits={disadvantages}
        onChange={(next) => change({ disadvantages: next })}
      />
    </>
  );
}

/** Without a character it adds a private one, who has then never been anywhere but on this device. */
export function CharacterSheet({ character, onClose }: { character?: CharacterView; onClose(): void }) {
  const name = useSignal(character?.name ?? "");
  const role = useSignal<Role>(character?.role ?? (pool.peek().rules === "dungeon" ? "monster" : "npc"));
  const [hidden, retired] = [useSignal(character?.private ?? true), useSignal(character?.retired ?? false)];
  const [dungeon, story] = [useSignal(character?.dungeon ?? {}), useSignal(character?.story ?? {})];
  const rules = useSignal<Rules>(pool.peek().rules);
  const edited = () => ({
    name: name.value,
    role: role.value,
    private: hidden.value,
    retired: retired.value,
    dungeon: dungeon.value,
    story: story.value,
  });
  const [untouched] = useState(() => JSON.stringify(edited()));

  const save = useOnce(async () => {
    const same = JSON.stringify(edited()) === untouched;
    if (same || (await tryAct("save_character", { character: character?.id, ...edited() }))) onClose();
  });

  return (
    // A sheet that can't be saved says why at the first try to close it, and lets go at the second.
    <Sheet title={character?.name ?? "A secret foe"} onClose={() => (problem.peek() ? onClose() : save())}>
      <Form onSubmit={save}>
        <Field label="Called" value={name} />
        <Choice label="Role" options={ROLES} value={role.value} onChange={(next) => (role.value = next)} />
        <Choice
          label="Sheet"
          options={{ dungeon: "Dungeon sheet", story: "Story sheet" }}
          value={rules.value}
          onChange={(next) => (rules.value = next)}
        />
        {rules.value === "dungeon" ? (
          <Dungeon sheet={dungeon} hasFortune={facts.roles[role.value].has_fortune} />
        ) : (
          <Story sheet={story} />
        )}
        <Toggle
          on={hidden.value}
          onChange={(on) => (hidden.value = on)}
          hint="Their sheet and rolls stay on this device. Their name travels once they hold a token or face a shared roll."
        >
          Private
        </Toggle>
        {character && (
          <Toggle
            on={retired.value}
            onChange={(on) => (retired.value = on)}
            hint="They leave the lists, and stay in the log."
          >
            Retired
          </Toggle>
        )}
        <button type="submit" class="button primary">
          Save
        </button>
      </Form>
    </Sheet>
  );
}
