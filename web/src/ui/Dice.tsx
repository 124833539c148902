/** Dice drawn as d10s. A badge and words say what each did, as well as its colour. */
import type { DieDetail, Effect } from "../../generated/protocol";
import { plural } from "../model/words";

const OUTLINE = "M24 2 45 20.5l-2 10.5L24 46 5 31 3 20.5Z";
const FRONT = "M24 2 36.5 29 24 37.5 11.5 29Z";
const UNDERSIDE = "M5 31l6.5-2L24 37.5 36.5 29l6.5 2L24 46Z";

const EFFECTS: Record<Effect, string> = {
  success: "a success",
  nothing: "nothing",
  cancels: "takes a success away",
  cancelled: "cancelled by a one",
  left: "not counted",
  harms: "no success",
};

/** With no `face` it is a die that is yet to be thrown. */
export function DieFace({ face, look }: { face?: number; look: Effect | "ten" | "shifted" | "unthrown" }) {
  return (
    <svg class={`d10 ${look}`} viewBox="0 0 48 48" aria-hidden="true">
      <path class="body" d={OUTLINE} />
      <path class="underside" d={UNDERSIDE} />
      <path class="front" d={FRONT} />
      <path class="outline" d={OUTLINE} />
      <text x="24" y="29.5">
        {face}
      </text>
      {look === "cancelled" && <path class="strike" d="M11 35 37 13" />}
    </svg>
  );
}

function badgeOf({ effect, complications, imposes, cancel }: DieDetail): [sign: string, tone: string] | undefined {
  if (complications) return [complications > 1 ? `${complications}!` : "!", "harm"];
  if (cancel) return ["✓", "boon"];
  if (imposes) return ["+", "boon"];
  return effect === "cancels" ? ["−", "harm"] : undefined;
}

function inWords({ face, effect, reads, complications, imposes, cancel, earned_by }: DieDetail): string {
  const facts = [
    earned_by != null && "a bonus die",
    reads ? `shifted to ${reads}` : EFFECTS[effect],
    complications && plural(complications, "complication"),
    imposes && "may impose a complication",
    cancel && (cancel === "cancels" ? "cancels a complication" : "its complication is cancelled"),
  ];
  return `${face}: ${facts.filter(Boolean).join(", ")}`;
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

const FIRST_BONUS_MS = 480;
const BEAT_MS = 280;
const ALL_BONUSES_WITHIN_MS = 1700;

/** When each die starts to land. It follows from the faces alone, so it can't give Fortune away. */
export function landingTimes(dice: DieDetail[]): number[] {
  const bonuses = dice.filter((die) => die.earned_by != null).length;
  const [pool, beat] = [dice.length - bonuses, Math.min(BEAT_MS, ALL_BONUSES_WITHIN_MS / bonuses)];
  return dice.map((_, index) =>
    Math.round(index < pool ? (120 * index) / pool : FIRST_BONUS_MS + (index - pool) * beat),
  );
}

interface Props {
  dice: DieDetail[];
  label: string;
  /** The roller's own dice in the tray, which scripts can find. */
  own?: boolean;
  small?: boolean;
  /** Makes each die a button that counts it or leaves it. */
  onTap?(index: number): unknown;
}

export function Dice({ dice, label, own, small, onTap }: Props) {
  const times = landingTimes(dice);
  const exploded = new Set(dice.map((die) => die.earned_by));
  return (
    <ul class={small ? "dice small" : "dice"} aria-label={label}>
      {inReadingOrder(dice).map((index) => {
        const die = dice[index] as DieDetail;
        const [badge, bonus, explodes] = [badgeOf(die), die.earned_by != null, exploded.has(index)];
        const look = die.reads ? "shifted" : die.face === 10 && die.effect === "success" ? "ten" : die.effect;
        const props = { class: "die", "data-testid": own ? "die" : undefined, "data-face": die.face };
        const drawing = (
          <>
            <DieFace face={die.reads ?? die.face} look={look} />
            {badge && <i class={`die-badge ${badge[1]}`} data-sign={badge[0]} aria-hidden="true" />}
            {die.reads && <i class="die-badge was" data-sign={die.face} aria-hidden="true" />}
            <span class="unseen">{inWords(die)}</span>
          </>
        );
        return (
          <li
            key={index}
            class={[bonus && "bonus", explodes && "explodes"].filter(Boolean).join(" ")}
            style={{ "--lands": `${times[index]}ms`, "--tilt": `${((index * 5 + die.face * 3) % 13) - 6}deg` }}
          >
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
