import { table, tryAct } from "../../model/table/store";
import { notTwice } from "../../platform/taps";

const answer = notTwice((characters: string[], same: boolean) => tryAct("unite", { characters, same }));

/** Asks about one pair at a time of characters whose names match. */
export function Lookalikes() {
  const [pair] = table.value.lookalikes;
  if (!pair) return null;
  return (
    <section class="card stack" aria-label="Same character?">
      <h2>Same character?</h2>
      <p>
        Two characters are called <bdi>{pair.name}</bdi>. If they are one, their sheets are combined, and so are their
        tokens and log.
      </p>
      <div class="row fill">
        <button type="button" class="button" onClick={() => answer(pair.ids, false)}>
          Different
        </button>
        <button type="button" class="button primary" onClick={() => answer(pair.ids, true)}>
          The same
        </button>
      </div>
    </section>
  );
}
