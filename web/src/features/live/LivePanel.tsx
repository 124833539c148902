/** The live table's card on the Table screen. */

import { useSignal } from "@preact/signals";
import { canGoLive, NEEDS_HTTPS } from "../../model/live/broker";
import { moveToNewKey } from "../../model/live/passes";
import { amendPass, feed, type Pass, pass, unshared } from "../../model/live/state";
import { query, table } from "../../model/table/store";
import { report } from "../../platform/notices";
import { pageAddress } from "../../platform/site";
import { useOnce } from "../../ui/Form";
import { Notice } from "../../ui/Notice";
import { Sheet } from "../../ui/Sheet";
import { useAnswer } from "../../ui/useAnswer";
import { LinkPanel } from "../share/LinkPanel";
import { AskForInvitation } from "./AskForInvitation";
import { GoLive } from "./GoLive";
import { Progress, WHO_CAN } from "./Progress";

function Invitation({ pass: { broker, key, serial, login, password } }: { pass: Pass }) {
  const args = { site: pageAddress(), broker, key, serial, needs_login: Boolean(login || password) };
  const link = useAnswer(() => query("live.invite", args), [args, table.value.settings.name]);
  return (
    <>
      <p>
        {WHO_CAN}
        {args.needs_login && " It leaves out the broker’s login and password, so pass those on yourself."}
      </p>
      <LinkPanel link={link} codeFirst />
    </>
  );
}

function NewKeySheet({ onMoved, onClose }: { onMoved(told: boolean): void; onClose(): void }) {
  const move = useOnce(() => moveToNewKey(table.value.id).then(onMoved, report));
  return (
    <Sheet title="A new key" onClose={onClose}>
      <p>
        A new key shuts out everyone who has the old invitation. Each player who stays needs the new one. Nothing at the
        table is lost, and what a phone has already read stays on it.
      </p>
      <button type="button" class="button primary" onClick={move}>
        Move to a new key
      </button>
    </Sheet>
  );
}

function Running({ pass }: { pass: Pass }) {
  // Each tap opens the invitation anew, since another link may have taken its place.
  const taps = useSignal(0);
  const rekeying = useSignal(false);
  const note = useSignal("");

  function onMoved(told: boolean) {
    const others = told
      ? "The other phones were told to ask for it."
      : "The other phones couldn’t be told, so tell them.";
    note.value = `The table has a new key and a new invitation. ${others}`;
    rekeying.value = false;
    taps.value++;
  }

  return (
    <>
      <Progress pass={pass} />
      {unshared.value.includes(table.value.id) && <AskForInvitation />}
      {note.value && <Notice onClose={() => (note.value = "")}>{note.value}</Notice>}
      {!pass.moved && (
        <button type="button" class="button primary" onClick={() => taps.value++}>
          Invite to live table
        </button>
      )}
      {!pass.moved && taps.value > 0 && <Invitation key={taps.value} pass={pass} />}
      <div class="row fill">
        <button type="button" class="button" onClick={() => (rekeying.value = true)}>
          New key…
        </button>
        <button type="button" class="button" onClick={() => amendPass(table.value.id, { on: false, moved: false })}>
          Stop being live
        </button>
      </div>
      {feed.value.length > 0 && (
        <div>
          <h3>From the other phones</h3>
          <ul class="plain-list">
            {feed.value.map(({ id, text }) => (
              <li key={id}>{text}</li>
            ))}
          </ul>
        </div>
      )}
      {rekeying.value && <NewKeySheet onMoved={onMoved} onClose={() => (rekeying.value = false)} />}
    </>
  );
}

export function LivePanel() {
  const held = pass.value;
  return (
    <section class="card stack" aria-label="Live table">
      <h2>Live table</h2>
      {!canGoLive() && <p class="muted">{NEEDS_HTTPS}</p>}
      {canGoLive() &&
        (held?.on || held?.moved ? <Running key={table.value.id} pass={held} /> : <GoLive key={held?.key} />)}
    </section>
  );
}
