/** Which tables are live on this device, and how the one in use is doing. This much loads with every screen. */

import { computed, signal } from "@preact/signals";
import type { Gift, Joined } from "../../../generated/protocol";
import { remembered } from "../../platform/storage/remembered";
import { table } from "../table/store";

export interface Access {
  broker: string;
  login: string;
  password: string;
}

/** This device's way into one live table. It is kept after stopping, so that an older key is still known for one. */
export interface Pass extends Access {
  key: string;
  serial: number;
  on: boolean;
  /** When the player last asked to log in again. Any change to a pass makes a new connection. */
  retried?: number;
  /** Another phone took the table to a new key, which this one hasn't been given. */
  moved?: boolean;
}

export interface Status {
  phase: "live" | "catching up" | "offline";
  /** This phone's actions that haven't reached the broker. */
  waiting: number;
  /** Why it is offline. */
  cause?: string;
  /** Something that waiting won't mend. */
  problem?: string;
  wantsLogin?: boolean;
  /** It is live, but no other phone has ever been heard under this key. */
  alone?: boolean;
}

export const passes = remembered<Record<string, Pass>>("live", {});
/** The pass of the table in use. A damaged one is as good as none. */
export const pass = computed(() => {
  const held = passes.value[table.value.id];
  return typeof held?.broker === "string" && typeof held.key === "string" ? held : undefined;
});

export const STARTING: Status = { phase: "catching up", waiting: 0 };
export const status = signal(STARTING);
/** While this holds, a gift reaches the other phones by itself. */
export const isLive = computed(() => status.value.phase === "live");
/** A token that has just come to this phone's character. */
export const gift = signal<Gift | null>(null);

/** The other phones that have joined, each with its character. One on the first release isn't among them. */
export const joined = signal<Joined[]>([]);
/** The tables whose first key was made here, and under which no other phone has been heard yet. */
export const unshared = remembered<string[]>("live-unshared", []);

export function setUnshared(tableId: string, is: boolean): void {
  const others = unshared.peek().filter((id) => id !== tableId);
  if (is !== unshared.peek().includes(tableId)) unshared.value = is ? [...others, tableId] : others;
}

export function heardFrom(tableId: string, phones: Joined[]): void {
  setUnshared(tableId, false);
  if (JSON.stringify(phones) !== JSON.stringify(joined.peek())) joined.value = phones;
}

export function setPass(tableId: string, next: Pass): void {
  passes.value = { ...passes.peek(), [tableId]: next };
}

/** With `key`, only a pass that still has that key is changed. */
export function amendPass(tableId: string, change: Partial<Pass>, key?: string): void {
  const old = passes.peek()[tableId];
  if (old && old.key === (key ?? old.key)) setPass(tableId, { ...old, ...change });
}
