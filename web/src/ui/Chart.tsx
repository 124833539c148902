/** The distribution as bars. Its colours are attributes, so that it stands alone; the page's theme paints over them. */

import type { OddsView, Series } from "../../generated/protocol";
import { percent } from "../model/odds/percent";

const [WIDTH, HEIGHT, TOP, BASE, MARGIN] = [320, 164, 32, 130, 4];
const TITLE = 40;
const LONGEST_TITLE = 54;
const MAX_LABELS = 13;
const MAX_FIGURES = 22;
const COLOURS = { card: "#221f28", text: "#f1ece2", muted: "#aea8ba", won: "#f3b84b", lost: "#857e94", pin: "#5fd4b8" };

export type Mode = "exactly" | "at_least";

export const MODES: Record<Mode, string> = { exactly: "Exactly", at_least: "At least" };

export interface ChartProps {
  view: OddsView;
  mode: Mode;
}

function Backdrop({ series: [own, pinned] }: Pick<OddsView, "series">) {
  const cut = (text: string) => (text.length > LONGEST_TITLE ? `${text.slice(0, LONGEST_TITLE - 1)}…` : text);
  const titled = ({ success, summary }: Series) => cut(`${percent(success)}: ${summary}`);
  return (
    <g class="for-picture">
      <rect y={-TITLE} width={WIDTH} height={TITLE + HEIGHT} fill={COLOURS.card} />
      <text x={WIDTH / 2} y={pinned ? -24 : -16} font-size="10" fill={COLOURS.won}>
        {own && titled(own)}
      </text>
      {pinned && (
        <text x={WIDTH / 2} y="-10" font-size="10" fill={COLOURS.pin}>
          {cut(`Outlined, ${titled(pinned)}`)}
        </text>
      )}
    </g>
  );
}

export function Chart({ view, mode }: ChartProps) {
  const { outcomes, needs, measure } = view;
  const [own, pinned] = [view.series[0]?.[mode] ?? [], view.series[1]?.[mode]];
  const slot = (WIDTH - 2 * MARGIN) / outcomes.length;
  const width = slot * (pinned ? 0.42 : 0.8);
  const tallest = Math.max(...own, ...(pinned ?? []));
  const left = (index: number) => MARGIN + index * slot;
  const every = [1, 2, 5, 10].find((step) => outcomes.length / step <= MAX_LABELS) ?? 20;
  const roomy = outcomes.length * (pinned ? 2 : 1) <= MAX_FIGURES;

  function bar(chances: number[], index: number, offset: number, kind: "won" | "lost" | "pin") {
    const [chance, x] = [chances[index] ?? 0, left(index + offset)];
    // In a crowd, the tallest bar alone gives the scale.
    const first = index === chances.indexOf(tallest) && (kind !== "pin" || !own.includes(tallest));
    const labelled = roomy ? !pinned || chance >= 0.005 : first;
    const height = chance && Math.max(1, ((BASE - TOP) * chance) / tallest);
    const paint = kind === "pin" ? { fill: "none", stroke: COLOURS.pin } : { fill: COLOURS[kind] };
    const middle = roomy ? x + width / 2 : Math.min(WIDTH - 16, Math.max(16, x + width / 2));
    return (
      <>
        <rect
          class={kind}
          x={x}
          y={BASE - height}
          width={width}
          height={height}
          rx={Math.min(2, width / 4)}
          {...paint}
        />
        {labelled && (
          <text x={middle} y={BASE - height - 4} font-size={roomy && width < 18 ? 9 : 11} fill={COLOURS.text}>
            {percent(chance, 0).replace("%", "")}
          </text>
        )}
      </>
    );
  }

  const edge = outcomes.indexOf(needs);
  const nearRight = left(edge) > WIDTH - 70;
  return (
    <svg
      class="chart"
      data-chart
      role="img"
      aria-label={`Bar chart: the chance of each outcome. ${measure}, ${MODES[mode].toLowerCase()}.`}
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`0 ${-TITLE} ${WIDTH} ${TITLE + HEIGHT}`}
      font-family="system-ui, sans-serif"
      font-size="11"
      text-anchor="middle"
    >
      <Backdrop series={view.series} />
      {outcomes.map((outcome, index) => (
        <g key={outcome}>
          {bar(own, index, pinned ? 0.05 : 0.1, outcome >= needs ? "won" : "lost")}
          {pinned && bar(pinned, index, 0.52, "pin")}
          {outcome % every === 0 && (
            <text class="axis" x={left(index + 0.5)} y={BASE + 14} fill={COLOURS.muted}>
              {outcome}
            </text>
          )}
        </g>
      ))}
      <path class="rule" d={`M0 ${BASE + 0.5}H${WIDTH}`} stroke={COLOURS.lost} />
      {edge > 0 && (
        <>
          <path class="rule" d={`M${left(edge)} 2V${BASE}`} stroke={COLOURS.lost} stroke-dasharray="3 3" />
          <text
            class="axis"
            x={left(edge) + (nearRight ? -5 : 5)}
            y="11"
            text-anchor={nearRight ? "end" : "start"}
            fill={COLOURS.muted}
          >
            succeeds →
          </text>
        </>
      )}
      <text class="axis" x={WIDTH / 2} y={HEIGHT - 4} fill={COLOURS.muted}>
        {measure}, {MODES[mode].toLowerCase()} (% chance)
      </text>
    </svg>
  );
}
