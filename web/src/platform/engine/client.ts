/**
 * The page's one door to Python. Calls are answered in order, one at a time.
 *
 * A call is never sent twice. If a worker is lost, every unanswered call is rejected with `EngineLost`, since it may
 * depend on what that worker held; the caller, who knows what was saved, decides what to ask again.
 */

import { type ReadonlySignal, signal } from "@preact/signals";
import type { Operations } from "../../../generated/protocol";
import { bootThread } from "./boot";
import { type FromWorker, inPlainWords } from "./messages";
import type { Thread } from "./thread";
import { fromWire, toWire, type Unread, type Wire } from "./wire";

export type EngineState =
  { phase: "loading"; loaded: number; total: number } | { phase: "ready" } | { phase: "failed"; message: string };

/** Python's answer to a request that it will not carry out. */
export class Refusal extends Error {
  constructor(
    readonly field: string,
    message: string,
  ) {
    super(message);
  }
}

/** The worker died or hung before it answered. A fresh one is already starting. */
export class EngineLost extends Error {}

export type Op = keyof Operations;
export type ArgsOf<Name extends Op> = Operations[Name]["args"];
export type ReplyOf<Name extends Op> = Operations[Name]["reply"];

interface Call {
  id: number;
  op: string;
  args: Wire<Unread>;
  timeoutMs: number;
  resolve(reply: ReplyOf<Op>): void;
  reject(error: Error): void;
}

type CallOptions = Partial<Pick<Call, "timeoutMs">>;

const LOST = "The rules stopped answering and were started again.";
const KEEPS_STOPPING = "The rules keep stopping. Closing other tabs may give them more room.";
/** A living worker says at once that it has heard a call, however long the answer takes. */
const HEARD_WITHIN_MS = 4000;
const DEFAULT_TIMEOUT_MS = 15_000;
const MAX_RESTARTS_IN_A_ROW = 3;

const state = signal<EngineState>({ phase: "loading", loaded: 0, total: 0 });
const workers = signal(1);

export const engine: ReadonlySignal<EngineState> = state;
/** Goes up when a worker is lost, with all that it held. A start that fails loses nothing, and does not count. */
export const generation: ReadonlySignal<number> = workers;

const calls: Call[] = [];
let thread: Thread | undefined;
let started = false;
let lastId = 0;
let restartsInARow = 0;

function show(next: EngineState): void {
  document.documentElement.dataset.engine = next.phase;
  state.value = next;
}

/** The shell may have marked the page as failed while its script was only slow to arrive. */
export const showEngineState = () => show(state.peek());

async function boot(refetch: boolean): Promise<void> {
  show({ phase: "loading", loaded: 0, total: 0 });
  try {
    thread = await bootThread(refetch, (loaded, total) => show({ phase: "loading", loaded, total }));
  } catch (error) {
    return show({ phase: "failed", message: inPlainWords(error) });
  }
  thread.onMessage = receive;
  thread.onFailure = replaceWorker;
  sendNext();
  show({ phase: "ready" });
}

function sendNext(): void {
  const [next] = calls;
  thread?.expectNothing();
  if (!next) return;
  thread?.send({ kind: "call", id: next.id, op: next.op, ...next.args });
  thread?.expectWithin(HEARD_WITHIN_MS, LOST);
}

function receive(message: FromWorker): void {
  const [current] = calls;
  if (!current || !("id" in message) || message.id !== current.id) return;
  if (message.kind === "heard") {
    thread?.expectWithin(current.timeoutMs, LOST);
    return;
  }
  const { ok, error } = fromWire(message);
  restartsInARow = 0;
  calls.shift();
  sendNext();
  if (error) current.reject(new Refusal(error.field, error.message));
  else current.resolve(ok);
}

function replaceWorker(): void {
  thread = undefined;
  const unanswered = calls.splice(0);
  if (++restartsInARow < MAX_RESTARTS_IN_A_ROW) void boot(false);
  else show({ phase: "failed", message: KEEPS_STOPPING });
  workers.value++;
  for (const lost of unanswered) lost.reject(new EngineLost(LOST));
}

export function startEngine(): void {
  if (started) return;
  started = true;
  addEventListener("online", retryEngine);
  void boot(false);
}

export function retryEngine(): void {
  if (state.peek().phase !== "failed") return;
  restartsInARow = 0;
  void boot(true);
}

/** Waits for a worker for as long as it takes, across a failed start and its retry. */
export function call<Name extends Op>(op: Name, args: ArgsOf<Name>, options: CallOptions = {}): Promise<ReplyOf<Name>> {
  startEngine();
  return new Promise((resolve, reject) => {
    calls.push({
      id: ++lastId,
      op,
      args: toWire(args),
      timeoutMs: DEFAULT_TIMEOUT_MS,
      ...options,
      resolve,
      reject,
    });
    if (calls.length === 1) sendNext();
  });
}
