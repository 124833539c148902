import { useState } from "preact/hooks";
import { saveForTable } from "../../model/share/files";
import { query, table } from "../../model/table/store";
import { dateAndTime } from "../../model/words";
import { now } from "../../platform/clock";
import { pageAddress } from "../../platform/site";
import { Choice } from "../../ui/Chip";
import { Copyable } from "../../ui/Copyable";
import { Sheet } from "../../ui/Sheet";
import { useAnswer } from "../../ui/useAnswer";
import { Waiting } from "../../ui/Waiting";
import { EmbedPanel } from "./EmbedPanel";
import { LinkPanel } from "./LinkPanel";
import { PoolSharing, WAYS, type Way } from "./PoolSharing";
import { type Subject, titleOf } from "./subject";
import { useLink } from "./useLink";
import { WikiPanel } from "./WikiPanel";

function TokenSharing({ token }: { token: string }) {
  return (
    <>
      <p class="muted">On the other phone, tap Scan in the Bank. Neither phone needs a network.</p>
      <LinkPanel link={useLink(token)} codeFirst />
    </>
  );
}

function ResultSharing({ roll }: { roll: string }) {
  const shared = useAnswer(() => query("share.result_link", { roll, site: pageAddress() }), [roll]);
  if (!shared) return <Waiting />;
  return (
    <>
      <Copyable label="Text" text={shared.line} rows={3} send />
      <p class="muted">Or a link that shows these dice, and nothing else of the table:</p>
      <LinkPanel link={shared.link} codeFolded />
    </>
  );
}

function BankSharing() {
  const [way, setWay] = useState<Way>("link");
  const { id, events, settings } = table.value;
  const link = useLink();
  const pages = useAnswer(() => query("share.wiki_bank", { when: dateAndTime(now()) }), [id, events]);
  return (
    <>
      <Choice label="How to share" options={WAYS} value={way} onChange={(next) => setWay(next)} />
      <p class="muted">
        {way === "wiki" ? "The bank as it is now." : "The bank as it is now, with the characters and settings."} Nothing
        private is in it.
      </p>
      {way === "link" && <LinkPanel link={link} />}
      {way === "embed" && link && (
        <EmbedPanel link={link.replace("#/open", "#/bank")} title={`${settings.name}: the bank`} height={360} />
      )}
      {way === "wiki" && <WikiPanel pages={pages} />}
    </>
  );
}

function LogSharing() {
  const minutes_east = -new Date().getTimezoneOffset();
  const text = useAnswer(() => query("share.log_markdown", { minutes_east }), []);
  if (text === undefined) return <Waiting />;
  return (
    <>
      <p class="muted">The whole log as Markdown. Nothing private is in it.</p>
      <Copyable label="Text" text={text} rows={8} />
      <button type="button" class="button" onClick={() => saveForTable("log.md", text, "text/markdown")}>
        Save as a file
      </button>
    </>
  );
}

function Sharing({ subject }: { subject: Subject }) {
  switch (subject.kind) {
    case "token":
      return <TokenSharing token={subject.token.id} />;
    case "result":
      return <ResultSharing roll={subject.roll.id} />;
    case "bank":
      return <BankSharing />;
    case "log":
      return <LogSharing />;
    default:
      return <PoolSharing screen={subject.kind === "pool" ? "roll" : "odds"} />;
  }
}

export default function ShareSheet({ subject, onClose }: { subject: Subject; onClose(): void }) {
  return (
    <Sheet title={titleOf(subject)} onClose={onClose}>
      <Sharing subject={subject} />
    </Sheet>
  );
}
