/** Where an invitation lands. It names the relay, and connects only once the player has joined. */
import type { InvitationView } from "../../../generated/protocol";
import "../../features/share/share.css";
import { useEffect, useState } from "preact/hooks";
import { InviteCard } from "../../features/live/InviteCard";
import { useLogin } from "../../features/live/Login";
import { MOVED, Progress, WHO_CAN } from "../../features/live/Progress";
import { charactersToBring, JoinStep } from "../../features/share/JoinStep";
import { Opening } from "../../features/share/Opening";
import { canGoLive, hostOf, NEEDS_HTTPS } from "../../model/live/broker";
import { invitationStatus, join, knownLogin } from "../../model/live/passes";
import { isLive, pass, passes, status } from "../../model/live/state";
import { mine } from "../../model/table/people";
import { resync, table } from "../../model/table/store";
import { call } from "../../platform/engine/client";
import { report } from "../../platform/notices";
import { inEmbed, rewriteAddress, route } from "../../platform/route";
import { Form } from "../../ui/Form";
import { Waiting } from "../../ui/Waiting";

const BARE = "#/live";
const OLD =
  "This invitation is older than the key that this phone holds for the table. Send this phone’s invitation instead.";

/** The invitation is spent, so Back doesn’t return to it. */
const toTheDice = () => location.replace("#/roll");

function Joined({ name, brought }: { name: string; brought: ReturnType<typeof charactersToBring> }) {
  // Once the table has come, a lost connection mustn't take the question away.
  const [arrived, setArrived] = useState(false);
  const here = isLive.value && (!status.value.alone || table.value.events > 0);
  useEffect(() => void (here && setArrived(true)), [here]);
  const asking = arrived && !mine.value;
  return (
    <>
      <section class="card stack" aria-label="Live table">
        <h2>
          You joined <bdi>{name}</bdi>
        </h2>
        {pass.value && <Progress pass={pass.value} />}
        {!asking && (
          <button type="button" class={arrived ? "button primary" : "button"} onClick={toTheDice}>
            Back to the dice
          </button>
        )}
      </section>
      {asking && <JoinStep brought={brought} onDone={toTheDice} />}
    </>
  );
}

function Invited({ invitation }: { invitation: InvitationView }) {
  const [[known, brought]] = useState(() => {
    const elsewhere = table.peek().id !== invitation.table;
    return [invitationStatus(invitation) === "known", elsewhere ? charactersToBring() : []] as const;
  });
  const [joined, setJoined] = useState(false);
  const login = useLogin(knownLogin(invitation));

  async function accept() {
    // The key shouldn't linger in the address bar, from where it gets copied.
    rewriteAddress(BARE);
    await join(invitation, login.typed()).then(() => setJoined(true), report);
  }
  useEffect(() => void (known && accept()), []);

  if (joined) return <Joined name={invitation.name} brought={brought} />;
  if (known) return <Waiting>Opening the table…</Waiting>;
  return (
    <section class="card" aria-label="Invitation">
      <Form onSubmit={accept}>
        <h2>
          <bdi>{invitation.name}</bdi>
        </h2>
        <p>
          {passes.value[invitation.table] ? "This live table has a new key." : "This is a live table."} Joining connects
          this phone to the relay <b>{hostOf(invitation.broker)}</b>, which passes on encrypted messages.
        </p>
        <p class="muted">{WHO_CAN} Private characters and rolls stay on this phone, and so do your other tables.</p>
        {invitation.needs_login && <p>The relay wants a login. Ask whoever invited you.</p>}
        {invitation.needs_login && login.fields}
        <button type="submit" class="button primary">
          Join table
        </button>
      </Form>
    </section>
  );
}

async function read(link: string) {
  if (link === BARE) return <InviteCard />;
  if (inEmbed()) throw new Error("An invitation opens only in the full app.");
  const invitation = await call("live.look", { link });
  if (!canGoLive()) throw new Error(NEEDS_HTTPS);
  await resync();
  if (invitationStatus(invitation) === "old") throw new Error(passes.peek()[invitation.table]?.moved ? MOVED : OLD);
  return <Invited invitation={invitation} />;
}

export default function LiveScreen() {
  return (
    <div class="opened stack">
      <Opening key={route.value} read={read} waiting="Opening the invitation…" />
    </div>
  );
}
