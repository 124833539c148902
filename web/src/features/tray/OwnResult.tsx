/** The roller's own last roll. */

import { useEffect, useMemo } from "preact/hooks";
import type { RollView } from "../../../generated/protocol";
import { changeRoll } from "../../model/pool/rolling";
import { justThrown } from "../../model/pool/shown";
import { table } from "../../model/table/store";
import { inEmbed } from "../../platform/route";
import { IconButton } from "../../ui/Icon";
import { ShareButton } from "../share/ShareButton";
import { toggleUndo } from "../table/UndoBar";
import { AboutThrow } from "./AboutThrow";
import { playThrow } from "./effects";
import { Remarks } from "./Remarks";
import { Result } from "./Result";
import { RollActions } from "./RollActions";

/** Dice land when they are thrown, not each time the screen is opened. */
let landed = "";

function Undo({ roll }: { roll: RollView }) {
  const last = table.value.last_action;
  if (last?.roll !== roll.id || inEmbed()) return null;
  return (
    <IconButton
      icon={last.undone ? "redo" : "undo"}
      label={last.undone ? "Redo" : "Undo"}
      onClick={() => toggleUndo(last)}
    />
  );
}

export function OwnResult({ roll }: { roll: RollView }) {
  const { reply, play } = roll;
  const fresh = justThrown.value === roll.id;
  const landing = useMemo(() => fresh && landed !== roll.id, [fresh]);
  useEffect(() => {
    if (!landing) return;
    landed = roll.id;
    playThrow(reply.detail);
  }, [landing]);
  const canPick = play.rules === "story" && roll.can_change && play.faces.length > 1;
  const caption = [!fresh && "Earlier", roll.roller?.name, roll.label || roll.skill, roll.private && "private"];
  return (
    <Result
      reply={reply}
      caption={caption.filter(Boolean).join(" · ")}
      against={roll.against?.name}
      topic={roll.topic}
      age={landing ? "landing" : fresh ? undefined : "old"}
      corners={[
        <Undo key="undo" roll={roll} />,
        <ShareButton key="share" compact subject={{ kind: "result", roll }} />,
      ]}
      aside={reply.width !== undefined && <AboutThrow reply={reply} />}
      onTapDie={canPick ? (toggle) => changeRoll("pick", { toggle }) : undefined}
    >
      <Remarks roll={roll} />
      <RollActions roll={roll} />
    </Result>
  );
}
