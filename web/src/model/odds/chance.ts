/** The current pool's chance of success, as text. It is null until it is known, and never that of another pool. */

import { computed } from "@preact/signals";
import { request } from "../pool/current";
import { poolProblem } from "../pool/pool";
import { asking } from "./asking";
import { earlyChance } from "./early";
import { percent } from "./percent";

const sound = computed(() => !poolProblem(request.value));
const early = computed(() => (sound.value ? earlyChance(request.value) : undefined));
const exact = asking("odds.chance", () =>
  sound.value && early.value === undefined ? { request: request.value } : null,
);

export const chance = computed(() => {
  const known = early.value ?? (exact.value?.fresh ? exact.value.answer : undefined);
  return known === undefined ? null : percent(known);
});
