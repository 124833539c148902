/** All that the page and its worker say to each other. Requests and replies cross as JSON text. */

import type { Unread, Wire } from "./wire";

interface Device {
  /** The address of the site's folder. */
  site: string;
  /** The page's `navigator.maxTouchPoints`, which a worker lacks. */
  touchPoints: number;
}

export interface Start extends Device {
  kind: "start";
  /** Go past the browser's HTTP cache, which may hold the copy that failed last time. */
  refetch: boolean;
  /** The name of the one snapshot that fits this build and browser, if snapshots are allowed. */
  snapshot: string | undefined;
}

export type ToWorker =
  | Start
  | ({ kind: "make-snapshot"; snapshot: string } & Device)
  | { kind: "may-restore"; allowed: boolean }
  | ({ kind: "call"; id: number; op: string } & Wire<Unread>);

/** How Python was started: from a snapshot, from the stored wheel, or by micropip from a downloaded one. */
export type Boot = "snapshot" | "stored" | "installed";

export type FromWorker =
  | { kind: "progress"; loaded: number; total: number }
  | { kind: "found-snapshot" }
  | { kind: "ready"; boot: Boot }
  | { kind: "snapshot-made" }
  | { kind: "heard"; id: number }
  | ({ kind: "reply"; id: number } & Wire)
  | { kind: "failed"; message: string };

/** A reason for not starting that is already in a player's words. */
export class StartFailure extends Error {}

export function inPlainWords(error: unknown): string {
  if (error instanceof StartFailure) return error.message;
  // A Python traceback ends with its cause.
  const cause = String(error instanceof Error ? error.message : error)
    .trim()
    .split("\n")
    .at(-1);
  return `The rules couldn’t start in this browser (${cause?.slice(0, 160)}).`;
}
