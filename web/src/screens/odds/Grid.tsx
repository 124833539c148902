/** The chance for nearby pools and tasks. The arrow keys move through it, so it is one stop for Tab. */

import facts from "../../../generated/facts";
import { columnOf, earlyGrid } from "../../model/odds/early";
import { percent } from "../../model/odds/percent";
import { tryCell } from "../../model/odds/what-if";
import { poolInWords, poolSize } from "../../model/pool/pool";
import { inEmbed } from "../../platform/route";
import { inView, odds, request } from "./state";

const TITLES = { tn: "Target number", against: "Their dice", against_successes: "Their successes" };
const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function moveFocus(event: KeyboardEvent): void {
  const [arrow, cell] = [ARROWS[event.key], (event.target as Element).closest("td")];
  if (!arrow || !cell) return;
  event.preventDefault();
  const row = cell.closest("table")?.rows[(cell.parentElement as HTMLTableRowElement).rowIndex + arrow[0]];
  row?.cells[cell.cellIndex + arrow[1]]?.querySelector("button")?.focus();
}

export function Grid() {
  const [now, shown, known] = [request.value, inView.value, odds.value];
  if (!now || !shown) return null;
  const { across, column: chosen } = columnOf(now);
  const early = earlyGrid(now);
  const exact = (dice: number, column: number) =>
    known?.answer?.grid[known.args.dice.indexOf(dice)]?.[known.args.columns.indexOf(column)];

  const cell = (dice: number, column: number) => {
    const chance = early(dice, column) ?? exact(dice, column);
    const figure = chance === undefined ? "" : percent(chance, 0);
    const picked = dice === poolSize(now) && column === chosen;
    return (
      <td key={column}>
        <button
          type="button"
          aria-label={`${poolInWords({ rules: now.rules, dice, [across]: column })}${figure && `: ${figure}`}`}
          aria-pressed={picked}
          tabIndex={picked ? 0 : -1}
          style={{ "--shade": chance ?? 0 }}
          onClick={() => tryCell(dice, column)}
          onKeyDown={moveFocus}
        >
          {chance === 0 ? "–" : figure.replace("%", "")}
        </button>
      </td>
    );
  };

  return (
    <section class="card odds-grid" aria-label="Other pools">
      <table>
        <caption>{TITLES[across]}, and % to succeed</caption>
        <thead>
          <tr>
            <th scope="col">Dice</th>
            {shown.columns.map((column) => (
              <th key={column} scope="col">
                {across === "against" && column === 0 ? "none" : column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.dice.map((dice) => (
            <tr key={dice}>
              <th scope="row">{dice}</th>
              {shown.columns.map((column) => cell(dice, column))}
            </tr>
          ))}
        </tbody>
      </table>
      {now.rules === "story" && !inEmbed() && <p class="muted fine">{facts.misprints}</p>}
    </section>
  );
}
