/** What surrounds a screen in someone else's page: its theme, its height for the parent, and the way to the full app. */
import "./embed.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { poolFragment } from "../model/pool/address";
import { label, linkHouse, pool } from "../model/pool/current";
import { unembedded } from "../platform/mend";
import { hasPool, inEmbed, route } from "../platform/route";

export function EmbedFrame({ children }: { children: ComponentChildren }) {
  const frame = useRef<HTMLDivElement>(null);
  const { screen, fields } = route.value;
  const theme = fields.get("theme") ?? "";
  const rolling = hasPool(screen);

  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const watch = new ResizeObserver(() => {
      parent.postMessage({ type: "handful:height", height: Math.ceil(element.getBoundingClientRect().height) }, "*");
    });
    watch.observe(element);
    return () => watch.disconnect();
  }, []);

  const fullApp = rolling
    ? poolFragment(screen, pool.value, { label: label.value, ...linkHouse.value })
    : unembedded(location.hash);
  return (
    <div class="embed" ref={frame}>
      <header class="unseen">
        <h1>Handful</h1>
      </header>
      {screen === "bank" ? (
        <main class="card">This bank has no table in its link. Make one with “Share or embed” in Handful’s Bank.</main>
      ) : (
        children
      )}
      <footer class="embed-foot">
        <span class="muted">{inEmbed() ? (rolling ? "Nothing is saved here" : "Read-only") : "On this device"}</span>
        <a href={fullApp} target="_blank" rel="noopener">
          Open Handful
        </a>
      </footer>
    </div>
  );
}
