/** Offers a newer release. Nothing changes until the player takes it. */
import "./offline.css";
import { signal } from "@preact/signals";
import { engine } from "../../platform/engine/client";
import { takeUpdate, updateWaiting } from "../../platform/offline/releases";

const putOff = signal(false);

export function UpdateOffer() {
  // While the engine loads, a roll may be waiting for it, and a reload would drop that roll.
  if (!updateWaiting.value || putOff.value || engine.value.phase === "loading") return null;
  return (
    <div class="notice update-offer" role="status">
      <span>A new version is ready.</span>
      <button type="button" class="button" onClick={() => (putOff.value = true)}>
        Later
      </button>
      <button type="button" class="button primary" onClick={takeUpdate}>
        Update
      </button>
    </div>
  );
}
