/** The stage. Its size never depends on what is in it, so nothing else moves when dice land. */
import { headline } from "../../model/pool/shown";
import { NextRoll } from "../pool/NextRoll";
import { OwnResult } from "./OwnResult";
import { Ready } from "./Ready";
import { firstVisit, WhichGame } from "./WhichGame";

export function Tray() {
  const roll = headline.value;
  return (
    <div class="tray">
      {roll ? <OwnResult key={roll.id} roll={roll} /> : firstVisit.value ? <WhichGame /> : <Ready />}
      <NextRoll beneath={roll} />
    </div>
  );
}
