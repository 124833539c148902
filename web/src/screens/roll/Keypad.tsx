/** Real dice: Python is shown the keys so far, and says what to ask for next. */

import { useSignal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import type { EntryProgress } from "../../../generated/protocol";
import { asSetUp, roll } from "../../model/pool/rolling";
import { query } from "../../model/table/store";
import { report } from "../../platform/notices";
import { DieFace } from "../../ui/Dice";
import { useOnce } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";

const KEYS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

export function Keypad({ onClose }: { onClose(): void }) {
  const [setUp] = useState(asSetUp);
  const progress = useSignal<EntryProgress | null>(null);
  const keys = useRef<number[]>([]);
  const turn = useRef<Promise<unknown>>(Promise.resolve());

  /** Keys are taken in turn, since whether one is wanted depends on the answer to the last. */
  function press(key: number | "back" | "start"): void {
    async function take() {
      if (typeof key === "number" && progress.peek()?.done) return;
      const next = key === "start" ? [] : key === "back" ? keys.current.slice(0, -1) : [...keys.current, key];
      const { request, roller, against } = setUp;
      const checks = progress.peek()?.checks ?? {};
      progress.value = await query("table.keypad", { request, roller, against, keys: next, checks });
      keys.current = next;
    }
    turn.current = turn.current.then(take).catch(report);
  }

  const score = useOnce(async () => {
    await turn.current;
    const { done, checks = {} } = progress.peek() ?? {};
    if (done) await roll({ ...setUp, entry: { keys: keys.current, checks } }).then(onClose, report);
  });

  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (/^\d$/.test(event.key)) press(Number(event.key));
      else if (event.key === "Backspace") press("back");
    }
    press("start");
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  const { done, prompt, throws = [] } = progress.value ?? {};
  const [scoreButton, thrown] = [useRef<HTMLButtonElement>(null), useRef<HTMLDivElement>(null)];
  useEffect(() => {
    if (done) scoreButton.current?.focus();
    thrown.current?.querySelector(".next")?.scrollIntoView({ block: "nearest" });
  }, [progress.value]);

  return (
    <Sheet title="Real dice" onClose={onClose}>
      <div class="thrown" ref={thrown}>
        {throws.map(({ title, faces, size }, row) => (
          <div key={row} role="img" aria-label={`${title}: ${faces.join(", ") || "none yet"}`}>
            <span class="muted fine">{title}</span>
            <div class="dice small">
              {Array.from({ length: size }, (_, index) => (
                <span key={index} class={index === faces.length ? "die next" : "die"}>
                  <DieFace face={faces[index]} effect={index < faces.length ? "nothing" : "left"} />
                </span>
              ))}
            </div>
          </div>
        ))}
      </div>
      <p class="prompt" role="status">
        {done ? "That’s all the dice." : (prompt ?? "The rules are still loading. Keys count already.")}
      </p>
      <div class="keys">
        {KEYS.map((key) => (
          <button key={key} type="button" aria-disabled={done} onClick={() => press(key)}>
            {key}
            {key === 0 && <small> ten</small>}
          </button>
        ))}
      </div>
      <div class="row fill">
        <button type="button" class="button" onClick={() => press("back")}>
          <Icon icon="back" /> Take back
        </button>
        <button type="button" class="button primary" ref={scoreButton} disabled={!done} onClick={score}>
          Score them
        </button>
      </div>
    </Sheet>
  );
}
