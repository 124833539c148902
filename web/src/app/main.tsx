import "../ui/styles/theme.css";
import "../ui/styles/layout.css";
import "../ui/styles/controls.css";
import "../ui/styles/dice.css";
import { render } from "preact";
import { startLive } from "../model/live/start";
import { followPool } from "../model/pool/follow";
import { openTable } from "../model/table/store";
import { startEngine } from "../platform/engine/client";
import { startOffline } from "../platform/offline/start";
import { embedded, hasPool, route } from "../platform/route";
import { App } from "./App";

if (embedded) {
  // Ten embeds on a wiki page stay light until one is touched.
  for (const touch of ["pointerdown", "keydown"]) addEventListener(touch, startEngine, { once: true });
  if (!hasPool(route.peek().screen)) startEngine();
} else {
  startEngine();
  openTable();
  startOffline();
  startLive();
}
followPool();
render(<App />, document.getElementById("app") as HTMLElement);
