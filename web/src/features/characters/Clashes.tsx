/** Where two phones changed one thing, the value that lost is offered until someone takes it or lets it go. */
import type { Clash } from "../../../generated/protocol";
import { tryAct } from "../../model/table/store";
import { notTwice } from "../../platform/taps";
import "./characters.css";

const settle = notTwice(({ id, character }: Clash, take: boolean) => tryAct("settle", { character, clash: id, take }));

export function Clashes({ clashes }: { clashes: Clash[] }) {
  const [clash] = clashes;
  if (!clash) return null;
  return (
    <section class="card stack clash" aria-label="Changed twice">
      <h2>Changed twice {clashes.length > 1 && <small class="muted">1 of {clashes.length}</small>}</h2>
      <p aria-live="polite">{clash.text}</p>
      <div class="row fill">
        <button type="button" class="button" onClick={() => settle(clash, true)}>
          Take the other
        </button>
        <button type="button" class="button" onClick={() => settle(clash, false)}>
          Keep this one
        </button>
      </div>
    </section>
  );
}
