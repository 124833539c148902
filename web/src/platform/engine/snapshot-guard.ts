/**
 * Decides whether this device may use snapshots. One bad restore ends them for good.
 *
 * A crashed tab can report nothing, so a note is written before the risky work and removed after it. Whoever finds
 * the note, and no living tab holding the lock that goes with it, knows that the work never finished.
 */

import { siteFolder } from "../site";
import { storeName } from "./assets";
import { workerFingerprint } from "./thread";

const noteName = () => storeName(siteFolder(), "snapshots");
const OFF = "off";
/** Making a snapshot takes long enough for a phone to discard the tab for reasons of its own, so it gets three tries. */
const STRIKES = { restore: 3, make: 1 };
const MAX_STRIKES = 3;

export interface Attempt {
  /** The work ended without harm. */
  finish(): void;
}

/** The name of the snapshot that fits this build and browser, or undefined if none may be used. */
export function snapshotName(): string | undefined {
  try {
    const possible = isSecureContext && navigator.locks && caches;
    return possible && localStorage.getItem(noteName()) !== OFF
      ? `${workerFingerprint()} ${navigator.userAgent}`
      : undefined;
  } catch {
    return undefined;
  }
}

export function stopUsingSnapshots(): void {
  try {
    localStorage.setItem(noteName(), OFF);
  } catch {
    // A device that cannot write this cannot write the note either, and so begins no attempt.
  }
  caches.delete(storeName(siteFolder(), "snapshot")).catch(() => {});
}

/** Undefined if snapshots are off, or another tab is in the middle of its own attempt. */
export function beginAttempt(work: keyof typeof STRIKES): Promise<Attempt | undefined> {
  return new Promise((resolve) => {
    const holdLock = (lock: Lock | null) => {
      const strikes = Number(localStorage.getItem(noteName())) || 0;
      if (lock && strikes >= MAX_STRIKES) stopUsingSnapshots();
      if (!lock || !snapshotName()) return resolve(undefined);
      localStorage.setItem(noteName(), String(strikes + STRIKES[work]));
      return new Promise<void>((release) => {
        let finished = false;
        function finish() {
          if (!finished && localStorage.getItem(noteName()) !== OFF) localStorage.removeItem(noteName());
          finished = true;
          removeEventListener("pagehide", finish);
          release();
        }
        // Closing or reloading the page in mid-attempt is no crash.
        addEventListener("pagehide", finish);
        resolve({ finish });
      });
    };
    navigator.locks.request(noteName(), { ifAvailable: true }, holdLock).catch(() => resolve(undefined));
  });
}
