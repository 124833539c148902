/** The full app's storage: IndexedDB for tables, localStorage for settings, and a channel to the other tabs. */
import * as tables from "./database";
import { reread } from "./remembered";
import { setStorage } from "./storage";

const PREFIX = "handful.1.";

export function startBrowserStorage(): void {
  const tabs = new BroadcastChannel("handful-tables");
  setStorage({
    tables,
    settings: {
      read: (name) => localStorage.getItem(PREFIX + name),
      write: (name, text) => localStorage.setItem(PREFIX + name, text),
    },
    tellOtherTabs: (message) => tabs.postMessage(message),
    onOtherTab: (listener) => tabs.addEventListener("message", ({ data }) => listener(data)),
    persist: async () => (await navigator.storage?.persist?.().catch(() => false)) ?? false,
  });
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && reread(key.slice(PREFIX.length)));
}
