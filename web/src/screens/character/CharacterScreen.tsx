/** A character's page: `#/character?rules=story&sheet=TEXT`. Its rolls belong to no table. */
import "../../features/share/share.css";
import "./character.css";
import { useEffect, useState } from "preact/hooks";
import facts from "../../../generated/facts";
import type { CardPage, CardRoll } from "../../../generated/protocol";
import { Refused } from "../../features/share/Refused";
import { GAMES } from "../../model/pool/pool";
import { table } from "../../model/table/store";
import { call } from "../../platform/engine/client";
import { announce, report } from "../../platform/notices";
import { inEmbed, route } from "../../platform/route";
import { Chip } from "../../ui/Chip";
import { Select } from "../../ui/Field";
import { Stepper } from "../../ui/Stepper";
import { Waiting } from "../../ui/Waiting";
import { AddToTable } from "./AddToTable";
import { type CardThrow, CardTray } from "./CardTray";

const SLOW = { timeoutMs: 60_000 };

interface Choices {
  who: number;
  difficulty: number | null;
  switched_on: number[];
}

function Card({ page, choices, choose }: { page: CardPage; choices: Choices; choose(next: Partial<Choices>): void }) {
  const [thrown, setThrown] = useState<CardThrow>();
  const { card, rules, names, difficulty } = page;
  const on = choices.switched_on;

  async function roll({ name, dice, request }: CardRoll) {
    const reply = await call("wiki.card_roll", { request }).catch(report);
    if (!reply) return;
    setThrown({ caption: `${name} · ${dice}`, reply, count: (thrown?.count ?? 0) + 1 });
    announce(`${name}: ${reply.verdict}. The dice show ${reply.faces.join(", ")}.`);
  }

  return (
    <>
      <div class="character-head">
        {names.length > 1 ? (
          <Select
            bare
            label="Character"
            options={names.map((name, index) => [String(index), name])}
            value={String(choices.who)}
            onChange={(who) => choose({ who: Number(who), switched_on: [] })}
          />
        ) : (
          <h2>
            <bdi>{card.name}</bdi>
          </h2>
        )}
        {inEmbed() ? <span class="muted fine">{GAMES[rules]}</span> : <AddToTable text={page.sheet} rules={rules} />}
      </div>
      <CardTray thrown={thrown} />
      {card.rolls.length === 0 && <p>This sheet has nothing to roll.</p>}
      <div class="card-rolls">
        {card.rolls.map((each, index) => (
          <button key={index} type="button" class="button" onClick={() => roll(each)}>
            <b>{each.name}</b>{" "}
            <small class="muted">
              {each.dice} · {each.chance}
            </small>
          </button>
        ))}
      </div>
      <p class="muted fine">{card.note}</p>
      {card.extras.length > 0 && (
        <fieldset class="chips" aria-label="Gear and traits">
          {card.extras.map(({ name, field, rating }, index) => (
            <Chip
              key={index}
              on={on.includes(index)}
              tone={field === "disadvantages" ? "bad" : undefined}
              onClick={() =>
                choose({ switched_on: on.includes(index) ? on.filter((at) => at !== index) : [...on, index] })
              }
            >
              {name} {field === "gear" ? "+1 die" : `${field === "advantages" ? "+" : "−"}${rating}`}
            </Chip>
          ))}
        </fieldset>
      )}
      <Stepper
        label={rules === "story" ? "Target" : "Against"}
        caption={rules === "story" ? facts.difficulties[difficulty] : undefined}
        unit={rules === "story" ? "needs" : undefined}
        value={choices.difficulty ?? difficulty}
        most={facts.limits.rating}
        onChange={(next) => choose({ difficulty: next })}
      />
      {page.unread.map(({ text, reason }) => (
        <p key={text} class="bad fine">
          “{text}” wasn’t read. {reason}
        </p>
      ))}
    </>
  );
}

function CharacterPage({ fields }: { fields: Record<string, string> }) {
  const [choices, setChoices] = useState<Choices>({ who: 0, difficulty: null, switched_on: [] });
  const [page, setPage] = useState<CardPage | Error>();
  useEffect(() => {
    // A choice that is refused leaves the card as it was. An address that is refused leaves no card.
    const refuse = page ? report : setPage;
    report(null);
    call("wiki.card", { fields, ...choices }, SLOW).then(setPage, refuse);
  }, [choices]);

  if (!page) return <Waiting>Reading the sheet…</Waiting>;
  if (page instanceof Error) return <Refused error={page} />;
  return <Card key={choices.who} {...{ page, choices }} choose={(next) => setChoices({ ...choices, ...next })} />;
}

export default function CharacterScreen() {
  const fields = { rules: table.value.settings.rules, ...Object.fromEntries(route.value.fields) };
  return (
    <div class="opened stack">
      <CharacterPage key={JSON.stringify(fields)} fields={fields} />
    </div>
  );
}
