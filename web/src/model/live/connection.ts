/**
 * One connection to a table's topics, from reading what the broker kept until it is lost.
 *
 * Every message that it sends comes back, and a connection on which one doesn't is given up. It sends nothing of the
 * table until it has made sure that the key wasn't given up.
 */

import type { MqttClient } from "mqtt/dist/mqtt.esm";
import type { Delivery } from "../../../generated/protocol";
import { randomId } from "../../platform/random";
import { dial, hostOf } from "./broker";
import { RetainedWait } from "./retained";
import { type Bytes, nonceOf, type Room } from "./room";
import type { Access } from "./state";

const ECHO_WITHIN_MS = 15_000;
const PROBE_WITHIN_MS = 2500;
/** Bytes merged in one turn, which is a few hundred events: a roll never queues behind more. */
const BATCH_BYTES = 9000;
/** Each turn also saves and redraws, so a campaign's worth of messages is taken in larger batches. */
const BACKLOG = { messages: 30, batchBytes: 45_000 };
const NOTHING = new Uint8Array();

interface Listener {
  onHeard(): void;
  onLost(error: Error): void;
}

export class Connection {
  readonly id = randomId(8);
  readonly inbox: Delivery[] = [];
  /** Whether all that the broker kept has reached the inbox. */
  hasRead = false;
  private readonly ending = new AbortController();
  private readonly awaited = new Set<string>();
  /** The nonce of the last message on each topic that has held one of this table's. */
  private readonly topics = new Map<string, string>();
  /** The topics on which this connection has left a message. */
  private readonly left = new Set<string>();
  private client?: MqttClient;
  private leaving = false;
  private echoTopic = "";
  private lastRetained = -Infinity;
  private opening: Promise<void> = Promise.resolve();
  private watchdog?: ReturnType<typeof setTimeout>;
  private wait?: RetainedWait;

  constructor(
    private readonly access: Access,
    private readonly room: Room,
    private readonly listener: Listener,
  ) {
    this.open().catch((error) => this.lose(error));
  }

  get reached(): boolean {
    return this.client !== undefined;
  }

  /** Whether all that the broker has to say has been taken from the inbox. */
  get settled(): boolean {
    return this.hasRead && !this.wait && this.inbox.length === 0;
  }

  private async open(): Promise<void> {
    this.echoTopic = await this.room.topic("echo");
    const client = await dial(this.access, this.ending.signal);
    this.client = client;
    client.on("close", () => this.lose(new Error(`The connection to ${hostOf(this.access.broker)} was lost.`)));
    client.on("message", (topic, payload, { retain }) => this.receive(topic, payload, retain));
    this.listener.onHeard();
    this.readRetained(this.room.filter);
  }

  /** "moved" is asked for first and by name, which brokers answer sooner than a wildcard. */
  private readRetained(filter: string): void {
    const ask = async () => {
      const echo = await this.room.seal(this.echoTopic, NOTHING);
      if (this.leaving) return;
      await this.keep(this.echoTopic, echo);
      await this.subscribe([await this.room.topic("moved"), filter]);
      await this.client?.publishAsync(this.echoTopic, echo, { qos: 0, retain: false });
    };
    const finish = async () => {
      if (this.wait === wait) this.wait = undefined;
      this.hasRead = true;
      return true;
    };
    const wait = new RetainedWait({
      ask: () => ask().catch((error) => this.lose(error)),
      onDone: () => this.inOrder(finish),
      onSilence: () => this.lose(this.silence()),
    });
    this.wait?.stop();
    this.wait = wait;
  }

  private async subscribe(filters: string[]): Promise<void> {
    // At QoS 1, older Mosquittos stop after 120 retained messages.
    await Promise.all(filters.map((filter) => this.client?.subscribeAsync(filter, { qos: 0 }))).catch(() => {
      throw new Error(`${hostOf(this.access.broker)} doesn’t let this phone read the table.`);
    });
  }

  /** Asks again for what the broker keeps under these names, or under all of them. */
  async reread(names?: string[]): Promise<void> {
    if (!this.settled) return;
    const filters = names ? await Promise.all(["moved", ...names].map(this.room.topic)) : [this.room.filter];
    await this.subscribe(filters).catch((error) => this.lose(error));
  }

