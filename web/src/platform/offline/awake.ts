/** Keeps the screen on while the player wants that. The browser lets go whenever the page is hidden. */
import { signal } from "@preact/signals";
import { storeName } from "../engine/assets";
import { siteFolder } from "../site";

const choiceName = () => storeName(siteFolder(), "awake");

export const canKeepAwake = () => "wakeLock" in navigator;
export const keepAwake = signal(false);
export const awakeRefused = signal(false);

let held: Promise<WakeLockSentinel | undefined> | undefined;

function applyChoice(): void {
  held?.then((lock) => lock?.release());
  held = undefined;
  awakeRefused.value = false;
  if (!canKeepAwake() || !keepAwake.value || document.hidden) return;
  held = navigator.wakeLock.request("screen").catch(() => {
    awakeRefused.value = true;
    return undefined;
  });
}

export function chooseAwake(wanted: boolean): void {
  keepAwake.value = wanted;
  applyChoice();
  try {
    localStorage.setItem(choiceName(), String(wanted));
  } catch {
    // The choice then lasts for this visit.
  }
}

export function resumeAwake(): void {
  try {
    keepAwake.value = localStorage.getItem(choiceName()) === "true";
  } catch {
    // With no storage there is no earlier choice.
  }
  applyChoice();
  document.addEventListener("visibilitychange", applyChoice);
  // Safari grants the lock only after a tap.
  document.addEventListener("click", () => awakeRefused.value && applyChoice(), { capture: true });
}
