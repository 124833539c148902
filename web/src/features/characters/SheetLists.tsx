/** The lists of each game's sheet. */
import facts from "../../../generated/facts";
import type { CharacterForm } from "../../model/characters/form";
import { Toggle } from "../../ui/Field";
import { Stepper } from "../../ui/Stepper";
import { Traits } from "./Traits";

const { dice, rating, story_skill } = facts.limits;

export function DungeonLists({ form }: { form: CharacterForm }) {
  const [attributes, skills] = [form.list("attributes"), form.list("dungeonSkills")];
  const ties = attributes.rows.filter(({ name }) => name.trim());
  const { role, fortune, sees_in_dark } = form.values;
  return (
    <>
      <Traits noun="attribute" example="Might" most={dice} {...attributes} />
      {(ties.length > 0 || skills.rows.length > 0) && (
        <Traits noun="skill" example="Melee" most={dice} ties={ties} {...skills} />
      )}
      {facts.roles[role].has_fortune && (
        <Stepper label="Fortune" value={fortune} most={rating} onChange={(next) => form.set("fortune", next)} />
      )}
      <Toggle
        on={sees_in_dark}
        onChange={(on) => form.set("sees_in_dark", on)}
        hint="A dark scene takes no die from them."
      >
        Sees in the dark
      </Toggle>
    </>
  );
}

export function StoryLists({ form }: { form: CharacterForm }) {
  return (
    <>
      <Traits noun="skill" example="Stealth" most={story_skill} {...form.list("storySkills")} />
      <Traits noun="gear" example="Soft boots" {...form.list("gear")} />
      <Traits noun="advantage" example="Silent" most={rating} {...form.list("advantages")} />
      <Traits noun="disadvantage" example="Limp" most={rating} {...form.list("disadvantages")} />
    </>
  );
}
