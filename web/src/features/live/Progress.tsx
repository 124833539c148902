/** How the connection is doing, in full. */

import { hostOf } from "../../model/live/broker";
import { type Pass, status } from "../../model/live/state";
import { plural } from "../../model/words";
import { LoginAgain } from "./Login";

export const MOVED = "This table has moved to a new key. Ask someone at the table for the new invitation.";
export const WHO_CAN = "Anyone with the invitation can read this table, its log too, and write to it.";

export function Progress({ pass }: { pass: Pass }) {
  const { phase, waiting, cause, wantsLogin, alone } = status.value;
  const host = hostOf(pass.broker);
  const unsent = waiting > 0 && ` ${plural(waiting, "action")} ${waiting === 1 ? "waits" : "wait"} to be sent.`;
  const state = { live: `Connected to ${host}.`, "catching up": `Reading from ${host}…`, offline: "Not connected." };
  if (pass.moved) {
    return (
      <p class="bad" role="alert">
        {MOVED}
      </p>
    );
  }
  return (
    <>
      {cause && (
        <p class="bad" role="alert">
          {cause}
        </p>
      )}
      <p class="muted">
        {cause ? "Play on: Handful keeps trying." : state[phase]}
        {unsent}
        {alone && " Nobody else has been heard here yet."}
      </p>
      {wantsLogin && <LoginAgain />}
    </>
  );
}
