/** The figures beside the chart, and what would help most. */

import type { OddsView } from "../../../generated/protocol";
import { percent } from "../../model/odds/percent";
import { tryCell } from "../../model/odds/what-if";
import { plural } from "../../model/words";

export function Outcomes({ view }: { view: OddsView }) {
  return (
    <section class="card stack" aria-label="Outcomes">
      {view.split.length > 0 && (
        <div class="split" aria-hidden="true">
          {view.split.map(({ name, chance }) => (
            <i key={name} class={name} style={{ width: `${100 * chance}%` }} />
          ))}
        </div>
      )}
      <ul class="plain-list">
        {view.figures.map(({ label, text }, index) => (
          <li key={label} class="legend">
            {view.split[index] && <i class={`swatch ${view.split[index].name}`} />}
            <span>{label}</span> <b>{text}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Gains({ view }: { view: OddsView }) {
  const best = Math.max(...view.gains.map(({ chance }) => chance));
  return (
    <>
      <h2>What would help most</h2>
      <ul class="plain-list">
        {view.gains
          .toSorted((one, other) => other.chance - one.chance)
          .map(({ label, chance, points }) => (
            <li key={label} class="legend">
              <span>{label}</span>{" "}
              <b class={chance === best && best > (view.series[0]?.success ?? 0) ? "good" : ""}>
                {percent(chance)} ({points})
              </b>
            </li>
          ))}
      </ul>
    </>
  );
}

/** With `forSheet`, the ranking of the next dot takes the place of the gains. */
export function Advice({ view, forSheet }: { view: OddsView; forSheet: boolean }) {
  return (
    <section class="card stack advice" aria-label="What would help">
      {!forSheet && <Gains view={view} />}
      <h2>The smallest pool for</h2>
      <div class="row fill">
        {view.smallest.map(({ aim, dice }) => (
          <button key={aim} type="button" class="button" disabled={!dice} onClick={() => dice && tryCell(dice)}>
            <span>
              <small class="muted">{aim}%</small> {dice ? plural(dice, "die", "dice") : "No pool"}
            </span>
          </button>
        ))}
      </div>
    </section>
  );
}
