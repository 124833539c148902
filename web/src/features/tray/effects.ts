/** The sound and the feel of a throw, both off until they are switched on. Sounds are made here, from no file. */
import type { DieDetail } from "../../../generated/protocol";
import { remembered } from "../../platform/storage/remembered";
import { landingTimes } from "../../ui/Dice";

export const soundOn = remembered("sound", false);
export const vibrationOn = remembered("vibration", false);

const FALL_MS = 200;
const MAX_SOUNDS = 24;

let audio: AudioContext | undefined;

/** Safari lets sound start only during a tap, and the dice land after that. */
export function wakeSound(): void {
  if (!soundOn.peek()) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

function strike(context: AudioContext, afterMs: number, hertz: number, seconds: number, loudness: number): void {
  const [at, tone, gain] = [context.currentTime + afterMs / 1000, context.createOscillator(), context.createGain()];
  tone.type = "triangle";
  tone.frequency.value = hertz;
  gain.gain.setValueAtTime(loudness, at);
  gain.gain.exponentialRampToValueAtTime(0.001, at + seconds);
  tone.connect(gain).connect(context.destination);
  tone.start(at);
  tone.stop(at + seconds);
}

export function playThrow(dice: DieDetail[]): void {
  const times = landingTimes(dice).map((time) => time + FALL_MS);
  const tens = times.filter((_, index) => dice[index]?.face === 10).slice(0, MAX_SOUNDS);
  if (vibrationOn.peek()) navigator.vibrate?.([20, ...tens.flatMap(() => [FALL_MS, 45])]);
  wakeSound();
  if (!audio || !soundOn.peek()) return;
  for (const [index, time] of times.slice(0, MAX_SOUNDS).entries()) {
    strike(audio, time, 900 + ((index * 370) % 800), 0.035, 0.25);
    strike(audio, time + 70, 700 + ((index * 230) % 600), 0.025, 0.1);
  }
  // Each further ten rings a tone higher.
  for (const [index, time] of tens.entries()) strike(audio, time + 120, 784 * 2 ** (index / 6), 0.45, 0.12);
}
