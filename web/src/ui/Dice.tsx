/** Dice drawn as d10s. Shape and words say what each did, as well as colour. */
import type { DieDetail } from "../../generated/protocol";

const OUTLINE = "M24 2 46 20l-2 11L24 46 4 31 2 20Z";
const FACETS = "M24 2 10 30l14 8 14-8ZM4 31l6-1m34 1-6-1M24 38v8";

const EFFECTS: Record<DieDetail["effect"], string> = {
  success: "a success",
  nothing: "nothing",
  cancels: "takes a success away",
  cancelled: "cancelled by a one",
  left: "not counted",
  harms: "a complication",
};

export function DieFace({ face, effect }: { face?: number; effect: DieDetail["effect"] }) {
  return (
    <svg class={`d10 ${effect}`} viewBox="0 0 48 48" aria-hidden="true">
      <path class="outline" d={OUTLINE} />
      <path class="facets" d={FACETS} />
      <text x="24" y="30.5">
        {face}
      </text>
      {effect === "cancelled" && <path class="strike" d="M11 36 37 12" />}
    </svg>
  );
}

/** Indexes from the highest face down, each bonus die right after the ten that earned it. */
function inReadingOrder(dice: DieDetail[]): number[] {
  const bonusOf = new Map(dice.map((die, index) => [die.earned_by, index]));
  const thrown = [...dice.entries()].filter(([, die]) => die.earned_by == null).sort(([, a], [, b]) => b.face - a.face);
  const ordered: number[] = [];
  for (const [first] of thrown) {
    for (let index: number | undefined = first; index !== undefined; index = bonusOf.get(index)) ordered.push(index);
  }
  return ordered;
}

interface Props {
  dice: DieDetail[];
  label: string;
  /** The roller's own dice on the Roll screen, which scripts can find. */
  own?: boolean;
  /** Small dice carry no words under them. */
  small?: boolean;
  tumble?: boolean;
  /** Makes each die a button that counts it or leaves it. */
  onTap?(index: number): unknown;
}

export function Dice({ dice, label, own, small, tumble, onTap }: Props) {
  const size = small ? "small" : dice.length > 6 && !onTap ? "many" : "";
  return (
    <ul class={`dice ${size} ${tumble ? "tumble" : ""}`} aria-label={label}>
      {inReadingOrder(dice).map((index) => {
        const die = dice[index] as DieDetail;
        const bonus = die.earned_by != null;
        const props = {
          class: bonus ? "die bonus" : "die",
          "data-testid": own ? "die" : undefined,
          "data-face": die.face,
        };
        const drawing = (
          <>
            <DieFace face={die.face} effect={die.effect} />
            <span class="unseen">{`${die.face}: ${EFFECTS[die.effect]}`}</span>
            {!small && die.note && <span class="die-note">{die.note.replaceAll(", ", "\n")}</span>}
          </>
        );
        return (
          <li key={index}>
            {onTap ? (
              <button type="button" {...props} aria-pressed={die.effect !== "left"} onClick={() => onTap(index)}>
                {drawing}
              </button>
            ) : (
              <span {...props}>{drawing}</span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
