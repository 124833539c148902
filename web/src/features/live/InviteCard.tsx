/** The way to a live table, for the phone that invites and for one that is invited, and how it is going. */
import { useSignal } from "@preact/signals";
import { pass, unshared } from "../../model/live/state";
import { table } from "../../model/table/store";
import { PasteSheet } from "../share/PasteSheet";
import { ScanButton } from "../share/ScanButton";
import { AskForInvitation } from "./AskForInvitation";
import { InviteSheet } from "./InviteSheet";
import { Progress } from "./Progress";
import { WhoJoined } from "./WhoJoined";

export function InviteCard() {
  const sheet = useSignal<"invite" | "paste" | null>(null);
  const close = () => (sheet.value = null);
  const [held, { id }] = [pass.value, table.value];
  return (
    <section class="card stack" aria-label="Other phones">
      <h2>Other phones</h2>
      {(held?.on || held?.moved) && <Progress pass={held} />}
      {held?.on && <WhoJoined />}
      {(!held || unshared.value.includes(id)) && <AskForInvitation />}
      {!held?.moved && (
        <button type="button" class="button primary" onClick={() => (sheet.value = "invite")}>
          Invite players
        </button>
      )}
      <div class="row fill">
        <ScanButton />
        <button type="button" class="button" onClick={() => (sheet.value = "paste")}>
          Paste a link
        </button>
      </div>
      {sheet.value === "invite" && <InviteSheet onClose={close} />}
      {sheet.value === "paste" && <PasteSheet onClose={close} />}
    </section>
  );
}
