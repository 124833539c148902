/** Text that couldn't be read: the part at fault, why, and what may have been meant. */
import type { Choice, Problem } from "../../../generated/protocol";

interface Props {
  text: string;
  problem: Problem;
  settled: boolean;
  onPick(text: string): void;
}

const CONTEXT = 24;

export function Unread({ text, problem: { message, start = 0, end = 0, choices = [] }, settled, onPick }: Props) {
  const part = (from: number, to: number) => [...text].slice(Math.max(0, from), to).join("");
  return (
    <>
      <div key={String(settled)} class={settled ? "unread settled" : "unread"} role={settled ? "alert" : undefined}>
        {end > start && (
          <p class="typed-text">
            {start > CONTEXT && "…"}
            {part(start - CONTEXT, start)}
            <mark>{part(start, Math.min(end, start + 2 * CONTEXT))}</mark>
            {part(end, end + CONTEXT)}
          </p>
        )}
        <p>{message}</p>
      </div>
      <Readings choices={choices} onPick={onPick} />
    </>
  );
}

export function Readings({ choices, onPick }: { choices: readonly Choice[]; onPick(text: string): void }) {
  return choices.map((choice) => (
    <button key={choice.text} type="button" class="button typed-choice" onClick={() => onPick(choice.text)}>
      <span>{choice.words}</span> {choice.reading && <small class="muted">{choice.reading.split(". ")[0]}</small>}
    </button>
  ));
}
