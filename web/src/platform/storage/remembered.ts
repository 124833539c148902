/** Small things that this device remembers. If storage refuses one, it lasts as long as the page. */
import { type Signal, signal } from "@preact/signals";
import { storage } from "./storage";

export type Remembered<T> = Pick<Signal<T>, "value" | "peek">;

const unstored = new Map<string, unknown>();
const rereaders = new Map<string, () => void>();

const kindOf = (value: unknown) => Object.prototype.toString.call(value);

export function recall<T>(name: string, otherwise: T): T {
  if (unstored.has(name)) return unstored.get(name) as T;
  try {
    const value = JSON.parse(storage.settings.read(name) ?? "null");
    return kindOf(value) === kindOf(otherwise) ? value : otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(name: string, value: unknown): void {
  try {
    storage.settings.write(name, JSON.stringify(value));
    unstored.delete(name);
  } catch {
    // The table's own storage already warns when the browser keeps nothing.
    unstored.set(name, value);
  }
}

/** A signal that outlasts the page, and that other tabs follow. Storage is not read until the signal is. */
export function remembered<T>(name: string, otherwise: T): Remembered<T> {
  let loaded: Signal<T> | undefined;
  function load(): Signal<T> {
    if (!loaded) rereaders.set(name, () => (load().value = recall(name, otherwise)));
    loaded ??= signal(recall(name, otherwise));
    return loaded;
  }
  return {
    peek: () => load().peek(),
    get value() {
      return load().value;
    },
    set value(next) {
      remember(name, next);
      load().value = next;
    },
  };
}

/** Another tab has changed this setting. */
export const reread = (name: string) => rereaders.get(name)?.();
