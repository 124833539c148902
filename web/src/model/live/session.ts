/**
 * Keeps one table in step with its broker: connects, merges what is heard, sends what Python finds lacking, and
 * connects again. Play never waits on any of it: an action is saved first, and this only notices that the table changed.
 */
import { call } from "../../platform/engine/client";
import { recall, remember } from "../../platform/storage/remembered";
import { mine } from "../table/people";
import { commit, table } from "../table/store";
import { PermanentError, WrongLogin } from "./broker";
import { Connection } from "./connection";
import { Gaps } from "./gaps";
import { clearNews, tell } from "./news";
import { type Room, roomOf } from "./room";
import { amendPass, heardFrom, joined, type Pass, type Status, status } from "./state";

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 20_000;
/** An action that is sent within this time was never shown as waiting. */
const GRACE_MS = 1000;
const FAREWELL_WITHIN_MS = 4000;

const NEWER = "Another phone at this table has a newer Handful. Reload to update this one.";
const REFUSED = "Some of what another phone sent was damaged or altered, and was left out.";
const MISSING = "Part of this table hasn’t arrived. It will come when a phone that has it is back.";

let running: Session | undefined;

class Session {
  private connection?: Connection;
  private gaps?: Gaps;
  private alone = false;
  private failures = 0;
  private retry?: ReturnType<typeof setTimeout>;
  private grace?: ReturnType<typeof setTimeout>;
  private busy = false;
  private due = false;
  private ended = false;
  /** Whether this connection has been in step with the broker. */
  private caughtUp = false;
  private waiting = 0;
  private lost?: Error;
  private warning?: string;
  private shown = "";

  constructor(
    private readonly tableId: string,
    private readonly pass: Pass,
    private readonly room: Room,
  ) {}

  connect(): void {
    clearTimeout(this.retry);
    this.connection?.close();
    this.caughtUp = false;
    this.connection = new Connection(this.pass, this.room, {
      onHeard: () => {
        this.lost = undefined;
        void this.work();
      },
      onLost: (error) => this.retryLater(error),
    });
    this.gaps = new Gaps(this.connection, () => this.show());
  }

  private retryLater(error: Error): void {
    this.connection = undefined;
    this.lost = error;
    // The spread keeps a table's phones from all refilling a restarted broker at the same moment.
    const pause = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
    if (!(error instanceof PermanentError)) this.retry = setTimeout(() => this.connect(), pause);
    this.show();
  }

  /** The page was looked at again, or the network changed. */
  wake(): void {
    if (this.ended) return;
    if (this.connection?.hasRead) void this.connection.probe();
    else if (!this.connection?.reached) this.connect();
    this.failures = 0;
  }

  drop(): void {
    this.connection?.lose(new Error("This phone has no network."));
  }

  /** Calls overlap freely: there is one run at a time, and always one after the last call. */
  async work(): Promise<void> {
    this.due = true;
    if (this.busy) return;
    this.busy = true;
    while (this.due && !this.ended) {
      this.due = false;
      const { connection } = this;
      await this.turn(connection).catch((error) => connection?.lose(error));
    }
    this.busy = false;
  }

  private async turn(connection?: Connection): Promise<void> {
    const id = connection?.id ?? "";
    if (connection?.inbox.length) {
      const { others, refused } = await commit("live.hear", { connection: id, inbox: connection.take() }, this.tableId);
      if (this.ended) return;
      if (others.includes("moved")) return this.leave(connection);
      if (others.includes("newer")) this.warning = NEWER;
      else if (refused > 0) this.warning ??= REFUSED;
      this.due ||= connection.inbox.length > 0;
    }
    const sentUnder = `live-sent.${this.tableId}`;
    const before = recall<{ serial?: number; sent?: Record<string, number> }>(sentUnder, {});
    const settled = Boolean(connection?.settled);
    const plan = await commit(
      "live.plan",
      {
        connection: id,
        may_send: settled,
        sent: (before.serial === this.pass.serial && before.sent) || {},
        character: mine.peek()?.id ?? null,
      },
      this.tableId,
    );
    if (this.ended) return;
    for (const { name, body } of plan.outbox) await connection?.send(name, body);
    remember(sentUnder, { serial: this.pass.serial, sent: plan.sent });
    if (settled && connection === this.connection) {
      this.alone = plan.alone;
      if (!plan.alone) heardFrom(this.tableId, plan.joined);
      await this.gaps?.follow(plan);
    }
    if (plan.in_step && connection === this.connection) {
      this.caughtUp = true;
      this.failures = 0;
    }
    this.waiting = plan.waiting;
    tell(plan);
    this.show();
  }

