/** An embed's last line. It stays in view, so it can also say that the frame is too short for what it holds. */
import { useLayoutEffect, useState } from "preact/hooks";
import { go, inEmbed, route, routeOf } from "../platform/route";
import { Copyable } from "../ui/Copyable";

const SLACK_PX = 8;

function useMoreBelow(): boolean {
  const [more, setMore] = useState(false);
  useLayoutEffect(() => {
    const embed = document.querySelector(".embed") as HTMLElement;
    const look = () => setMore(embed.getBoundingClientRect().bottom > innerHeight + SLACK_PX);
    const watch = new ResizeObserver(look);
    watch.observe(embed);
    addEventListener("scroll", look, true);
    addEventListener("resize", look);
    return () => {
      watch.disconnect();
      removeEventListener("scroll", look, true);
      removeEventListener("resize", look);
    };
  }, []);
  return more;
}

/** The odds that the reader left in order to roll. An embed has no tabs, and Back belongs to the page around it. */
function useOddsLeft(): string | undefined {
  const [fragment, setFragment] = useState<string>();
  useLayoutEffect(() => {
    function note({ oldURL }: HashChangeEvent) {
      const { hash } = new URL(oldURL);
      if (routeOf(hash).screen === "odds") setFragment(hash);
    }
    addEventListener("hashchange", note);
    return () => removeEventListener("hashchange", note);
  }, []);
  return route.value.screen === "odds" ? undefined : fragment;
}

/** `fullApp` is the fragment that shows the same thing there. */
export function EmbedFooter({ fullApp, rolls }: { fullApp: string; rolls: boolean }) {
  const [blocked, setBlocked] = useState(false);
  const [more, odds] = [useMoreBelow(), useOddsLeft()];
  const address = new URL(fullApp, location.href).href;

  // A sandbox drops a link's new tab in silence, whereas window.open says so.
  function open(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    setBlocked(window.open(address, "_blank") === null);
  }

  const note = inEmbed() ? (rolls ? "Nothing is saved here" : "Read-only") : "On this device";
  return (
    <footer class={more ? "embed-foot more" : "embed-foot"}>
      {odds && (
        <button type="button" class="button link" onClick={() => go(odds)}>
          ← Back to the odds
        </button>
      )}
      {more ? <b aria-hidden="true">↓ {!odds && "Scroll for more"}</b> : !odds && <span class="muted">{note}</span>}
      <a href={fullApp} target="_blank" rel="noopener" onClick={open}>
        Open Handful
      </a>
      {blocked && (
        <div class="stack embed-address">
          <p role="status">This page doesn’t let Handful open a tab. Copy its address into a new one.</p>
          <Copyable label="Address" text={address} />
        </div>
      )}
    </footer>
  );
}
