/** The stage. Its size never depends on what is in it, so nothing else moves when dice land. */
import { firstThrow, scoredFirstThrow } from "../../model/pool/first-throw";
import { headline } from "../../model/pool/shown";
import { NextRoll } from "../pool/NextRoll";
import { EarlyDice } from "./EarlyDice";
import { OwnResult } from "./OwnResult";
import { Ready } from "./Ready";
import { firstVisit, WhichGame } from "./WhichGame";

export function Tray() {
  const early = firstThrow.value;
  const roll = early ? null : headline.value;
  const unrolled = early ? <EarlyDice {...early} /> : firstVisit.value ? <WhichGame /> : <Ready />;
  return (
    <div class={roll?.id === scoredFirstThrow.value ? "tray lain" : "tray"}>
      {roll ? <OwnResult key={roll.id} roll={roll} /> : unrolled}
      <NextRoll beneath={roll} />
    </div>
  );
}