  /** Another phone has moved the table to a new key. */
  private async leave(connection: Connection): Promise<void> {
    this.ended = true;
    await Promise.race([connection.withdraw(), new Promise((resolve) => setTimeout(resolve, GRACE_MS))]);
    amendPass(this.tableId, { on: false, moved: true }, this.pass.key);
  }

  private show(late = false): void {
    if (this.ended) return;
    const { lost } = this;
    const phase = lost ? "offline" : this.caughtUp && !this.gaps?.mending ? "live" : "catching up";
    const hushed = phase === "live" && this.waiting > 0 && status.peek().waiting === 0 && !late;
    if (hushed) this.grace ??= setTimeout(() => this.show(true), GRACE_MS);
    else {
      clearTimeout(this.grace);
      this.grace = undefined;
    }
    const next: Status = {
      phase,
      waiting: hushed ? 0 : this.waiting,
      cause: lost instanceof PermanentError ? undefined : lost?.message,
      problem:
        lost instanceof PermanentError ? lost.message : (this.warning ?? (this.gaps?.unmended ? MISSING : undefined)),
      alone: phase === "live" && this.alone,
      wantsLogin: lost instanceof WrongLogin,
    };
    // Only a change is shown, so that a problem which was dismissed stays away.
    if (JSON.stringify(next) === this.shown) return;
    this.shown = JSON.stringify(next);
    status.value = next;
  }

  async farewell(): Promise<boolean> {
    const { connection } = this;
    if (!connection?.hasRead) return false;
    // From here on nothing may be sent under this key, and its own "moved" must not be taken for another phone's.
    this.ended = true;
    const told = call("live.moved", {}).then((body) => connection.vacate("moved", body));
    const late = new Promise<boolean>((resolve) => setTimeout(resolve, FAREWELL_WITHIN_MS, false));
    return Promise.race([told.then(() => true), late]).catch(() => false);
  }

  end(): void {
    this.ended = true;
    clearTimeout(this.retry);
    clearTimeout(this.grace);
    this.connection?.close();
  }
}

export async function runSession(tableId: string, pass: Pass, ending: AbortSignal): Promise<void> {
  const room = await roomOf(tableId, pass.key).catch(() => undefined);
  if (ending.aborted) return;
  if (!room) {
    status.value = {
      phase: "offline",
      waiting: 0,
      problem: "This table’s key can’t be used. Open its invitation again.",
    };
    return;
  }
  const session = new Session(tableId, pass, room);
  running = session;
  session.connect();
  const watches = [table, mine].map((watched) => watched.subscribe(() => queueMicrotask(() => session.work())));
  document.addEventListener("visibilitychange", () => document.hidden || session.wake(), { signal: ending });
  addEventListener("online", () => session.wake(), { signal: ending });
  addEventListener("offline", () => session.drop(), { signal: ending });
  ending.addEventListener("abort", () => {
    running = undefined;
    for (const unwatch of watches) unwatch();
    joined.value = [];
    session.end();
    clearNews();
  });
}

/** Tells the other phones that this key is given up, and clears its topics. False if the broker couldn't be told. */
export const sayFarewell = async () => (await running?.farewell()) ?? false;
