import "../../features/share/share.css";
import { Opening } from "../../features/share/Opening";
import { resync, tables } from "../../model/table/store";
import { call } from "../../platform/engine/client";
import { inEmbed, route } from "../../platform/route";
import { Arrival } from "./Arrival";
import { BankEmbed } from "./BankEmbed";
import { SharedResult } from "./SharedResult";

const SLOW = { timeoutMs: 60_000 };

async function read(link: string) {
  const held = await call("share.look", { link }, SLOW);
  if (held.kind === "result") return <SharedResult result={held} />;
  if (inEmbed()) return <BankEmbed table={held} />;
  // Once this has had its turn, the list of tables is complete.
  await resync();
  return <Arrival link={link} held={held} known={tables.peek().some(({ id }) => id === held.table)} />;
}

export default function OpenScreen() {
  return (
    <div class="opened stack">
      <Opening key={route.value} read={read} waiting="Opening the link…" />
    </div>
  );
}
