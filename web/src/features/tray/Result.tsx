/** A reply, drawn: the verdict, the arithmetic in a line, then the dice. */

import type { ComponentChildren } from "preact";
import type { Reply } from "../../../generated/protocol";
import { inEmbed } from "../../platform/route";
import { Dice } from "../../ui/Dice";

interface Props {
  reply: Reply;
  /** Whose roll it is and what for. */
  caption?: string;
  /** The other side's name. */
  against?: string;
  /** The part of the rules screen that the arithmetic links to. */
  topic?: string;
  tumble?: boolean;
  /** Buttons for either side of the verdict. */
  corners?: [ComponentChildren, ComponentChildren];
  onTapDie?(index: number): unknown;
  children?: ComponentChildren;
}

export function Result({ reply, caption, against, topic, tumble, corners, onTapDie, children }: Props) {
  const theirs = reply.against_detail ?? [];
  return (
    <section class="card result" aria-label="Result" data-testid="result" data-successes={reply.successes}>
      <div class="verdict-row">
        <span>{corners?.[0]}</span>
        <div>
          {caption && <p class="caption clipped">{caption}</p>}
          <h2 class={reply.success ? "verdict won" : "verdict"}>{reply.verdict}</h2>
        </div>
        <span>{corners?.[1]}</span>
      </div>
      <p class="arithmetic">
        {topic && !inEmbed() ? <a href={`#/rules?topic=${topic}`}>{reply.arithmetic}</a> : reply.arithmetic}
      </p>
      <Dice own dice={reply.detail} label="Your dice" tumble={tumble} onTap={onTapDie} />
      {theirs.length > 0 && (
        <div class="their-side">
          <p class="muted">
            {against ?? "They"} got {reply.against_successes}
          </p>
          <Dice small dice={theirs} label={`Their dice: ${reply.against_arithmetic}`} tumble={tumble} />
        </div>
      )}
      {reply.consequences && <p class={reply.complications ? "bad" : "good"}>{reply.consequences}</p>}
      {children}
      {reply.width !== undefined && (
        <p class="muted fine">
          {onTapDie && "Tap a die to count it or leave it. "}
          <span class="unbroken">
            Width {reply.width}, height {reply.height}, sum {reply.sum}
          </span>
        </p>
      )}
    </section>
  );
}
