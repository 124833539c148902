import type { ComponentChildren } from "preact";

const MAX_ROWS = 12;
/** How many of the smallest dice cross the narrowest tray. */
const SMALLEST = { plain: { px: 30, across: 9 }, tappable: { px: 44, across: 6 } };

/** Takes the tray's spare room, and makes `count` dice as large as fit in it. */
export function DiceArea({
  count,
  tappable,
  children,
}: {
  count: number;
  tappable?: boolean;
  children: ComponentChildren;
}) {
  const { px, across } = SMALLEST[tappable ? "tappable" : "plain"];
  const inRows = Array.from({ length: Math.min(count, MAX_ROWS) }, (_, index) => index + 1).map(
    (rows) => `min(99cqw / ${Math.ceil(count / rows)}, 100cqh / ${rows})`,
  );
  const style = {
    "--fits": `max(${[`${px}px`, ...inRows].join(", ")})`,
    minHeight: `${Math.max(44, px * Math.ceil(count / across))}px`,
  };
  return (
    <div class="dice-area" style={style}>
      <div>{children}</div>
    </div>
  );
}
