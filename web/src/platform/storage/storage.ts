/**
 * Where tables and small settings are kept. It is memory unless the full app chooses the browser's storage as it
 * starts, so an embed can neither read the device's tables nor leave anything behind.
 */
import type * as database from "./database";
import { inMemory } from "./memory";

export type TabMessage = { wrote?: string; switched?: string };

export interface Storage {
  tables: Omit<typeof database, "isSetAside" | "DAYS_KEPT">;
  /** Either may throw, since a browser can block its storage or run out of it. */
  settings: { read(name: string): string | null; write(name: string, text: string): void };
  tellOtherTabs(message: TabMessage): void;
  onOtherTab(listener: (message: TabMessage) => void): void;
  /** Whether the data is now safe from being cleared. */
  persist(): Promise<boolean>;
}

export let storage: Storage = inMemory();

export function setStorage(chosen: Storage): void {
  storage = chosen;
}
