/** Doing what a typed roll says: it becomes the pool, and on the Roll screen it is rolled or scored. */

import type { Request, TypedRoll } from "../../../generated/protocol";
import { poolFragment } from "../../model/pool/address";
import { label, pool, replacePool } from "../../model/pool/current";
import { asSetUp, changeRoll, roll } from "../../model/pool/rolling";
import { shownRoll } from "../../model/table/store";
import { go, route } from "../../platform/route";

export function verbFor(op: Request["op"]): string {
  if (op === "score") return "Score these dice";
  return op === "odds" || route.value.screen === "odds" ? "Show the odds" : "Roll it";
}

function show(screen: "roll" | "odds"): void {
  const { screen: current, fields } = route.peek();
  const frame = { embed: fields.get("embed") ?? "", theme: fields.get("theme") ?? "" };
  if (screen !== current) go(poolFragment(screen, pool.peek(), { label: label.peek(), ...frame }));
}

/** Taps dice until these are the ones that count. Those to count go first, since at least one always must. */
async function count(wanted: number[]): Promise<void> {
  const dice = shownRoll.peek()?.reply.detail ?? [];
  const suggested = [...dice.keys()].filter((index) => dice[index]?.effect !== "left");
  const taps = [...wanted.filter((it) => !suggested.includes(it)), ...suggested.filter((it) => !wanted.includes(it))];
  for (const toggle of taps) await changeRoll("pick", { toggle });
}

export async function apply(typed: TypedRoll): Promise<void> {
  const { op, faces, against_faces = [], counted, cancel } = typed.request;
  const onlyOdds = op === "odds" || (op === "roll" && route.peek().screen === "odds");
  // Thrown faces are no reason to forget the pool that the character has built.
  const keepsPool = faces && typed.pool.rules === pool.peek().rules;
  if (!keepsPool) replacePool(typed.pool, {});
  if (onlyOdds) return show("odds");
  const setUp = asSetUp(typed.pool);
  await roll({
    ...setUp,
    request: { ...setUp.request, cancel },
    label: label.peek().trim(),
    entry: faces && { keys: [...faces, ...against_faces], checks: {} },
  });
  if (counted) await count(counted);
  show("roll");
}
