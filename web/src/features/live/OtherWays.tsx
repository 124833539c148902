/** For the few who need them: a link that needs no relay, and a broker of one's own. */
import { useSignal } from "@preact/signals";
import { canGoLive, NEEDS_HTTPS } from "../../model/live/broker";
import { pass } from "../../model/live/state";
import { ShareButton } from "../share/ShareButton";
import { TableLink } from "../share/TableSharing";
import { GoLive } from "./GoLive";
import { Invitation } from "./Invitation";

export function OtherWays() {
  // Each tap opens its panel anew, since another link may have taken its place.
  const shown = useSignal({ what: "", taps: 0 });
  const show = (what: "link" | "invitation") => (shown.value = { what, taps: shown.value.taps + 1 });
  const [held, { what, taps }] = [pass.value, shown.value];
  return (
    <section class="stack other-ways" aria-label="Other ways to share">
      <h2>Other ways to share</h2>
      <div class="device-line">
        <p class="muted fine">A link with the characters, settings and bank. It needs no relay.</p>
        <button type="button" class="button" onClick={() => show("link")}>
          Share table
        </button>
      </div>
      {what === "link" && <TableLink key={taps} />}
      <ShareButton subject={{ kind: "page" }} />
      {!canGoLive() && <p class="muted fine">{NEEDS_HTTPS}</p>}
      {canGoLive() && !held?.on && !held?.moved && <GoLive key={held?.key} />}
      {held?.on && (
        <button type="button" class="button link" onClick={() => show("invitation")}>
          Invite to live table
        </button>
      )}
      {held?.on && what === "invitation" && <Invitation key={taps} pass={held} />}
    </section>
  );
}
