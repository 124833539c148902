/** A question that follows the controls. Only its newest form is answered, and asking never starts Python. */
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { type ArgsOf, EngineLost, engine, newest, type Op, type ReplyOf } from "../../platform/engine/client";

export interface Answered<Args, Answer> {
  args: Args;
  answer?: Answer;
  refusal?: string;
  /** False for the moment between a change and its answer. */
  fresh: boolean;
}

const ready = computed(() => engine.value.phase === "ready");

/** Asks for as long as anything reads the result. `question` gives null when there is nothing to ask. */
export function asking<Name extends Op>(
  op: Name,
  question: () => ArgsOf<Name> | null,
): ReadonlySignal<Answered<ArgsOf<Name>, ReplyOf<Name>> | null> {
  const ask = newest(op);
  const asked = computed(() => JSON.stringify(ready.value ? question() : null));
  let stop: (() => void) | undefined;
  const last = signal<{ json: string; answer?: ReplyOf<Name>; refusal?: string } | null>(null, {
    watched() {
      stop = effect(() => {
        const json = asked.value;
        if (json === "null") return;
        ask(JSON.parse(json)).then(
          (answer) => {
            if (answer !== undefined) last.value = { json, answer };
          },
          (error) => {
            // A lost engine's successor is asked again once it is ready.
            if (!(error instanceof EngineLost)) last.value = { json, refusal: error.message };
          },
        );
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
