import { type Signal, signal } from "@preact/signals";

const drafts = new Map<string, Signal<string>>();

/** Text that outlasts its form, so that a stray tap or Back loses none of it. Empty it once it has been used. */
export function draftOf(name: string): Signal<string> {
  const draft = drafts.get(name) ?? signal("");
  drafts.set(name, draft);
  return draft;
}
