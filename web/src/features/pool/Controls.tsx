/** The steppers and chips that build a pool. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import facts from "../../../generated/facts";
import { pool, setPool } from "../../model/pool/current";
import { type CountName, countOf, type Pool, poolProblem } from "../../model/pool/pool";
import { Chip } from "../../ui/Chip";
import { CountStepper, targetWords } from "./CountStepper";
import { MoreSheet } from "./MoreSheet";

const signed = (count: number) => (count < 0 ? `−${-count}` : `+${count}`);

/** Fields that are set under "More", each shown as a chip while it is in force, so that none acts unseen. */
const TUCKED_AWAY: [CountName, (count: number) => string][] = [
  ["other", (count) => `Other ${signed(count)}`],
  ["circumstances", (count) => `Adverse ${signed(count)}`],
  ["help", (count) => `Help ${signed(count)}`],
  ["impede", (count) => `Impede ${signed(-count)}`],
  ["against_fortune", (count) => `Their Fortune ${count}`],
  ["against_help", (count) => `Their help ${signed(count)}`],
  ["against_impede", (count) => `Their impede ${signed(-count)}`],
  ["against_successes", (count) => `They got ${count}`],
];

function Steppers({ now }: { now: Pool }) {
  const counted = now.dice !== undefined && <CountStepper name="dice" label="Dice" />;
  if (now.rules === "dungeon") {
    return (
      <div class="steppers">
        {counted || <CountStepper name="attribute" label="Attribute" />}
        {!counted && <CountStepper name="skill" label="Skill" />}
        <CountStepper name="against" label="Against" />
        <CountStepper name="fortune" label="Fortune" />
      </div>
    );
  }
  return (
    <div class="steppers">
      {counted || <CountStepper name="skill" label="Skill" />}
      {!counted && <CountStepper name="gear" label="Gear" />}
      <CountStepper name="tn" label="Target" {...targetWords(countOf(now, "tn"))} />
      <CountStepper name="push" label="Push" />
      <CountStepper name="advantages" label="Advantage" />
      <CountStepper name="disadvantages" label="Disadvantage" />
    </div>
  );
}

/** `children` are further chips for the last row. */
export function Controls({ children }: { children?: ComponentChildren }) {
  const more = useSignal(false);
  const now = pool.value;
  const problem = poolProblem(now);
  return (
    <>
      {problem && (
        <p class="notice problem" role="alert">
          {problem}
        </p>
      )}
      <Steppers now={now} />
      <div class="chips">
        {now.rules === "dungeon" && (
          <>
            <Chip on={Boolean(now.dark)} onClick={() => setPool({ dark: !now.dark })}>
              Dark −{facts.darkness}
            </Chip>
            <Chip on={Boolean(now.exhausted)} onClick={() => setPool({ exhausted: !now.exhausted })}>
              Exhausted −{countOf(now, "exhaustion")}
            </Chip>
          </>
        )}
        {now.rules === "story" && (
          <Chip onClick={() => setPool({ circumstances: countOf(now, "circumstances") + 1 })}>Add a circumstance</Chip>
        )}
        <Chip onClick={() => (more.value = true)}>More…</Chip>
        {children}
        {TUCKED_AWAY.filter(([name]) => now[name] !== undefined).map(([name, words]) => (
          <Chip key={name} on onClick={() => setPool({ [name]: undefined })}>
            {words(countOf(now, name))}
          </Chip>
        ))}
      </div>
      {more.value && <MoreSheet onClose={() => (more.value = false)} />}
    </>
  );
}
