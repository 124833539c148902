/** A question that follows the controls. Only its newest form is asked, and asking never starts Python. */
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { EngineLost, engine } from "../../platform/engine/client";

export interface Answered<Args, Answer> {
  args: Args;
  answer?: Answer;
  refusal?: string;
  /** False for the moment between a change and its answer. */
  fresh: boolean;
}

const ready = computed(() => engine.value.phase === "ready");

/** Asks for as long as anything reads the result. `question` gives null when there is nothing to ask. */
export function asking<Args, Answer>(
  ask: (args: Args) => Promise<Answer>,
  question: () => Args | null,
): ReadonlySignal<Answered<Args, Answer> | null> {
  const asked = computed(() => JSON.stringify(ready.value ? question() : null));
  let stop: (() => void) | undefined;
  let queue = Promise.resolve();

  async function answer(json: string): Promise<void> {
    if (json !== asked.peek()) return;
    try {
      const reply = await ask(JSON.parse(json));
      if (json === asked.peek()) last.value = { json, answer: reply };
    } catch (error) {
      // A lost engine's successor is asked again once it is ready.
      if (json === asked.peek() && !(error instanceof EngineLost))
        last.value = { json, refusal: (error as Error).message };
    }
  }

  const last = signal<{ json: string; answer?: Answer; refusal?: string } | null>(null, {
    watched() {
      stop = effect(() => {
        const json = asked.value;
        if (json !== "null") queue = queue.then(() => answer(json));
      });
    },
    unwatched: () => stop?.(),
  });
  return computed(() => {
    const known = last.value;
    if (!known || asked.value === "null") return null;
    return { ...known, args: JSON.parse(known.json), fresh: known.json === asked.value };
  });
}
