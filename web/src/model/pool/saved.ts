/** Choices on this device, by table, and how those of the first release are carried over. */
import facts from "../../../generated/facts";
import type { Rules, TableView, TraitChoice } from "../../../generated/protocol";
import { recall, remembered } from "../../platform/storage/remembered";
import { type Choices, type Own, ownKey } from "./choices";
import { omit, type Pool, poolProblem } from "./pool";

const RULES: Rules[] = ["dungeon", "story"];

/** A table's id is "" until it first opens. */
export const savedChoices = remembered<Record<string, Choices>>("choices.1", {});

/** The first release kept each roller's numbers, beside the names of the sheet's lines that had gone into them. */
interface FirstRelease {
  pool?: Pool;
  choices?: { known?: string; traits?: string[] };
  foe?: string | null;
}

function carriedOver(rules: Rules, rollerId: string, table: TableView): Own | undefined {
  const { pool, choices, foe } = recall<FirstRelease>(`pool.${rules}.${rollerId}`, {});
  if (pool?.rules !== rules || poolProblem(pool)) return undefined;
  const { known, traits = [] } = choices ?? {};
  // A dungeon roll was known as "Might + Melee".
  const skill = rules === "dungeon" ? known?.replace(/^.*? \+ /, "") : known;
  const on = traits.map((key) => ({ kind: key.split(":")[0], name: key.slice(key.indexOf(":") + 1) }) as TraitChoice);
  const { dark, circumstances = 0, ...numbers } = omit(pool, ["rules"]);
  // Circumstances then lasted as long as the target number did.
  if (circumstances) numbers.tn = Math.min((numbers.tn ?? 1) + circumstances, facts.limits.rating);
  return {
    skill: skill ?? null,
    numbers,
    traits: skill ? { [skill]: on } : {},
    ...(foe && pool.against ? { foe, foes: { [foe]: pool.against } } : {}),
    darkIn: dark ? table.scene.number : undefined,
  };
}

/** What was saved for a table, and for anyone with nothing saved, what the first release remembered. */
export function choicesAt(table: TableView, owner: string | undefined, saved: Choices | undefined): Choices {
  const isSound = typeof saved?.own === "object" && saved.own !== null;
  if (isSound && saved.carriedOver) return saved;
  const [lastRules, rollers] = [recall<string>("rules", ""), recall<Record<string, string>>("rollers", {})];
  const rules = RULES.find((each) => each === lastRules);
  const wasInUse = recall<string>("first-release-table", table.id) === table.id;
  const game = rules && wasInUse ? { rules, instead: table.settings.rules } : undefined;
  const choices: Choices = isSound ? saved : { own: {}, roller: rollers[table.id], game };
  const ids = [...table.characters.map(({ id }) => id), choices.roller ?? owner ?? "", ...(wasInUse ? [""] : [])];
  const old = RULES.flatMap((each) =>
    ids.flatMap((id) => {
      const own = !choices.own[ownKey(each, id)] && (id || wasInUse) && carriedOver(each, id, table);
      return own ? [[ownKey(each, id), own] as const] : [];
    }),
  );
  return { ...choices, own: { ...Object.fromEntries(old), ...choices.own } };
}
