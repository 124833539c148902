/** What the characters bring to a roll: their tokens, their sheet, and who is on the other side. */

import { useSignal } from "@preact/signals";
import type { CharacterView, KnownRoll } from "../../../generated/protocol";
import { CountStepper } from "../../features/pool/CountStepper";
import {
  against,
  keepPrivate,
  label,
  pool,
  roller,
  setAgainst,
  setPool,
  toggleSpend,
  toSpend,
} from "../../model/pool/current";
import { cast, tokenName, tokensOf } from "../../model/table/people";
import { capitalized } from "../../model/words";
import { Chip } from "../../ui/Chip";
import { Sheet } from "../../ui/Sheet";
import { diceOf, SheetChips } from "./SheetChips";

function Tokens({ character, named }: { character: CharacterView; named?: boolean }) {
  const whose = named ? `${character.name}: ` : "";
  return tokensOf(character).map((token) =>
    token.type === "impede" ? (
      <span key={token.id} class="tag bad" title={token.note}>
        {whose}
        {named ? "impeded" : "Impeded"} by {token.giver} −1
      </span>
    ) : (
      <Chip
        key={token.id}
        tone="good"
        title={token.note}
        on={toSpend.value.includes(token.id)}
        onClick={() => toggleSpend(token.id)}
      >
        {capitalized(whose + tokenName(token))} +1
      </Chip>
    ),
  );
}

function AgainstSheet({ onClose }: { onClose(): void }) {
  const foe = against.value;
  function throwKnown(known: KnownRoll) {
    setPool({ against: diceOf(known) });
    onClose();
  }
  return (
    <Sheet title="The other side" onClose={onClose}>
      <div class="chips">
        {cast.value
          .filter((character) => character !== roller.value)
          .map((character) => (
            <Chip
              key={character.id}
              on={character === foe}
              onClick={() => setAgainst(character === foe ? undefined : character)}
            >
              {character.name}
            </Chip>
          ))}
      </div>
      {foe && foe.rolls.dungeon.length > 0 && (
        <fieldset class="chips">
          <legend>{foe.name} throws</legend>
          {foe.rolls.dungeon.map((known) => (
            <Chip key={known.label} title={known.label} onClick={() => throwKnown(known)}>
              {known.name} <small>{diceOf(known)}</small>
            </Chip>
          ))}
        </fieldset>
      )}
      <div class="steppers">
        <CountStepper name="against" label="Their dice" />
        <button type="button" class="button primary" onClick={onClose}>
          Done
        </button>
      </div>
    </Sheet>
  );
}

export function CharacterChips() {
  const choosing = useSignal(false);
  const [me, foe, { rules }] = [roller.value, against.value, pool.value];
  const canChallenge = rules === "dungeon" && cast.value.some((character) => character !== me);
  return (
    <div class="chips">
      {keepPrivate.value && (
        <Chip on onClick={() => (keepPrivate.value = false)}>
          Private
        </Chip>
      )}
      {label.value.trim() && (
        <Chip on onClick={() => (label.value = "")}>
          {label.value}
        </Chip>
      )}
      {me && <Tokens character={me} />}
      {foe && <Tokens character={foe} named />}
      {me && <SheetChips character={me} />}
      {canChallenge && (
        <Chip on={foe && true} onClick={() => (choosing.value = true)}>
          {foe ? `Against ${foe.name}` : "Against…"}
        </Chip>
      )}
      {choosing.value && <AgainstSheet onClose={() => (choosing.value = false)} />}
    </div>
  );
}
