/**
 * Mends deliveries that a busy broker dropped. This phone leaves a note of what the broker holds after it has sent,
 * reads the others' notes again now and then, and reads the whole table again when one tells of more than is here.
 */
import type { LivePlan } from "../../../generated/protocol";
import type { Connection } from "./connection";

const NOTE_AFTER_MS = 1000;
const POLL_EVERY_MS = 8000;
const REREAD_AFTER_MS = [500, 2000, 4000, 8000];

export class Gaps {
  /** The phone knows that it lacks something, and is still asking for it. */
  mending = false;
  /** It has stopped asking: the broker no longer has it. */
  unmended = false;
  private plan?: LivePlan;
  private noted?: string;
  private rereads = 0;
  private noteTimer?: ReturnType<typeof setTimeout>;
  private rereadTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly connection: Connection,
    private readonly onChange: () => void,
  ) {
    const poll = setInterval(() => connection.reread(this.plan?.watched ?? []), POLL_EVERY_MS);
    connection.ended.addEventListener("abort", () => {
      clearTimeout(this.noteTimer);
      clearTimeout(this.rereadTimer);
      clearInterval(poll);
    });
  }

  /** Takes a plan that was made when all that was heard had been merged. */
  async follow(plan: LivePlan): Promise<void> {
    const changed = plan.missed !== (this.plan?.missed ?? 0);
    this.plan = plan;
    if (changed) {
      this.rereads = 0;
      this.rereadLater();
    }
    const { note, note_version } = plan;
    if (!note || note_version === this.noted) return;
    const first = this.noted === undefined;
    const send = () => this.connection.send(note.name, note.body);
    this.noted = note_version;
    clearTimeout(this.noteTimer);
    if (first) await send();
    else this.noteTimer = setTimeout(send, NOTE_AFTER_MS);
  }

  private rereadLater(): void {
    const [missing, pause] = [Boolean(this.plan?.missed), REREAD_AFTER_MS[this.rereads++]];
    this.mending = missing && pause !== undefined;
    this.unmended = missing && !this.mending;
    clearTimeout(this.rereadTimer);
    if (!this.mending) return;
    this.rereadTimer = setTimeout(() => {
      void this.connection.reread();
      this.rereadLater();
      this.onChange();
    }, pause);
  }
}
