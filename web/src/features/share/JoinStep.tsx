/** What follows joining a table: which character is yours, or the one that you bring along. */

import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { CharacterView } from "../../../generated/protocol";
import { joined } from "../../model/live/state";
import { cast, characterOf, mine, setMine } from "../../model/table/people";
import { type ActionArgs, tryAct, turnsFromOtherTabs } from "../../model/table/store";
import { Field } from "../../ui/Field";
import { Form, useOnce } from "../../ui/Form";

const isPlayer = ({ role, secrecy }: CharacterView) => role === "player" && secrecy === "open";

/** Who could come along from the table in use. Ask before turning to the new one. */
export function charactersToBring(): CharacterView[] {
  const own = mine.peek();
  return own ? [own] : cast.peek().filter(isPlayer);
}

export function JoinStep({ brought, onDone }: { brought: CharacterView[]; onDone(): void }) {
  const name = useSignal("");
  const players = cast.value.filter(isPlayer);
  const taken = joined.value.map(({ character }) => characterOf(character)?.id);

  function choose(id: string | undefined) {
    setMine(id);
    onDone();
  }

  const add = useOnce(async (character: ActionArgs<"save_character">) => {
    const added = await tryAct("save_character", character);
    if (added) choose(added.character);
  });

  // The question was about the table that was joined.
  const [turn] = useState(turnsFromOtherTabs.peek());
  if (turn !== turnsFromOtherTabs.value) return null;

  return (
    <section class="card stack" aria-label="Your character">
      <h2>Which character is yours?</h2>
      {players.length > 0 && (
        <div class="picks">
          {players.map(({ id, name }) => (
            <button
              key={id}
              type="button"
              class="button"
              aria-description={taken.includes(id) ? "On another phone" : undefined}
              onClick={() => choose(id)}
            >
              <bdi>{name}</bdi>
              {taken.includes(id) && (
                <small class="muted" aria-hidden="true">
                  taken
                </small>
              )}
            </button>
          ))}
        </div>
      )}
      {brought.map(({ id, name, role, dungeon, story, secrecy, sees_in_dark }) => (
        <button
          key={id}
          type="button"
          class="button"
          onClick={() => add({ name, role, dungeon, story, secrecy, sees_in_dark })}
        >
          <span>
            Bring <bdi>{name}</bdi> along
          </span>
        </button>
      ))}
      <Form inline onSubmit={() => add({ name: name.value })}>
        <Field label="Someone new" value={name} />
        <button type="submit" class="button">
          Add
        </button>
      </Form>
      <button type="button" class="button link" onClick={() => choose(undefined)}>
        None: I run the game
      </button>
    </section>
  );
}
