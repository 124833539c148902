/** Which tables are live on this device, and how the one in use is doing. This much loads with every screen. */

import { computed, signal } from "@preact/signals";
import type { FeedLine, Gift } from "../../../generated/protocol";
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
/** The last few actions of other phones, newest first. */
export const feed = signal<FeedLine[]>([]);
/** A token that has just come to this phone's character. */
export const gift = signal<Gift | null>(null);

export function setPass(tableId: string, next: Pass): void {
  passes.value = { ...passes.peek(), [tableId]: next };
}
