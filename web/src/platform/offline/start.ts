/** Offline use, updates, installing and the wake lock: all that belongs to the device and not to a table. */
import { effect } from "@preact/signals";
import { engine } from "../engine/client";
import { resumeAwake } from "./awake";
import { listenForInstall } from "./install";
import { lookForUpdate, offline, saveForOffline } from "./releases";

export function startOffline(): void {
  listenForInstall();
  resumeAwake();
  document.addEventListener("visibilitychange", lookForUpdate);
  addEventListener("online", () => offline.value === "incomplete" && saveForOffline());
  // The engine goes first: it has the line to itself, and leaves the runtime in the cache for the service worker.
  // A failed start counts too, since a newer release may be the cure.
  effect(() => {
    if (engine.value.phase !== "loading" && offline.peek() !== "ready") void saveForOffline();
  });
}
