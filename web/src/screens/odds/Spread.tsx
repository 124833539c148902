/** The distribution as a chart and as a table, with the pinned pool beside it. */

import type { OddsView } from "../../../generated/protocol";
import { percent } from "../../model/odds/percent";
import { inEmbed } from "../../platform/route";
import { Chart, MODES, type Mode } from "../../ui/Chart";
import { Choice } from "../../ui/Chip";
import { mode, pin, pinned, request } from "./state";

function Figures({ view }: { view: OddsView }) {
  const columns = view.series.flatMap((series, index) =>
    (Object.keys(MODES) as Mode[]).map((each) => ({
      name: index ? `Pinned, ${MODES[each].toLowerCase()}` : MODES[each],
      chances: series?.[each] ?? [],
    })),
  );
  return (
    <table class="figures">
      <thead>
        <tr>
          {[view.measure, ...columns.map(({ name }) => name)].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {view.outcomes.map((outcome, index) => (
          <tr key={outcome}>
            <th scope="row">{outcome}</th>
            {columns.map(({ name, chances }) => (
              <td key={name}>{percent(chances[index] ?? 0)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Spread({ view }: { view: OddsView }) {
  const other = view.series[1];
  return (
    <section class="card stack" aria-label="Distribution">
      <Chart view={view} mode={mode.value} />
      {other && (
        <p class="legend fine" data-testid="pinned">
          <i class="swatch pin" />
          <span>Pinned: {other.summary}</span> <b>{percent(other.success)}</b>
        </p>
      )}
      <div class="row">
        <div class="grow">
          <Choice label="Chart" options={MODES} value={mode.value} onChange={(chosen) => (mode.value = chosen)} />
        </div>
        {!inEmbed() && (
          <button
            type="button"
            class="button"
            onClick={() => (pin.value = pinned.value ? null : (request.value ?? null))}
          >
            {pinned.value ? "Unpin" : "Pin to compare"}
          </button>
        )}
      </div>
      <details class="as-table">
        <summary>As a table</summary>
        <Figures view={view} />
      </details>
    </section>
  );
}
