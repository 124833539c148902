/** Going live, joining, stopping and moving to a new key. Each only changes this device's pass; start.ts follows. */

import type { InvitationView } from "../../../generated/protocol";
import { now } from "../../platform/clock";
import { call } from "../../platform/engine/client";
import { randomId } from "../../platform/random";
import { resync, switchTable, table } from "../table/store";
import { dial } from "./broker";
import { type Access, amendPass, type Pass, passes, setPass, setUnshared, unshared } from "./state";

const KEY_BYTES = 32;

/** The serial follows the clock, so that keys made on phones that never met still have an order. */
function newKey(old?: Pass) {
  return { key: randomId(KEY_BYTES), serial: Math.max(now(), (old?.serial ?? 0) + 1) };
}

/** Tries the broker first, so that a mistake leaves the form as it was. */
export async function goLive(typed: Access): Promise<void> {
  // On a first visit the table has no id until it has opened.
  await resync();
  const tableId = table.peek().id;
  const read = await call("live.broker", { typed: typed.broker });
  const access = {
    broker: read.address,
    login: typed.login.trim() || read.login,
    password: typed.password || read.password,
  };
  (await dial(access)).end();
  liveOn(tableId, access);
}

/** Going back to the same broker keeps the key. */
export function liveOn(tableId: string, { broker, login, password }: Access): void {
  const old = passes.peek()[tableId];
  const { key, serial } = old?.broker === broker ? old : newKey(old);
  if (!old) setUnshared(tableId, true);
  setPass(tableId, { broker, login, password, key, serial, on: true, retried: Date.now() });
}

/** True if the other phones were told that the old key is given up. */
export async function moveToNewKey(tableId: string): Promise<boolean> {
  const told = await (await import("./session")).sayFarewell();
  setUnshared(tableId, false);
  amendPass(tableId, { ...newKey(passes.peek()[tableId]), on: true, moved: false });
  return told;
}

/** Whether an invitation is new to this device, known or out of date. Any key that is new here needs the player's consent. */
export function invitationStatus({ table, key, broker, serial }: InvitationView): "new" | "known" | "old" {
  const held = passes.peek()[table];
  if (held?.key === key && held.broker === broker) return held.moved ? "old" : "known";
  // A key that nobody else has used shuts nobody out, so it gives way to the table's own invitation.
  return held && serial < held.serial && !unshared.peek().includes(table) ? "old" : "new";
}

export async function join(
  { table, broker, key, serial }: InvitationView,
  { login, password }: Omit<Access, "broker">,
) {
  if (passes.peek()[table]?.key !== key) setUnshared(table, false);
  setPass(table, { broker, login: login.trim(), password, key, serial, on: true });
  await switchTable(table);
}

/** The login that this device last used with that broker at that table. It is never offered to another broker. */
export function knownLogin({ table, broker }: InvitationView): Omit<Access, "broker"> {
  const held = passes.peek()[table];
  return held?.broker === broker ? held : { login: "", password: "" };
}
