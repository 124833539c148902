/** Every seat, in a list for each side. */
import { table } from "../../model/table/store";
import { SeatButton } from "./SeatButton";
import { sitter } from "./stage";

const SIDES = [
  ["Party", "party"],
  ["Foes", "foes"],
] as const;

export function Cast(taps: { onOpen(character: string): void; onPicked?(): void }) {
  return SIDES.map(([title, side]) => {
    const seats = table.value.seats.filter(({ character }) => (sitter(character).side ?? "party") === side);
    return (
      seats.length > 0 && (
        <section key={side} class="card panel cast" aria-label={title}>
          <h2>{title}</h2>
          {seats.map((seat) => (
            <SeatButton key={seat.character} seat={seat} {...taps} />
          ))}
        </section>
      )
    );
  });
}
