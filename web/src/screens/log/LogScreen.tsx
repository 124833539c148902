/** The evening in sentences, newest first, a page at a time. */

import { useSignal } from "@preact/signals";
import { Fragment } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { LogEntry, LogPage } from "../../../generated/protocol";
import { ShareButton } from "../../features/share/ShareButton";
import { toggleUndo } from "../../features/table/UndoBar";
import { query, table } from "../../model/table/store";
import { capitalized } from "../../model/words";
import { report } from "../../platform/notices";
import { Dice } from "../../ui/Dice";
import { Select } from "../../ui/Field";
import { IconButton } from "../../ui/Icon";
import { TallySheet } from "./TallySheet";
import "./log.css";

const PAGE = 50;

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

function Entry({ entry }: { entry: LogEntry }) {
  const { roll, undone, text } = entry;
  const marks = [...(roll?.marks ?? []), ...(entry.mark ? [entry.mark] : [])];
  const facts = [TIME.format(entry.at * 1000), entry.private && "private", undone && "undone"].filter(Boolean);
  return (
    <li class={undone ? "entry undone" : "entry"} data-testid={roll ? "log-roll" : undefined}>
      <div>
        <p>
          <span class={undone ? "struck" : ""}>{text}</span> <small class="muted">{facts.join(" · ")}</small>
        </p>
        {roll && (
          <>
            <p class={undone ? "struck" : ""}>
              <b class={roll.success && !undone ? "won" : ""}>{roll.verdict}</b>{" "}
              <span class="entry-sum muted fine">
                {[roll.arithmetic, roll.consequences].filter(Boolean).join(". ")}
              </span>
            </p>
            <div class="entry-dice">
              <Dice small dice={roll.detail} label="Dice" />
              {roll.against_detail?.length ? (
                <>
                  <span class="muted fine">against</span>
                  <Dice small dice={roll.against_detail} label="Their dice" />
                </>
              ) : null}
            </div>
            {roll.tokens.length > 0 && <p class="muted fine">With {roll.tokens.join(", ")}</p>}
          </>
        )}
        {marks.map((mark) => (
          <p key={mark} class="bad fine">
            {capitalized(mark)}
          </p>
        ))}
      </div>
      <IconButton
        icon={undone ? "redo" : "undo"}
        label={`${undone ? "Redo" : "Undo"}: ${text}`}
        onClick={() => toggleUndo(entry)}
      />
    </li>
  );
}

/** Runs of entries from one scene on one day. */
function inScenes(entries: LogEntry[]) {
  const runs: { heading: string; day: string; entries: LogEntry[] }[] = [];
  for (const entry of entries) {
    const heading = `Scene ${entry.scene}${entry.scene_name && ` · ${entry.scene_name}`}`;
    const [day, last] = [DAY.format(entry.at * 1000), runs.at(-1)];
    if (last?.heading === heading && last.day === day) last.entries.push(entry);
    else runs.push({ heading, day, entries: [entry] });
  }
  return runs;
}

export default function LogScreen() {
  const view = table.value;
  const character = useSignal("");
  /** The id of the last entry on each page that was turned past. */
  const turned = useSignal<string[]>([]);
  const page = useSignal<LogPage | null>(null);
  const tally = useSignal(false);
  const body = useRef<HTMLDivElement>(null);
  const before = turned.value.at(-1);

  useEffect(() => {
    turned.value = [];
    character.value = "";
  }, [view.id]);
  useEffect(() => {
    const args = { size: PAGE, before, character: character.value || null };
    query("table.log_page", args).then((answer) => (page.value = answer), report);
  }, [view, before, character.value]);

  function turn(to: string[]) {
    turned.value = to;
    body.current?.scrollTo(0, 0);
  }

  const { entries = [], more } = page.value ?? {};
  return (
    <div class="page">
      <div class="page-body" ref={body}>
        {entries.length === 0 && (
          <div class="card empty stack">
            <h2>{page.value ? "Nothing has happened yet" : "Opening the log…"}</h2>
            <p class="muted">Every roll, gift and scene is written here, and can be undone.</p>
          </div>
        )}
        {inScenes(entries).map((run) => (
          <Fragment key={run.entries[0]?.id}>
            <h2 class="scene-heading">
              <span class="clipped">{run.heading}</span> <small class="muted">{run.day}</small>
            </h2>
            <ol class="card plain-list entries">
              {run.entries.map((entry) => (
                <Entry key={entry.id} entry={entry} />
              ))}
            </ol>
          </Fragment>
        ))}
        {(before || more) && (
          <div class="row fill">
            <button type="button" class="button" disabled={!before} onClick={() => turn(turned.value.slice(0, -1))}>
              Later
            </button>
            <button
              type="button"
              class="button"
              disabled={!more}
              onClick={() => turn([...turned.value, entries.at(-1)?.id ?? ""])}
            >
              Earlier
            </button>
          </div>
        )}
      </div>
      <div class="dock">
        <div class="row log-tools">
          <Select
            bare
            label="Show"
            options={[["", "Everyone"], ...view.characters.map(({ id, name }) => [id, name] as const)]}
            value={character.value}
            onChange={(id) => {
              character.value = id;
              turn([]);
            }}
          />
          <button type="button" class="button" onClick={() => (tally.value = true)}>
            Fair dice?
          </button>
          <ShareButton compact subject={{ kind: "log" }} />
        </div>
      </div>
      {tally.value && <TallySheet onClose={() => (tally.value = false)} />}
    </div>
  );
}
