/** Small things that this device remembers in localStorage. Without it, they last as long as the page. */
import { type Signal, signal } from "@preact/signals";
import { embedded } from "../route";

const PREFIX = "handful.1.";

const unstored = new Map<string, unknown>();

const kindOf = (value: unknown) => Object.prototype.toString.call(value);

export function recall<T>(name: string, otherwise: T): T {
  if (unstored.has(name)) return unstored.get(name) as T;
  try {
    const value = embedded ? null : JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
    return kindOf(value) === kindOf(otherwise) ? value : otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(name: string, value: unknown): void {
  unstored.set(name, value);
  if (embedded) return;
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unstored.delete(name);
  } catch {
    // These are conveniences. The table's own storage says so when the browser keeps nothing.
  }
}

/** A signal that outlasts the page, and that other tabs follow. */
export function remembered<T>(name: string, otherwise: T): Signal<T> {
  let stored = recall(name, otherwise);
  const kept = signal(stored);
  kept.subscribe((value) => {
    if (value === stored) return;
    stored = value;
    remember(name, value);
  });
  addEventListener("storage", ({ key }) => {
    if (key !== PREFIX + name) return;
    stored = recall(name, otherwise);
    kept.value = stored;
  });
  return kept;
}
