/** A call or an attack, on whatever screen the phone shows. One tap answers it. */
import { awaited, watch, watching } from "../../model/calls/stage";
import { choose, setRoller, situation } from "../../model/pool/current";
import { tapRoll } from "../../model/pool/rolling";
import { go, route } from "../../platform/route";
import { IconButton } from "../../ui/Icon";
import { wakeSound } from "../tray/effects";

export function AskNotice() {
  const { ask, id } = awaited.value ?? {};
  const inTheTray = route.value.screen === "roll" && !watching.value && ask === situation.value.ask;
  if (!ask || id === undefined || inTheTray) return null;

  const setUp = () => {
    setRoller(id);
    watch(false);
    if (route.peek().screen !== "roll") go("#/roll");
  };
  const answer = () => {
    setUp();
    wakeSound();
    void tapRoll();
  };
  return (
    <div class="ask-notice" data-testid="ask">
      <button type="button" onClick={setUp}>
        <b class="clipped">{ask.label || "A call for a roll"}</b> <small class="clipped muted">{ask.terms}</small>
      </button>
      <button type="button" class="button primary" onClick={answer}>
        {ask.is_attack ? "Defend" : "Answer"}
      </button>
      <IconButton icon="close" label="Not now" onClick={() => choose({ kind: "pass", ask: ask.id, id })} />
    </div>
  );
}
