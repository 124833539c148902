import type { LogEntry } from "../../../generated/protocol";
import { capitalized } from "../../model/words";
import { Dice } from "../../ui/Dice";
import { IconButton } from "../../ui/Icon";

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

export function Entry({ entry, onToggleUndo }: { entry: LogEntry; onToggleUndo(): void }) {
  const { roll, undone, text } = entry;
  const marks = [...(roll?.marks ?? []), ...(entry.mark ? [entry.mark] : [])];
  const facts = [TIME.format(entry.at * 1000), entry.private && "private", undone && "undone"].filter(Boolean);
  return (
    <li class={undone ? "entry undone" : "entry"} data-testid={roll ? "log-roll" : undefined}>
      <div>
        <p>
          <span class={undone ? "struck" : entry.play ? "" : "muted"}>{text}</span>{" "}
          <small class="muted">{facts.join(" · ")}</small>
        </p>
        {roll && (
          <>
            <p class={undone ? "struck" : ""}>
              <b class={roll.success && !undone ? "won" : ""}>{roll.verdict}</b>{" "}
              <span class="entry-sum muted fine">
                {[roll.arithmetic, roll.consequences].filter(Boolean).join(". ")}
              </span>
            </p>
            <div class="entry-dice">
              <Dice small dice={roll.detail} label="Dice" />
              {roll.against_detail?.length ? (
                <>
                  <span class="muted fine">against</span>
                  <Dice small dice={roll.against_detail} label="Their dice" />
                </>
              ) : null}
            </div>
            {roll.tokens.length > 0 && <p class="muted fine">With {roll.tokens.join(", ")}</p>}
          </>
        )}
        {entry.notes.map((note, index) => (
          <p key={index} class="muted fine">
            {note}
          </p>
        ))}
        {marks.map((mark) => (
          <p key={mark} class="bad fine">
            {capitalized(mark)}
          </p>
        ))}
      </div>
      <IconButton
        icon={undone ? "redo" : "undo"}
        label={`${undone ? "Redo" : "Undo"}: ${text}`}
        onClick={onToggleUndo}
      />
    </li>
  );
}
