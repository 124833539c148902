/** Where a character's next dot should go, for the roll whose odds are on show. */
import type { DotView, SetUp } from "../../../generated/protocol";
import { asking } from "../../model/odds/asking";
import { percent } from "../../model/odds/percent";
import { oddsPool, whatIfOverride } from "../../model/odds/what-if";
import { setUp } from "../../model/pool/current";
import { query, table, tableOpen } from "../../model/table/store";
import "./dots.css";

function question() {
  const now = setUp.value;
  if (now.skill === undefined || !tableOpen.value || !oddsPool.value.request) return null;
  const whatIf = whatIfOverride();
  const override = whatIf ? { ...now.override, ...whatIf } : now.override;
  if (override && override.rules !== now.numbers.rules) return null;
  return { set_up: { ...now, override }, version: [table.value.id, table.value.events] };
}

/** Its answer is empty unless the pool comes from a sheet. */
export const nextDots = asking(({ set_up }: { set_up: SetUp }) => query("dots.rank", { set_up }), question);

function Dots({ dots }: { dots: DotView[] }) {
  return (
    <ol class="plain-list dots">
      {dots.map(({ name, rating, chance, points, lifts }, index) => (
        <li key={index}>
          <span>
            <bdi>{name}</bdi>{" "}
            <span class="muted unbroken">
              {rating} to {rating + 1}
            </span>
          </span>{" "}
          {points && (
            <b class={chance === dots[0]?.chance ? "good" : ""}>
              {percent(chance)} ({points})
            </b>
          )}{" "}
          <small class="muted">{lifts}</small>
        </li>
      ))}
    </ol>
  );
}

export function NextDot({ dots }: { dots: DotView[] }) {
  const [helping, idle] = [dots.filter(({ points }) => points), dots.filter(({ points }) => !points)];
  return (
    <section class="card stack advice" aria-labelledby="next-dot">
      <h2 id="next-dot">Where should the next dot go?</h2>
      {helping.length > 0 ? <Dots dots={helping} /> : <p>No dot would change this roll.</p>}
      {idle.length > 0 && (
        <details class="idle-dots">
          <summary>{idle.length} that add nothing here</summary>
          <Dots dots={idle} />
        </details>
      )}
    </section>
  );
}
