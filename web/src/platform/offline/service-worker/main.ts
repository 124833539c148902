/**
 * Serves one release from the device. A new release installs whole or not at all, and then waits until a player
 * asks for it or every tab has closed. Addresses that are not Handful's own are left alone.
 */
import type { Report, ToServiceWorker } from "../messages";
import { dropOtherReleases, fill, release, SITE, storedFile, storedPage } from "./store";

declare const self: ServiceWorkerGlobalScope;

/** Old files may go once no tab can be running them and no newer release is on its way in. */
async function isAlone(): Promise<boolean> {
  const tabs = await self.clients.matchAll({ type: "window" });
  return tabs.length <= 1 && !self.registration.installing && !self.registration.waiting;
}

async function check(pageRelease: string): Promise<Report> {
  try {
    await fill();
    if (pageRelease === release.id && (await isAlone())) await dropOtherReleases();
    return { release: release.id, whole: true };
  } catch {
    return { release: release.id, whole: false };
  }
}

self.addEventListener("install", (event) => event.waitUntil(fill()));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const message: ToServiceWorker = event.data;
  if (message.kind === "take-over") event.waitUntil(self.skipWaiting());
  if (message.kind === "check") {
    event.waitUntil(check(message.release).then((report) => event.ports[0]?.postMessage(report)));
  }
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || !(origin + pathname).startsWith(SITE)) return;
  const path = (origin + pathname).slice(SITE.length);
  const serve = (stored: Promise<Response | undefined>) =>
    event.respondWith(stored.catch(() => undefined).then((response) => response ?? fetch(request)));

  if (path === "" || path === "index.html") serve(storedPage());
  else if (path.startsWith("app/") || release.app.some((asset) => asset.path === path)) serve(storedFile(path));
});
