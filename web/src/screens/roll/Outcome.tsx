/** The top of the Roll screen: the roll on show with all that can still be done to it, or else what comes next. */

import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { RollView } from "../../../generated/protocol";
import { GiftCode } from "../../features/share/GiftCode";
import { ShareButton } from "../../features/share/ShareButton";
import { toggleUndo, UndoBar } from "../../features/table/UndoBar";
import { Result } from "../../features/tray/Result";
import { label, request, roller } from "../../model/pool/current";
import { poolInWords, poolProblem, poolSize } from "../../model/pool/pool";
import { changeRoll, fortune, waiting } from "../../model/pool/rolling";
import { tokenName } from "../../model/table/people";
import { shownRoll, showRoll, table } from "../../model/table/store";
import { capitalized } from "../../model/words";
import { report } from "../../platform/notices";
import { inEmbed } from "../../platform/route";
import { showFortune } from "../../platform/storage/device";
import { notTwice } from "../../platform/taps";
import { Chip } from "../../ui/Chip";
import { DieFace } from "../../ui/Dice";
import { IconButton } from "../../ui/Icon";
import { ComplicationSheet } from "./ComplicationSheet";
import { GiveSheet } from "./GiveSheet";
import { TheyGotSheet } from "./TheyGotSheet";

const MAX_GHOSTS = 14;
/** Dice tumble when they are thrown, not each time the screen is opened. */
let lastTumbled = "";

const spend = notTwice((token: string) => changeRoll("spend", { token }));

function BeforeTheDice() {
  const last = roller.value ? roller.value.last_roll : table.value.last_roll;
  const size = poolProblem(request.value) ? 0 : poolSize(request.value);
  return (
    <section class="card result unrolled" aria-label="Result">
      <h2 class="verdict">{waiting.value ? "Rolling in a moment" : label.value.trim() || "Ready when you are"}</h2>
      <p class="muted" role="status">
        {waiting.value ? `${waiting.value}, as soon as the rules have loaded` : poolInWords(request.value)}
      </p>
      <div class="dice ghosts">
        {Array.from({ length: Math.min(size, MAX_GHOSTS) }, (_, index) => (
          <DieFace key={index} effect="left" />
        ))}
      </div>
      {last && !waiting.value && <Chip onClick={() => showRoll(last.id).catch(report)}>Last time: {last.verdict}</Chip>}
      {table.value.last_action?.undone && <UndoBar />}
    </section>
  );
}

function Remarks({ roll }: { roll: RollView }) {
  const checks = showFortune.value && fortune.value.roll === roll.id ? fortune.value.checks : [];
  const lines = [
    ...roll.used.map((token) => {
      const whom = token.holder === roll.roller?.id ? "" : ` for ${token.holder_name}`;
      const deed =
        token.type === "impede"
          ? `${token.holder_name} was impeded by ${token.giver}`
          : capitalized(tokenName(token)) + whom;
      return [token.type === "impede" ? "bad" : "good", token.note ? `${deed}: ${token.note}` : deed];
    }),
    ...roll.marks.map((mark) => ["bad", capitalized(mark)]),
    ...roll.gifts.map(({ text }) => ["good", text]),
    ...roll.complications.map(({ text, imposed }) => ["muted", `${imposed ? "Imposed" : "Taken"}: ${text}`]),
    ...checks.map((check) => ["muted", check]),
  ];
  return lines.map(([tone, text], index) => (
    <p key={index} class={`${tone} fine`}>
      {text}
    </p>
  ));
}

function Shown({ roll }: { roll: RollView }) {
  const { reply, play, can_change } = roll;
  const sheet = useSignal<"give" | "they-got" | "complication" | null>(null);
  const gift = useSignal<{ token: string; holder: string } | null>(null);
  const open = (which: typeof sheet.value) => () => (sheet.value = which);
  const [tumble] = useState(roll.id !== lastTumbled);
  lastTumbled = roll.id;
  const last = table.value.last_action;
  const undo = last && (
    <IconButton
      icon={last.undone ? "redo" : "undo"}
      label={last.undone ? "Redo" : "Undo"}
      onClick={() => toggleUndo(last)}
    />
  );
  const story = play.rules === "story";
  const theirDice = Boolean(play.against_faces);
  return (
    <>
      <Result
        reply={reply}
        caption={[roll.roller?.name, roll.label, roll.private && "private"].filter(Boolean).join(" · ")}
        against={roll.against?.name}
        topic={roll.topic}
        tumble={tumble}
        corners={
          inEmbed()
            ? undefined
            : [
                last?.roll === roll.id && undo,
                !roll.private && <ShareButton key="share" compact subject={{ kind: "result", roll }} />,
              ]
        }
        onTapDie={story && can_change && play.faces.length > 1 ? (toggle) => changeRoll("pick", { toggle }) : undefined}
      >
        <Remarks roll={roll} />
        {gift.value && roll.gifts.some(({ id }) => id === gift.value?.token) && <GiftCode {...gift.value} />}
        {can_change && (
          <div class="chips centred">
            {roll.gift && !inEmbed() && <Chip onClick={open("give")}>Give a success</Chip>}
            {roll.late_help.map((token) => (
              <Chip key={token.id} tone="good" title={token.note} onClick={() => spend(token.id)}>
                {token.holder === roll.roller?.id ? "Use" : `${token.holder_name} uses`} {tokenName(token)}
              </Chip>
            ))}
            {!story && !theirDice && (
              <Chip onClick={open("they-got")}>
                They got{reply.against_successes == null ? "…" : ` ${reply.against_successes}`}
              </Chip>
            )}
            {Boolean(reply.complications || reply.imposes) && !inEmbed() && (
              <Chip onClick={open("complication")}>Complication…</Chip>
            )}
            {reply.can_cancel && (
              <Chip on={play.cancel === false} onClick={() => changeRoll("pick", { cancel: play.cancel === false })}>
                Don’t cancel
              </Chip>
            )}
            {roll.picked && <Chip onClick={() => changeRoll("pick", {})}>Suggested pick</Chip>}
          </div>
        )}
      </Result>
      {sheet.value === "give" && roll.gift && (
        <GiveSheet roll={roll} onGiven={(given) => (gift.value = given)} onClose={open(null)} />
      )}
      {sheet.value === "they-got" && <TheyGotSheet onClose={open(null)} />}
      {sheet.value === "complication" && <ComplicationSheet roll={roll} onClose={open(null)} />}
    </>
  );
}

export function Outcome() {
  const roll = shownRoll.value;
  return <div class="outcome">{roll ? <Shown key={roll.id} roll={roll} /> : <BeforeTheDice />}</div>;
}
