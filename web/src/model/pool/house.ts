/** Each house rule's other reading, in words. */
import type { House, Rules } from "./pool";

export interface HouseRule {
  name: string;
  other: boolean | string;
  title: string;
  usually: string;
}

export const HOUSE_RULES: Record<Rules, HouseRule[]> = {
  dungeon: [
    {
      name: "bonus_ones_cancel",
      other: false,
      title: "A 1 on a bonus die does nothing",
      usually: "Usually it takes a success away.",
    },
    {
      name: "fortune_check",
      other: "one_die",
      title: "Fortune is checked on one die",
      usually: "It passes at or under Fortune. Usually Fortune is thrown as a pool.",
    },
  ],
  story: [
    {
      name: "nine_cancels",
      other: true,
      title: "A 9 can cancel too",
      usually: "Usually only a 10 cancels a 6’s or 7’s complication.",
    },
    {
      name: "last_success_shifts",
      other: true,
      title: "The last success shifts",
      usually: "Usually a disadvantage removes it.",
    },
  ],
};

export function differing(rules: Rules, theirs: House, ours: House): HouseRule[] {
  return HOUSE_RULES[rules].filter(({ name }) => name in theirs && theirs[name] !== ours[name]);
}
