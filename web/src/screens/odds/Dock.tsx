/** The controls. A phone starts with the two that matter most, which leaves room for the odds. */
import { computed, signal, useSignal } from "@preact/signals";
import facts from "../../../generated/facts";
import { Controls } from "../../features/pool/Controls";
import { targetWords } from "../../features/pool/CountStepper";
import { ShareButton } from "../../features/share/ShareButton";
import { columnOf } from "../../model/odds/early";
import { poolFragment } from "../../model/pool/address";
import { label, linkHouse, pool } from "../../model/pool/current";
import { COUNTS, poolProblem, poolSize } from "../../model/pool/pool";
import { go, inEmbed, route } from "../../platform/route";
import { Icon } from "../../ui/Icon";
import { lazy } from "../../ui/lazy";
import { Notice } from "../../ui/Notice";
import { Stepper } from "../../ui/Stepper";
import { useShortcuts } from "../../ui/shortcuts";
import { choose } from "./state";

const TypedRoll = lazy(() => import("../../features/typed/TypedRoll"));
const ACROSS = { tn: "Target", against: "Against", against_successes: "They got" };

const unfolded = signal<boolean | undefined>(undefined);
const everyControl = computed(
  () => unfolded.value ?? (!inEmbed() && matchMedia("(min-width: 760px) and (min-height: 481px)").matches),
);

function rollThisPool(): void {
  const frame = inEmbed() ? { embed: "1", theme: route.peek().fields.get("theme") ?? "" } : undefined;
  go(poolFragment("roll", pool.peek(), { label: label.peek(), ...linkHouse.peek(), ...frame }));
}

function addDice(count: number): void {
  const dice = poolSize(pool.peek()) + count;
  if (dice >= 1 && dice <= facts.limits.dice) choose(dice);
}

function TwoSteppers() {
  const now = pool.value;
  const [dice, problem, { across, column }] = [poolSize(now), poolProblem(now), columnOf(now)];
  return (
    <>
      {problem && <Notice problem>{problem}</Notice>}
      <div class="steppers">
        <Stepper label="Dice" value={dice} least={1} most={facts.limits.dice} onChange={(count) => choose(count)} />
        <Stepper
          label={ACROSS[across]}
          {...(across === "tn" && targetWords(column))}
          value={column}
          most={COUNTS[now.rules][across]?.most ?? 0}
          onChange={(count) => choose(dice, count)}
        />
      </div>
    </>
  );
}

export function Dock() {
  const typing = useSignal(false);
  const type = () => (typing.value = true);
  useShortcuts({ r: rollThisPool, t: type, "+": () => addDice(1), "-": () => addDice(-1) });
  return (
    <section class="dock" aria-label="Pool">
      <div class="odds-controls">{everyControl.value ? <Controls /> : <TwoSteppers />}</div>
      <div class="roll-bar">
        {!inEmbed() && (
          <button type="button" class="tool" onClick={type}>
            <Icon icon="type" />
            Type
          </button>
        )}
        <button
          type="button"
          class="tool"
          aria-expanded={everyControl.value}
          onClick={() => (unfolded.value = !everyControl.value)}
        >
          <Icon icon={everyControl.value ? "minus" : "plus"} />
          Controls
        </button>
        {!inEmbed() && <ShareButton compact subject={{ kind: "odds" }} />}
        <button type="button" class="button primary" onClick={rollThisPool}>
          Roll this pool
        </button>
      </div>
      {typing.value && <TypedRoll onClose={() => (typing.value = false)} />}
    </section>
  );
}
