/** Which call's card takes the tray's place, and what waits for this phone while it shows something else. */
import { computed, signal } from "@preact/signals";
import { passKey } from "../pool/choices";
import { choices, roller, situation } from "../pool/current";
import { cast, mine } from "../table/people";
import { table } from "../table/store";
import { asks } from "./asks";

/** What the player asked for, which holds until there is a newer call. */
const chosen = signal({ newest: "", shown: false });

const newest = computed(() => table.value.calls[0]);

/** A caller watches the card, unless they have to roll too. */
export const watching = computed(() => {
  const call = newest.value;
  if (!call) return false;
  if (chosen.value.newest === call.id) return chosen.value.shown;
  return call.made_here && !call.places.some(({ character }) => character === roller.value?.id);
});

export function watch(shown: boolean): void {
  chosen.value = { newest: newest.peek()?.id ?? "", shown };
}

/** The first thing asked of a character who is played on this phone, or who is the one rolling here. */
export const awaited = computed(() => {
  for (const ask of asks.value) {
    const isHere = (id: string) => id in ask.skills && !choices.value.passed?.includes(passKey(ask.id, id));
    const played = [mine.value, ...(ask.is_attack ? cast.value.filter((each) => each.private) : [])];
    const character = played.find((each) => each && isHere(each.id));
    if (character) return { ask, id: character.id };
    if (ask === situation.value.ask && !table.value.calls.some(({ id, made_here }) => id === ask.id && made_here)) {
      return { ask, id: situation.value.rollerId };
    }
  }
  return undefined;
});
