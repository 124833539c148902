import facts from "../../../generated/facts";
import { pool, setPool } from "../../model/pool/current";
import { COUNTS, type CountName, countOf } from "../../model/pool/pool";
import { Stepper } from "../../ui/Stepper";

/** A target number's stepper is headed by its name, where it has one. */
export const targetWords = (tn: number) =>
  facts.difficulties[tn] ? { caption: facts.difficulties[tn], unit: "TN" } : {};

/** A stepper on one field of the current pool, within the engine's limits for it. */
export function CountStepper({ name, ...words }: { name: CountName; label: string; caption?: string; unit?: string }) {
  const { least = 0, most = 0 } = COUNTS[pool.value.rules][name] ?? {};
  const value = countOf(pool.value, name);
  return <Stepper {...words} {...{ value, least, most }} onChange={(count) => setPool({ [name]: count })} />;
}
