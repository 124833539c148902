import { go, isAlone, route } from "../../platform/route";

/** Goes between Roll and Odds with the choices as they are. An embed stays one. */
export function showScreen(screen: "roll" | "odds"): void {
  const { screen: current, fields } = route.peek();
  const frame = new URLSearchParams([...fields].filter(([name]) => name === "embed" || name === "theme"));
  if (screen !== current) go(isAlone() ? `#/${screen}?${frame}` : `#/${screen}`);
}
