import { useSignal } from "@preact/signals";
import type { CharacterView } from "../../../generated/protocol";
import { pool } from "../../model/pool/current";
import { cast, mine, ROLES, setMine } from "../../model/table/people";
import { table, tableOpen, tryAct } from "../../model/table/store";
import { Field, Select } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { CharacterSheet } from "./CharacterSheet";

function summary(character: CharacterView): string {
  const known = character.rolls[pool.value.rules].map(({ name }) => name);
  const tags = [
    character.retired && "Retired",
    character.private && "Private",
    character.role !== "player" && ROLES[character.role],
  ];
  return [...tags.filter(Boolean), known.join(", ") || "No sheet yet"].join(" · ");
}

export function Characters() {
  const name = useSignal("");
  const adding = useSignal(false);
  const editing = useSignal<CharacterView | "hidden" | null>(null);
  const everyone = [...table.value.characters].sort((a, b) => Number(a.retired) - Number(b.retired));

  async function add() {
    const typed = name.value;
    adding.value = true;
    const added = await tryAct("save_character", { name: typed });
    adding.value = false;
    if (!added) return;
    if (name.value === typed) name.value = "";
    // Most people add themselves first.
    if (table.peek().characters.length === 1) setMine(added.character);
  }

  return (
    <section class="card stack" aria-label="Characters">
      <h2>Characters</h2>
      {everyone.length === 0 ? (
        <p class="muted">A name is enough to give and hold help. A sheet makes each known roll one tap.</p>
      ) : (
        <ul class="plain-list">
          {everyone.map((character) => (
            <li key={character.id}>
              <button type="button" class="character" onClick={() => (editing.value = character)}>
                <b class={character.retired ? "clipped muted" : "clipped"}>{character.name}</b>
                <small class="clipped muted">{summary(character)}</small>
              </button>
            </li>
          ))}
        </ul>
      )}
      <Form inline onSubmit={add}>
        <Field label="Name" value={name} />
        <button type="submit" class="button primary" aria-disabled={adding.value}>
          Add character
        </button>
      </Form>
      {adding.value && !tableOpen.value && (
        <p class="muted fine" role="status">
          Adding them as soon as the rules have loaded.
        </p>
      )}
      <button type="button" class="button link" onClick={() => (editing.value = "hidden")}>
        Add a secret foe…
      </button>
      {cast.value.length > 0 && (
        <Select
          label="Whose phone is this?"
          options={[["", "Nobody’s, or the game master’s"], ...cast.value.map(({ id, name }) => [id, name] as const)]}
          value={mine.value?.id ?? ""}
          onChange={(id) => setMine(id)}
        />
      )}
      {editing.value && (
        <CharacterSheet
          character={editing.value === "hidden" ? undefined : editing.value}
          onClose={() => (editing.value = null)}
        />
      )}
    </section>
  );
}
