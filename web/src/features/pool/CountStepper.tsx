import { numbers, setNumbers } from "../../model/pool/current";
import { COUNTS, type CountName, countOf, difficultyName, targetOf } from "../../model/pool/pool";
import { Stepper } from "../../ui/Stepper";

/** A stepper on one number of the set-up, within the engine's limits for it. */
export function CountStepper({ name, label }: { name: CountName; label: string }) {
  const { least = 0, most = 0 } = COUNTS[numbers.value.rules][name] ?? {};
  const value = countOf(numbers.value, name);
  return <Stepper {...{ label, value, least, most }} onChange={(count) => setNumbers({ [name]: count })} />;
}

/** It names the difficulty that will really be rolled, circumstances and all. */
export function TargetStepper() {
  const now = numbers.value;
  const [target, adverse] = [targetOf(now), countOf(now, "circumstances")];
  return (
    <Stepper
      label="Target"
      caption={difficultyName(target)}
      unit="needs"
      value={target}
      least={adverse}
      most={COUNTS.story.tn?.most ?? 0}
      onChange={(count) => setNumbers({ tn: count - adverse })}
    />
  );
}
