/** A pool's chance of success, as text. It is null until it is known, and never that of another pool. */
import { computed } from "@preact/signals";
import type { Request } from "../../../generated/protocol";
import { call } from "../../platform/engine/client";
import { type WorkedOut, workedOut } from "../pool/current";
import { asking } from "./asking";
import { earlyChance } from "./early";
import { percent } from "./percent";

export function chanceOf(pool: () => WorkedOut) {
  const known = computed(() => {
    const { request, problem, stale, chance } = pool();
    return !request || problem || stale || chance === null ? null : (chance ?? earlyChance(request));
  });
  const exact = asking(
    (request: Request) => call("odds.chance", { request }),
    () => (known.value === undefined && pool().request) || null,
  );
  return computed(() => {
    const chance = known.value === undefined && exact.value?.fresh ? exact.value.answer : known.value;
    return chance == null ? null : percent(chance);
  });
}

export const chance = chanceOf(() => workedOut.value);
