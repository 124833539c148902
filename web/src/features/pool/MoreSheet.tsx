/** The parts of a roll that are needed less often. */
import facts from "../../../generated/facts";
import { keepPrivate, label, pool, replacePool, request } from "../../model/pool/current";
import { baseSize, FIRST_POOL, type Pool, poolInWords, withBase } from "../../model/pool/pool";
import { inEmbed, route } from "../../platform/route";
import { Chip } from "../../ui/Chip";
import { Field, Toggle } from "../../ui/Field";
import { Sheet } from "../../ui/Sheet";
import { ShareButton } from "../share/ShareButton";
import { CountStepper } from "./CountStepper";

/** The same number of dice, as parts. */
function inParts(now: Pool): Partial<Pool> {
  const size = baseSize(now);
  if (now.rules === "dungeon") return { attribute: Math.ceil(size / 2), skill: Math.floor(size / 2) };
  const skill = Math.min(size - 1, facts.limits.story_skill);
  return { skill, gear: size - 1 - skill };
}

export function MoreSheet({ onClose }: { onClose(): void }) {
  const now = pool.value;
  const [dungeon, counted] = [now.rules === "dungeon", now.dice !== undefined];
  const rolling = route.value.screen === "roll" && !inEmbed();
  return (
    <Sheet title={poolInWords(request.value)} onClose={onClose}>
      <div class="steppers">
        <CountStepper name="help" label="Help" />
        <CountStepper name="impede" label="Impede" />
        {dungeon && <CountStepper name="other" label="Other dice" />}
        {dungeon && <CountStepper name="exhaustion" label="Exhaustion" />}
        {!dungeon && <CountStepper name="circumstances" label="Adverse circumstances" />}
      </div>
      {dungeon && (
        <>
          <h3>The other side</h3>
          <div class="steppers">
            <CountStepper name="against" label="Their dice" />
            <CountStepper name="against_fortune" label="Their Fortune" />
            <CountStepper name="against_help" label="Their help" />
            <CountStepper name="against_impede" label="Their impede" />
          </div>
        </>
      )}
      <div class="chips">
        <Chip
          on={counted}
          onClick={() => replacePool(withBase(now, counted ? inParts(now) : { dice: Math.max(1, baseSize(now)) }), {})}
        >
          Just a number of dice
        </Chip>
        <Chip onClick={() => replacePool(FIRST_POOL[now.rules], {})}>Start afresh</Chip>
      </div>
      <Field label="What is it for?" value={label} placeholder="Pick the vault lock" />
      {rolling && (
        <Toggle on={keepPrivate.value} onChange={(on) => (keepPrivate.value = on)} hint="They never leave this device.">
          Keep my rolls private
        </Toggle>
      )}
      <div class="row fill">
        {rolling && <ShareButton subject={{ kind: "pool" }} />}
        <button type="button" class="button primary" onClick={onClose}>
          Done
        </button>
      </div>
    </Sheet>
  );
}
