/** Opening a table on the first of the site's relays that works. Nothing connects until a player asks for this. */
import { call } from "../../platform/engine/client";
import { randomId } from "../../platform/random";
import { siteSettings } from "../site-settings";
import { act, resync, table } from "../table/store";
import { dial, hostOf } from "./broker";
import { liveOn } from "./passes";
import { type Access, passes } from "./state";

const ANSWER_WITHIN_MS = 6000;

/** A relay may take a connection and yet keep nothing, so it must hand back a message that it was given to keep. */
async function works(access: Access, ending: AbortSignal): Promise<boolean> {
  const trial = new AbortController();
  const topic = `${randomId(16)}/${randomId(16)}`;
  const run = async () => {
    const client = await dial(access, trial.signal);
    const back = new Promise((resolve) => client.on("message", resolve));
    await client.publishAsync(topic, randomId(14), { qos: 1, retain: true });
    await Promise.all([client.subscribeAsync(topic, { qos: 0 }), back]);
    await client.publishAsync(topic, "", { qos: 1, retain: true });
    return true;
  };
  const givenUp = new Promise<boolean>((resolve) => {
    setTimeout(resolve, ANSWER_WITHIN_MS, false);
    ending.addEventListener("abort", () => resolve(false));
  });
  return Promise.race([run().catch(() => false), givenUp]).finally(() => trial.abort());
}

/** The relay that the table last used comes first, since there its invitation still holds. */
async function candidates(tableId: string): Promise<Access[]> {
  const listed = (await siteSettings()).relays.map((typed) => call("live.broker", { typed }));
  const relays = (await Promise.allSettled(listed)).flatMap((read) =>
    read.status === "fulfilled"
      ? { broker: read.value.address, login: read.value.login, password: read.value.password }
      : [],
  );
  const old = passes.peek()[tableId];
  return old ? [old, ...relays.filter(({ broker }) => broker !== old.broker)] : relays;
}

/** Makes the table live, under `name` if there is one. Returns null once a relay has answered, or else the hosts that were tried. */
export async function openOnRelay(
  name: string,
  onTrying: (host: string) => void,
  ending: AbortSignal,
): Promise<string[] | null> {
  await resync();
  const { id, settings } = table.peek();
  if (name.trim() && name !== settings.name) await act("set_settings", { name }, id);
  const tried = await candidates(id);
  for (const access of tried) {
    if (ending.aborted) break;
    onTrying(hostOf(access.broker));
    if (!(await works(access, ending))) continue;
    liveOn(id, access);
    return null;
  }
  return tried.map(({ broker }) => hostOf(broker));
}
