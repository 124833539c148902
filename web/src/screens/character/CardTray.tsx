import type { Reply } from "../../../generated/protocol";
import { Result } from "../../features/tray/Result";

export interface CardThrow {
  caption: string;
  reply: Reply;
  /** Of the card's rolls so far, so that each one lands afresh. */
  count: number;
}

export function CardTray({ thrown }: { thrown: CardThrow | undefined }) {
  return (
    <div class="tray card-tray">
      {thrown ? (
        <Result key={thrown.count} reply={thrown.reply} caption={thrown.caption} age="landing" />
      ) : (
        <p class="muted">Tap a skill to roll it. No table hears of it.</p>
      )}
    </div>
  );
}
