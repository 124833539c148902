import type { Reply } from "../../../generated/protocol";
import { Dice } from "../../ui/Dice";

export interface CardThrow {
  name: string;
  terms: string;
  reply: Reply;
  /** Of the card's rolls so far, so that the same faces twice still tumble. */
  count: number;
}

export function CardTray({ thrown }: { thrown: CardThrow | undefined }) {
  if (!thrown) return <p class="card card-tray muted">Tap a skill to roll it. No table hears of it.</p>;
  const { name, terms, reply, count } = thrown;
  const theirs = reply.against_detail ?? [];
  return (
    <section
      key={count}
      class="card card-tray"
      aria-label="Result"
      data-testid="result"
      data-successes={reply.successes}
    >
      <p class="muted fine">
        <bdi>{name}</bdi>: {terms}
      </p>
      <h3 class={reply.success ? "good" : ""}>{reply.verdict}</h3>
      <div class="row">
        <Dice own small dice={reply.detail} label="Your dice" />
        {theirs.length > 0 && (
          <>
            <span class="muted fine">against</span>
            <Dice small dice={theirs} label="Their dice" />
          </>
        )}
      </div>
      <p class="fine">{[reply.arithmetic, reply.consequences].filter(Boolean).join(". ")}</p>
    </section>
  );
}
