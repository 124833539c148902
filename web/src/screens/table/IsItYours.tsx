/** Most people add themselves first, but a game master doesn't, so the phone asks. */
import { cast, setMine } from "../../model/table/people";
import { table } from "../../model/table/store";
import { owners } from "../../platform/storage/device";

export function IsItYours() {
  const [only, ...others] = cast.value;
  if (only?.role !== "player" || others.length > 0 || table.value.id in owners.value) return null;
  return (
    <section class="notice is-it-yours" aria-label="Your character">
      <span role="status">
        Is <bdi>{only.name}</bdi> your own character?
      </span>
      <button type="button" class="button link" onClick={() => setMine(only.id)}>
        Yes, mine
      </button>
      <button type="button" class="button link" onClick={() => setMine(undefined)}>
        No
      </button>
    </section>
  );
}
