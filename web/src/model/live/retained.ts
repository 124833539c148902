/**
 * Finds out when a broker has handed over the messages that it keeps, which MQTT never says and some brokers do late.
 *
 * The phone leaves an echo among them before it asks, and sends another afterwards. The first waits with them if the
 * broker looks them up late, and the second behind them if the line is slow. Once both are back and all is quiet, so
 * are the others.
 */
const ASK_AGAIN_MS = 5000;
const TRIES = 3;
/** A broker that was slow to begin may be as slow between messages, so it gets as long again, within these bounds. */
const QUIET_MS = { least: 200, most: 2000 };

interface Steps {
  ask(): void;
  onDone(): void;
  onSilence(): void;
}

export class RetainedWait {
  private readonly began = performance.now();
  private quietMs?: number;
  private flowing = false;
  private tries = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly steps: Steps) {
    this.ask();
  }

  private ask(): void {
    if (this.tries++ === TRIES) this.steps.onSilence();
    else {
      this.timer = setTimeout(() => this.ask(), ASK_AGAIN_MS);
      this.steps.ask();
    }
  }

  /** Call this for each message. */
  heard(retained: boolean, isEcho: boolean): void {
    if (!retained && this.flowing) return;
    const waited = performance.now() - this.began;
    if (!retained) this.flowing = true;
    else if (isEcho) this.quietMs ??= Math.min(Math.max(waited, QUIET_MS.least), QUIET_MS.most);
    this.stop();
    this.timer =
      this.quietMs && this.flowing
        ? setTimeout(this.steps.onDone, this.quietMs)
        : setTimeout(() => this.ask(), ASK_AGAIN_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
