import { hearOthers } from "../../platform/storage/device";
import { Toggle } from "../../ui/Field";

export function HearOthers() {
  return (
    <Toggle
      on={hearOthers.value}
      onChange={(on) => (hearOthers.value = on)}
      hint="With a screen reader, on any screen."
    >
      Hear others’ results
    </Toggle>
  );
}
