/** The help that would matter: a success for a friend who is short, or a friend's that would carry this roll. */
import { useEffect, useRef } from "preact/hooks";
import type { Banked, Rescue, RollView } from "../../../generated/protocol";
import { changeRoll } from "../../model/pool/rolling";
import { tokenName } from "../../model/table/people";
import { announce } from "../../platform/notices";
import { notTwice } from "../../platform/taps";
import { useOnce } from "../../ui/Form";

export const carrying = (roll: RollView) => roll.late_help.find(({ passes }) => passes);

const spend = notTwice((token: string) => changeRoll("spend", { token }));

/** Says how the roll came out for a friend who was helped, or against a defence from another phone. */
function useNews({ gifts, awaits, reply }: RollView): void {
  const news = [...gifts.map(({ outcome }) => outcome), awaits ? "" : reply.verdict];
  const before = useRef(news);
  useEffect(() => {
    const fresh = news.filter((line, index) => line && before.current.length === news.length && !before.current[index]);
    if (fresh.length > 0) announce(fresh.join(". "));
    before.current = news;
  }, [news.join()]);
}

export function OneTapHelp({ roll, onGiven }: { roll: RollView; onGiven(gift: Banked): void }) {
  useNews(roll);
  const token = carrying(roll);
  const give = useOnce(async ({ character, pay_with }: Rescue) => {
    const gift = await changeRoll("give", { type: "help", holder: { id: character }, lasts: "scene", pay_with });
    if (gift) onGiven(gift);
  });
  if (!token && roll.rescues.length === 0) return null;
  return (
    <div class="one-tap-help">
      {token && (
        <button
          type="button"
          aria-label={`Use ${tokenName(token)}`}
          aria-describedby="with-help"
          onClick={() => spend(token.id)}
        >
          <b>Use {tokenName(token)}</b> <small id="with-help">Then: {token.verdict}</small>
        </button>
      )}
      {roll.rescues.map((rescue) => (
        <button key={rescue.character} type="button" onClick={() => give(rescue)}>
          <b>{rescue.text}</b> {rescue.cost && <small>{rescue.cost}</small>}
        </button>
      ))}
    </div>
  );
}
