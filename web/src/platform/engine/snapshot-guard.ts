/**
 * Decides whether this device may use snapshots. One bad restore ends them for good.
 *
 * A crashed tab can report nothing, so a note is written before the risky work and removed after it. Whoever finds
 * the note, and no living tab holding the lock that goes with it, knows that the work never finished.
 */
import { storeName } from "./assets";
import { BUILD, SITE } from "./thread";

const NOTE = storeName(SITE, "snapshots");
const OFF = "off";
/** Making a snapshot takes long enough for a phone to discard the tab for reasons of its own, so it gets three tries. */
const STRIKES = { restore: 3, make: 1 };
const MOST_STRIKES = 3;

export interface Attempt {
  /** The work ended without harm. */
  finish(): void;
}

/** The name of the snapshot that fits this build and browser, or undefined if none may be used. */
export function snapshotName(): string | undefined {
  try {
    const possible = isSecureContext && navigator.locks && caches;
    return possible && localStorage.getItem(NOTE) !== OFF ? `${BUILD} ${navigator.userAgent}` : undefined;
  } catch {
    return undefined;
  }
}

export function stopUsingSnapshots(): void {
  try {
    localStorage.setItem(NOTE, OFF);
  } catch {
    // A device that cannot write this cannot write the note either, and so begins no attempt.
  }
  caches.delete(storeName(SITE, "snapshot")).catch(() => {});
}

/** Undefined if snapshots are off, or another tab is in the middle of its own attempt. */
export function beginAttempt(work: keyof typeof STRIKES): Promise<Attempt | undefined> {
  return new Promise((resolve) => {
    const holdLock = (lock: Lock | null) => {
      const strikes = Number(localStorage.getItem(NOTE)) || 0;
      if (lock && strikes >= MOST_STRIKES) stopUsingSnapshots();
      if (!lock || !snapshotName()) return resolve(undefined);
      localStorage.setItem(NOTE, String(strikes + STRIKES[work]));
      return new Promise<void>((release) => {
        let finished = false;
        function finish() {
          if (!finished && localStorage.getItem(NOTE) !== OFF) localStorage.removeItem(NOTE);
          finished = true;
          removeEventListener("pagehide", finish);
          release();
        }
        // Closing or reloading the page in mid-attempt is no crash.
        addEventListener("pagehide", finish);
        resolve({ finish });
      });
    };
    navigator.locks.request(NOTE, { ifAvailable: true }, holdLock).catch(() => resolve(undefined));
  });
}
