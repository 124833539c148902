/** One field that reads a typed roll. The reading stands above it, where a phone's keyboard can't cover it. */
import { signal, useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { asking } from "../../model/odds/asking";
import { against, house, pool, roller, tokensInRoll } from "../../model/pool/current";
import { tokenName } from "../../model/table/people";
import { table } from "../../model/table/store";
import { call, engine } from "../../platform/engine/client";
import { report } from "../../platform/notices";
import { Chip } from "../../ui/Chip";
import { Form } from "../../ui/Form";
import { Sheet } from "../../ui/Sheet";
import { apply, verbFor } from "./applying";
import { Unread } from "./Unread";
import "./typed.css";

const PAUSE_MS = 900;
const EXAMPLES = {
  dungeon: ["6 vs 4", "3+3-1 fortune 2", "10, 7, 4", "6d10>=6f=1!"],
  story: ["4 hard", "4 tn 2 adv 1", "1, 5, 7, 0"],
};

/** It outlasts the sheet, so that closing that by accident loses nothing. */
const text = signal("");

const question = () => ({
  text: text.value,
  rules: pool.value.rules,
  houses: { ...table.value.settings.house, [pool.value.rules]: house.value },
  roller: roller.value,
  against: against.value,
});
const read = asking("typed.read", question);

function Examples({ onPick }: { onPick(example: string): void }) {
  const { rules } = pool.value;
  const known = roller.value?.rolls[rules][0]?.label.toLowerCase();
  return (
    <>
      <p class="muted">A pool, the faces you threw, or a roll from another roller. For example:</p>
      <div class="chips">
        {[...(known ? [known] : []), ...EXAMPLES[rules]].map((example) => (
          <Chip key={example} onClick={() => onPick(example)}>
            {example}
          </Chip>
        ))}
      </div>
    </>
  );
}

function InWords({ reading }: { reading: string }) {
  const stop = reading.indexOf(". ") + 1;
  const tokens = tokensInRoll.value.map(({ token }) => tokenName(token));
  return (
    <p data-testid="reading">
      <b>{reading.slice(0, stop)}</b>
      <span class="muted fine">{reading.slice(stop)}</span>
      {tokens.length > 0 && <span class="fine"> From the bank, as well: {tokens.join(", ")}.</span>}
    </p>
  );
}

export default function TypedRoll({ onClose }: { onClose(): void }) {
  const input = useRef<HTMLInputElement>(null);
  // Half-typed text is not yet a mistake, so a problem becomes an alert only after a pause, or on Enter.
  const settledOn = useSignal<string | null>(null);
  useEffect(() => input.current?.select(), []);
  useEffect(() => {
    const pause = setTimeout(() => (settledOn.value = text.peek()), PAUSE_MS);
    return () => clearTimeout(pause);
  }, [text.value]);

  function rewrite(next: string): void {
    text.value = next;
    input.current?.focus();
  }

  async function submit(): Promise<void> {
    settledOn.value = text.peek();
    if (engine.peek().phase !== "ready") return;
    try {
      // Enter may come before the answer to the last key.
      const now = await call("typed.read", question());
      if ("problem" in now) return;
      await apply(now);
      onClose();
    } catch (error) {
      report(error);
    }
  }

  const [answer, about] = [read.value?.answer, read.value?.args.text ?? ""];
  const blank = !text.value.trim();
  const reading = !blank && answer && "reading" in answer ? answer : undefined;
  const problem = !blank && about.trim() && answer && "problem" in answer ? answer.problem : undefined;
  return (
    <Sheet title="Type a roll" onClose={onClose}>
      <div class="typed-reading stack" id="typed-reading">
        {blank && <Examples onPick={rewrite} />}
        <div role="status">
          {reading && <InWords reading={reading.reading} />}
          {!blank && !read.value && <p class="muted">It will be read as soon as the rules have loaded.</p>}
        </div>
        {problem && <Unread text={about} problem={problem} settled={settledOn.value === about} onPick={rewrite} />}
      </div>
      <Form onSubmit={submit}>
        <input
          ref={input}
          class="input"
          type="text"
          aria-label="Typed roll"
          aria-describedby="typed-reading"
          aria-invalid={Boolean(problem)}
          autofocus
          autoComplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          enterKeyHint="go"
          value={text.value}
          onInput={(event) => (text.value = event.currentTarget.value)}
        />
        <button type="submit" class="button primary" aria-disabled={!reading}>
          {verbFor(reading?.request.op ?? "roll")}
        </button>
      </Form>
    </Sheet>
  );
}
