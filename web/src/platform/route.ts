/** Which screen the address names. */
import { signal } from "@preact/signals";
import { tidyFragment } from "./tidy";

const SCREENS = ["roll", "odds", "bank", "log", "table", "rules", "open", "live"] as const;
export type Screen = (typeof SCREENS)[number];

/** The screens on which a pool is set up, and kept in the address. */
export const hasPool = (screen: Screen) => screen === "roll" || screen === "odds";

export interface Route {
  screen: Screen;
  fields: URLSearchParams;
}

/** Whatever names no screen goes to "open", which mends a mangled link or says what is wrong with it. */
function readRoute(): Route {
  const [, path = "", query = ""] = /^#?\/?([^?]*)\??(.*)$/s.exec(tidyFragment(location.hash)) ?? [];
  const name = path.split("/")[0]?.toLowerCase() || "roll";
  return { screen: SCREENS.find((screen) => screen === name) ?? "open", fields: new URLSearchParams(query) };
}

/** It changes when the user goes somewhere, not when the page notes the pool in the address. */
export const route = signal(readRoute());

const isAlone = ({ fields }: Route) => fields.get("embed") === "1";
/** The Log and Table screens have nothing to show but this device's table. */
const isEmbed = (at: Route) => isAlone(at) && at.screen !== "log" && at.screen !== "table";

/** One screen is shown without the rest of the app. */
export const alone = isAlone(route.value);
/** And it belongs to no table: nothing is read from the device, or saved. */
export const embedded = isEmbed(route.value);

addEventListener("hashchange", () => {
  route.value = readRoute();
  if (isAlone(route.value) !== alone || isEmbed(route.value) !== embedded) location.reload();
});

export function go(fragment: string): void {
  if (location.hash === fragment) route.value = readRoute();
  else location.hash = fragment;
}
