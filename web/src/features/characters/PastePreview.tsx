/** What pasted text would come to, with the questions that it leaves and the lines that weren't read. */
import { Fragment } from "preact";
import type { Paste, PastePreview } from "../../../generated/protocol";
import { marksOf } from "../../model/characters/standing";
import { plural } from "../../model/words";
import { Choice } from "../../ui/Chip";
import { Select } from "../../ui/Field";

const MOST_UNREAD = 30;

interface Props {
  preview: PastePreview;
  paste: Paste;
  onAnswer(part: Partial<Paste>): void;
}

function Unread({ unread }: Pick<PastePreview, "unread">) {
  return (
    <section class="card stack unread-lines" aria-label="Not read">
      <h3>{plural(unread.length, "line")} not read</h3>
      <ul class="plain-list stack">
        {unread.slice(0, MOST_UNREAD).map(({ text, reason }, index) => (
          <li key={index}>
            <bdi>{text}</bdi>
            <small class="muted">{reason}</small>
          </li>
        ))}
      </ul>
      {unread.length > MOST_UNREAD && <p class="muted fine">And {unread.length - MOST_UNREAD} more.</p>}
    </section>
  );
}

export function Preview({ preview: { characters, questions, unread, title }, paste, onAnswer }: Props) {
  return (
    <>
      {questions.map(({ skill, options, answer }) => (
        <Select
          key={skill}
          label={`What is ${skill}?`}
          options={answer ? options : [["", "Choose…"], ...options]}
          value={paste.ties[skill] ?? answer}
          onChange={(next) => onAnswer({ ties: { ...paste.ties, [skill]: next } })}
        />
      ))}
      {unread.length > 0 && <Unread unread={unread} />}
      {characters.length === 0 && <p class="muted">No character was found. Start with a name, as in “Oda: Melee 2”.</p>}
      {title && (
        <p class="muted fine">
          Taken as a title: <bdi>{title}</bdi>
        </p>
      )}
      {characters.map((character) => {
        const { name, parts, has_namesake, updates } = character;
        const others = paste.apart.filter((each) => each !== name);
        return (
          <section key={name} class="card previewed" aria-label={name}>
            <h3>
              <bdi>{name}</bdi> <small class="muted">{marksOf(character).join(" · ")}</small>
            </h3>
            <dl>
              {parts.map(([label, entries]) => (
                <Fragment key={label}>
                  <dt class="muted">{label}</dt>
                  <dd>{entries}</dd>
                </Fragment>
              ))}
            </dl>
            {has_namesake && (
              <Choice
                label={`${name} is already at the table`}
                options={{ update: "Update their sheet", add: "Add another" }}
                value={updates ? "update" : "add"}
                onChange={(way) => onAnswer({ apart: way === "add" ? [...others, name] : others })}
              />
            )}
          </section>
        );
      })}
    </>
  );
}
