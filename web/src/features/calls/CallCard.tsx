/** A call as its caller sees it: each one's chance, and then how each of them did. */
import { useSignal } from "@preact/signals";
import type { CallCard as Call, CallPlace } from "../../../generated/protocol";
import { watch } from "../../model/calls/stage";
import { percent } from "../../model/odds/percent";
import { setRoller } from "../../model/pool/current";
import { characterOf, tokenName } from "../../model/table/people";
import { commit, tryAct } from "../../model/table/store";
import { report } from "../../platform/notices";
import { notTwice } from "../../platform/taps";
import { Avatar } from "../../ui/Avatar";
import { Chip } from "../../ui/Chip";
import { Dice } from "../../ui/Dice";
import { lazy } from "../../ui/lazy";

const CallCode = lazy(() => import("./CallCode"));

const rollFor = (call: Call, places: CallPlace[]) =>
  commit("calls.roll_for", { call: call.id, characters: places.map(({ character }) => character) }).catch(report);
const spend = notTwice((roll: string, token: string) => tryAct("spend", { roll, token }));
const endCall = notTwice((call: string) => tryAct("end_call", { call }));

function standing({ roll, chance }: CallPlace): string {
  if (roll) return roll.verdict;
  if (chance === null) return "To roll";
  return chance === 0 ? "Can’t pass unaided" : `${percent(chance)} to succeed`;
}

function Place({ call, place }: { call: Call; place: CallPlace }) {
  const { character, name, roll, chance, help } = place;
  // With no pool to go by, the caller sets it up as its player would.
  const setUp = () => [setRoller(character), watch(false)];
  return (
    <li>
      <Avatar id={character} name={name} />
      <p>
        <b class="clipped">{name}</b> <small class={roll?.tone ?? "muted"}>{standing(place)}</small>
      </p>
      {roll ? (
        <Dice small dice={roll.dice} label={`${name}’s dice`} />
      ) : (
        <button type="button" class="button" onClick={() => (chance === null ? setUp() : rollFor(call, [place]))}>
          <span class="clipped">Roll for {name}</span>
        </button>
      )}
      {roll && help && (
        <Chip tone="good" onClick={() => spend(roll.id, help.id)}>
          {name} uses {tokenName(help)}
        </Chip>
      )}
    </li>
  );
}

export function CallCard({ call }: { call: Call }) {
  const code = useSignal(false);
  const rolled = call.places.filter(({ roll }) => roll).length;
  const ready = call.places.filter(({ roll, chance }) => !roll && chance !== null);
  const foes = ready.filter(({ character }) => characterOf(character)?.role !== "player");
  const together = foes.length > 1 ? foes : ready;
  return (
    <section class="call-card" data-testid="call" aria-label={call.label || "The call"}>
      <h2>
        <bdi>{call.label || "A call for a roll"}</bdi>
      </h2>
      <p class="muted fine">
        {call.skill && `${call.skill} · `}
        {call.terms && (
          <>
            <b>{call.terms}</b>
            {call.reasons && ` (${call.reasons})`} ·{" "}
          </>
        )}
        <span role="status">
          {rolled} of {call.places.length} {rolled === 1 ? "has" : "have"} rolled
        </span>
      </p>
      <ul class="plain-list">
        {call.places.map((place) => (
          <Place key={place.character} call={call} place={place} />
        ))}
      </ul>
      <div class="chips">
        {together.length > 1 && (
          <Chip pick onClick={() => rollFor(call, together)}>
            Roll for {together === foes ? "the foes" : "the rest"}
          </Chip>
        )}
        {!call.private && rolled < call.places.length + Number(call.places.length === 0) && (
          <Chip pick onClick={() => (code.value = true)}>
            Show the code
          </Chip>
        )}
        <Chip pick onClick={() => endCall(call.id)}>
          End call
        </Chip>
      </div>
      {code.value && <CallCode onClose={() => (code.value = false)} />}
    </section>
  );
}
