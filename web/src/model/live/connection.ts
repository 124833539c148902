/**
 * One connection to a table's topics, from reading what the broker kept until it is lost.
 *
 * MQTT doesn't say when the retained messages are over, so the phone sends itself an echo and waits for that. Every
 * message it sends comes back too, and a connection on which one doesn't is given up.
 */

import type { MqttClient } from "mqtt/dist/mqtt.esm";
import type { Delivery } from "../../../generated/protocol";
import { randomId } from "../../platform/random";
import { dial, hostOf } from "./broker";
import { type Bytes, nonceOf, type Room } from "./room";
import type { Access } from "./state";

const ECHO_WITHIN_MS = 15_000;
const PROBE_WITHIN_MS = 2500;
/** Some brokers let the echo overtake the last retained messages. */
const QUIET_MS = 200;
/** Bytes merged in one turn, which is a few hundred events: a roll never queues behind more. */
const BATCH_BYTES = 9000;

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
  private readonly topics = new Set<string>();
  private client?: MqttClient;
  private echoTopic = "";
  private opening: Promise<void> = Promise.resolve();
  private watchdog?: ReturnType<typeof setTimeout>;
  private quiet?: ReturnType<typeof setTimeout>;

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

  private async open(): Promise<void> {
    const host = hostOf(this.access.broker);
    this.echoTopic = await this.room.topic("echo");
    const client = await dial(this.access, this.ending.signal);
    this.client = client;
    client.on("close", () => this.lose(new Error(`The connection to ${host} was lost.`)));
    client.on("message", (topic, payload, { retain }) => this.receive(topic, payload, retain));
    this.listener.onHeard();
    this.expectWithin(ECHO_WITHIN_MS);
    // At QoS 1, older Mosquittos stop after 120 retained messages.
    await client.subscribeAsync(this.room.filter, { qos: 0 }).catch(() => {
      throw new Error(`${host} doesn’t let this phone read the table.`);
    });
    await this.publish(this.echoTopic, new Uint8Array(), false);
  }

  private receive(topic: string, payload: Uint8Array, retained: boolean): void {
    const mine = this.awaited.delete(nonceOf(payload));
    if (mine && this.awaited.size === 0) clearTimeout(this.watchdog);
    else if (mine || (retained && this.awaited.size > 0)) this.expectWithin(ECHO_WITHIN_MS);
    if (!this.hasRead && (mine || (retained && this.quiet))) {
      clearTimeout(this.quiet);
      this.quiet = setTimeout(() => this.inOrder(async () => (this.hasRead = true)), QUIET_MS);
    }
    if (topic === this.echoTopic) return;
    this.inOrder(async () => {
      const body = await this.room.open(topic, payload);
      if (body.length > 0) this.topics.add(topic);
      // Garbage matters only where it may have replaced a chunk.
      return this.topics.has(topic) && this.inbox.push({ topic, body, retained });
    });
  }

  /** Decrypting takes a moment, and the last message on a topic must stay the last. */
  private inOrder(step: () => Promise<unknown>): void {
    this.opening = this.opening.then(async () => {
      if ((await step()) && !this.ending.signal.aborted) this.listener.onHeard();
    });
  }

  private expectWithin(ms: number): void {
    clearTimeout(this.watchdog);
    const silent = `${hostOf(this.access.broker)} isn’t passing this phone’s messages on.`;
    this.watchdog = setTimeout(() => this.lose(new Error(silent)), ms);
  }

  private async publish(topic: string, body: Bytes, retain: boolean): Promise<void> {
    const payload = await this.room.seal(topic, body);
    if (this.ending.signal.aborted) return;
    if (this.awaited.size === 0) this.expectWithin(ECHO_WITHIN_MS);
    this.awaited.add(nonceOf(payload));
    // A message that fails never comes back, which the watchdog notices.
    this.client?.publishAsync(topic, payload, { qos: 1, retain }).catch(() => {});
  }

  /** The oldest messages of the inbox. */
  take(): Delivery[] {
    let size = 0;
    const next = this.inbox.findIndex(({ body }) => {
      const full = size >= BATCH_BYTES;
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
    await this.publish(this.echoTopic, new Uint8Array(), false);
    if (!this.ending.signal.aborted) this.expectWithin(PROBE_WITHIN_MS);
  }

  /** Leaves a last message, and takes every other off the broker. */
  async vacate(name: string, body: Bytes): Promise<void> {
    const [last, old] = [await this.room.topic(name), [...this.topics]];
    const payload = await this.room.seal(last, body);
    const keep = (topic: string, bytes: Uint8Array | string) =>
      this.client?.publishAsync(topic, bytes, { qos: 1, retain: true });
    await Promise.all([keep(last, payload), ...old.filter((topic) => topic !== last).map((topic) => keep(topic, ""))]);
  }

  lose(error: Error): void {
    if (this.ending.signal.aborted) return;
    this.close();
    this.listener.onLost(error);
  }

  close(): void {
    clearTimeout(this.watchdog);
    clearTimeout(this.quiet);
    this.ending.abort();
  }
}
