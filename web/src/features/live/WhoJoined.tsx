/** The other phones at the table, and the players who have yet to come. */
import { joined, status } from "../../model/live/state";
import { cast, characterOf, mine } from "../../model/table/people";
import { plural } from "../../model/words";

export function WhoJoined() {
  const theirs = joined.value.map(({ character }) => characterOf(character));
  const present = cast.value.filter((each) => theirs.includes(each));
  const awaited = cast.value.filter(
    (each) => each.role === "player" && !each.private && each !== mine.value && !present.includes(each),
  );
  const unnamed = theirs.filter((each) => !each).length;
  const names = [
    ...present.map(({ name }) => name),
    ...(unnamed ? [`${plural(unnamed, "phone")} with no character`] : []),
  ];
  return (
    <div aria-live="polite">
      {names.length > 0 && (
        <p data-testid="joined">
          <b class="good">Joined:</b> {names.join(", ")}
        </p>
      )}
      {status.value.phase === "live" && awaited.length > 0 && (
        <p class="muted">Not yet: {awaited.map(({ name }) => name).join(", ")}</p>
      )}
    </div>
  );
}
