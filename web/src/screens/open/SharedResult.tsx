import type { ResultInLink } from "../../../generated/protocol";
import { Result } from "../../features/tray/Result";
import { dateAndTime } from "../../model/words";
import { Dice } from "../../ui/Dice";

export function SharedResult({ result: { text, at, roll } }: { result: ResultInLink }) {
  const theirs = roll.against_detail ?? [];
  return (
    <>
      <p>{text}</p>
      <Result reply={{ ...roll, against_detail: [] }}>
        {theirs.length > 0 && (
          <div class="their-side">
            <p class="muted">against</p>
            <Dice small dice={theirs} label="Their dice" />
          </div>
        )}
      </Result>
      <p class="muted fine">Shared by link, as it was played on {dateAndTime(at)}. It isn’t part of your table.</p>
    </>
  );
}
