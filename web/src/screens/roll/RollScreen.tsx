import { useSignal } from "@preact/signals";
import { Controls } from "../../features/pool/Controls";
import { chance } from "../../model/odds/chance";
import { pool, request, setPool } from "../../model/pool/current";
import { type CountName, countOf, poolInWords, poolProblem } from "../../model/pool/pool";
import { tapRoll } from "../../model/pool/rolling";
import { Icon } from "../../ui/Icon";
import { lazy } from "../../ui/lazy";
import { useShortcuts } from "../../ui/shortcuts";
import { CharacterChips } from "./CharacterChips";
import { Keypad } from "./Keypad";
import { Outcome } from "./Outcome";
import "./roll.css";

const TypedRoll = lazy(() => import("../../features/typed/TypedRoll"));

const KEYS = { R: "roll", "+ −": "dice", T: "type", K: "real dice", U: "undo", "1–6": "screens" };

function addDice(count: number): void {
  const now = pool.peek();
  const name: CountName = now.dice !== undefined ? "dice" : now.rules === "story" ? "gear" : "other";
  const change = { [name]: countOf(now, name) + count };
  if (!poolProblem({ ...now, ...change })) setPool(change);
}

export function RollScreen() {
  const sheet = useSignal<"typed" | "keypad" | null>(null);
  const open = (which: typeof sheet.value) => () => (sheet.value = which);
  useShortcuts({ r: tapRoll, t: open("typed"), k: open("keypad"), "+": () => addDice(1), "-": () => addDice(-1) });
  return (
    <div class="roll-screen">
      <Outcome />
      <section class="roll-controls" aria-label="Pool">
        <CharacterChips />
        <Controls />
      </section>
      <div class="roll-bar">
        <button type="button" class="tool" onClick={open("typed")}>
          <Icon icon="type" />
          Type
        </button>
        <button type="button" class="tool" onClick={open("keypad")}>
          <Icon icon="die" />
          Real dice
        </button>
        <button type="button" class="roll-button" onClick={tapRoll}>
          <b>Roll</b>{" "}
          <span>
            <span>{poolInWords(request.value)}</span> {chance.value && <b data-testid="chance">{chance.value}</b>}
          </span>
        </button>
      </div>
      <p class="shortcuts muted">
        {Object.entries(KEYS).map(([keys, action]) => (
          <span key={keys}>
            <kbd>{keys}</kbd> {action}
          </span>
        ))}
      </p>
      {sheet.value === "typed" && <TypedRoll onClose={open(null)} />}
      {sheet.value === "keypad" && <Keypad onClose={open(null)} />}
    </div>
  );
}
