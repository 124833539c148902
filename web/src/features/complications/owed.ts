import type { Owed } from "../../../generated/protocol";
import { mine } from "../../model/table/people";
import { tryAct } from "../../model/table/store";
import { plural } from "../../model/words";
import { notTwice } from "../../platform/taps";

export const keyOf = ({ roll, imposed }: Owed) => `${roll} ${imposed}`;

/** The roller has the last word: on their own phone, and on the one that rolled for them. */
export const decidesHere = ({ made_here, roller }: Owed) => made_here || (roller && roller.id === mine.value?.id);

export function inWords({ roller, imposed, count }: Owed): string {
  const what = count === 1 ? "a complication" : plural(count, "complication");
  return `${roller?.name ?? "This roll"} ${imposed ? "may impose" : "takes"} ${what}`;
}

export const agree = notTwice((suggestion: string) => tryAct("agree", { suggestion }));
export const settleAloud = ({ roll, imposed }: Owed) => tryAct("settle_aloud", { roll, imposed });
