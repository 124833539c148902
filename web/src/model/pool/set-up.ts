/** Choices, gathered into the set-up that Python works out. Nothing here reads a rating. */
import facts from "../../../generated/facts";
import type { Ask, CharacterView, SetUp, TableView } from "../../../generated/protocol";
import {
  type Choices,
  ownOf,
  passKey,
  SHEET_FIELDS,
  type Situation,
  skillOf,
  TASK_FIELDS,
  taskOf,
  traitsOf,
} from "./choices";
import { omit, type Pool, trimmed } from "./pool";

/** Until the player says otherwise, for a foe who has no sheet. */
const USUAL_FOE_DICE = 3;

/** `owner` is whose phone this is. Until the table is `open`, a roller who isn't in its view may still be at it. */
export function situationOf(
  choices: Choices,
  table: TableView,
  owner: string | undefined,
  open: boolean,
  asks: Ask[] = [],
): Situation {
  const cast = table.characters.filter(({ retired }) => !retired);
  const chosen = choices.roller ?? owner ?? "";
  const roller = cast.find(({ ids }) => ids.includes(chosen));
  const tableRules = table.settings.rules;
  const rollerId = roller?.id ?? (open ? "" : chosen);
  const ask = asks.find(({ id, skills }) => rollerId in skills && !choices.passed?.includes(passKey(id, rollerId)));
  const rules = ask?.numbers.rules ?? (choices.game?.instead === tableRules ? choices.game.rules : tableRules);
  return { rules, tableRules, scene: table.scene.number, dark: table.scene.dark, rollerId, roller, cast, ask };
}

/** A task that someone else set says all there is to say about the other side. */
export function foeOf(choices: Choices, at: Situation): CharacterView | undefined {
  const [{ foe }, task] = [ownOf(choices, at), taskOf(choices, at)];
  if (!foe || at.rules !== "dungeon" || (task && task.from !== "player")) return undefined;
  return at.cast.find((character) => character.ids.includes(foe) && character !== at.roller);
}

/** A name on the foe's sheet, or a number of dice. */
export function throwOf(foe: CharacterView, choices: Choices, at: Situation): string | number {
  const chosen = ownOf(choices, at).foes?.[foe.id];
  return chosen ?? foe.defence ?? foe.rolls.dungeon[0]?.name ?? USUAL_FOE_DICE;
}

export function setUpOf(choices: Choices, at: Situation): SetUp & { numbers: Pool } {
  const [own, task, skill, foe] = [ownOf(choices, at), taskOf(choices, at), skillOf(choices, at), foeOf(choices, at)];
  const throws = foe && throwOf(foe, choices, at);
  const lasting = omit({ ...own.numbers, dark: own.darkIn === at.scene }, [
    ...(skill === null ? [] : SHEET_FIELDS),
    ...(task && task.from !== "player" ? TASK_FIELDS : []),
  ]);
  const against = foe && { against: typeof throws === "number" ? throws : undefined };
  const numbers = trimmed({ rules: at.rules, ...lasting, ...against, ...task?.numbers, ...defined(choices.once) });
  const overridden = at.rules === "dungeon" && choices.fortune !== undefined;
  return {
    numbers,
    roller: at.roller?.id,
    ...(skill !== null && { skill, traits: traitsOf(choices, at) }),
    ...(foe && { foe: foe.id, foe_skill: typeof throws === "string" ? throws : undefined }),
    ...(overridden && { override: { rules: at.rules, fortune: choices.fortune } }),
    label: at.ask?.is_attack ? undefined : task?.label,
    answers: at.ask?.id,
  };
}

const defined = (numbers: object = {}) =>
  Object.fromEntries(Object.entries(numbers).filter(([, value]) => value !== undefined));

/** The pool of a set-up that takes nothing from a sheet, which the page can add up by itself. Otherwise undefined. */
export function plainPool(setUp: SetUp, { roller, rollerId, rules, dark, ask }: Situation): Pool | undefined {
  const unknownRoller = rollerId !== "" && !roller;
  const ownFortune = rules === "dungeon" && roller && (roller.fortune > 0 || !facts.roles[roller.role].has_fortune);
  if (ask?.is_attack || (dark && rules === "dungeon")) return undefined;
  if (unknownRoller || ownFortune || setUp.skill !== undefined || setUp.foe) return undefined;
  const pool = { ...setUp.numbers, ...setUp.override };
  return trimmed("against_successes" in pool ? omit(pool, ["against"]) : pool);
}