  private receive(topic: string, payload: Uint8Array, retained: boolean): void {
    const nonce = nonceOf(payload);
    const mine = this.awaited.delete(nonce);
    if (mine && this.awaited.size === 0) clearTimeout(this.watchdog);
    else if (mine) this.expectWithin(ECHO_WITHIN_MS);
    if (retained) this.lastRetained = performance.now();
    this.wait?.heard(retained, topic === this.echoTopic);
    if (topic === this.echoTopic) return;
    this.inOrder(async () => {
      if (retained && this.topics.get(topic) === nonce) return false;
      const body = await this.room.open(topic, payload);
      // Garbage matters only where it may have replaced a message.
      if (body.length === 0 && !this.topics.has(topic)) return false;
      // A phone that moves to a new key empties the topics. If its word of that was lost, refilling them would be wrong.
      if (payload.length === 0 && !this.wait && !this.leaving) this.readRetained(this.echoTopic);
      this.topics.set(topic, nonce);
      return this.inbox.push({ topic, body, retained });
    });
  }

  /** Decrypting takes a moment, and the last message on a topic must stay the last. */
  private inOrder(step: () => Promise<unknown>): void {
    this.opening = this.opening.then(async () => {
      if ((await step()) && !this.ending.signal.aborted) this.listener.onHeard();
    });
  }

  private silence(): Error {
    return new Error(`${hostOf(this.access.broker)} isn’t passing this phone’s messages on.`);
  }

  /** What is expected may be queued behind retained messages, so it gets longer while those keep coming. */
  private expectWithin(ms: number): void {
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(() => {
      if (performance.now() - this.lastRetained < PROBE_WITHIN_MS) this.expectWithin(PROBE_WITHIN_MS);
      else this.lose(this.silence());
    }, ms);
  }

  private async keep(topic: string, payload: Uint8Array | string): Promise<void> {
    await this.client?.publishAsync(topic, payload, { qos: 1, retain: true });
  }

  private async publish(topic: string, body: Bytes, retain: boolean): Promise<void> {
    const payload = await this.room.seal(topic, body);
    if (this.leaving) return;
    if (retain) this.left.add(topic);
    if (this.awaited.size === 0) this.expectWithin(ECHO_WITHIN_MS);
    this.awaited.add(nonceOf(payload));
    // A message that fails never comes back, which the watchdog notices.
    this.client?.publishAsync(topic, payload, { qos: 1, retain }).catch(() => {});
  }

  /** The oldest messages of the inbox. */
  take(): Delivery[] {
    const most = this.inbox.length > BACKLOG.messages ? BACKLOG.batchBytes : BATCH_BYTES;
    let size = 0;
    const next = this.inbox.findIndex(({ body }) => {
      const full = size >= most;
      size += body.length + 75;
      return full;
    });
    return this.inbox.splice(0, next < 0 ? this.inbox.length : next);
  }

  async send(name: string, body: Bytes): Promise<void> {
    await this.publish(await this.room.topic(name), body, true);
  }

  /** A phone that slept may hold a connection that is dead without knowing it. */
  async probe(): Promise<void> {
    await this.publish(this.echoTopic, NOTHING, false);
    if (!this.leaving) this.expectWithin(PROBE_WITHIN_MS);
  }

  /** Leaves a last message, and takes every other off the broker. */
  async vacate(name: string, body: Bytes): Promise<void> {
    this.leaving = true;
    const last = await this.room.topic(name);
    const payload = await this.room.seal(last, body);
    const old = [this.echoTopic, ...this.topics.keys(), ...this.left].filter((topic) => topic !== last);
    await Promise.all([this.keep(last, payload), ...old.map((topic) => this.keep(topic, ""))]);
  }

  /** Takes this phone's messages off a broker that the table has left. One may have crossed the word of that. */
  async withdraw(): Promise<void> {
    this.leaving = true;
    this.wait?.stop();
    await Promise.allSettled([this.echoTopic, ...this.left].map((topic) => this.keep(topic, "")));
  }

  get ended(): AbortSignal {
    return this.ending.signal;
  }

  lose(error: Error): void {
    if (this.ending.signal.aborted) return;
    this.close();
    this.listener.onLost(error);
  }

  close(): void {
    clearTimeout(this.watchdog);
    this.leaving = true;
    this.wait?.stop();
    this.ending.abort();
  }
}
