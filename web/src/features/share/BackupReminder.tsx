import { storage, table } from "../../model/table/store";
import { report } from "../../platform/notices";
import { route } from "../../platform/route";
import { remembered } from "../../platform/storage/remembered";
import { Notice } from "../../ui/Notice";

const FIRST = 50;
const AN_EVENING = 250;

/** For each table, how many events it must have before the next reminder. */
const due = remembered<Record<string, number>>("backup-due", {});

export function putOffReminder(): void {
  const { id, events } = table.peek();
  due.value = { ...due.value, [id]: events + AN_EVENING };
}

/** It keeps off the Roll screen, which has no room to spare and four people waiting. */
export function BackupReminder() {
  const { promised, trouble } = storage.value;
  const isDue = table.value.events >= (due.value[table.value.id] ?? FIRST);
  if (promised !== false || trouble || !isDue || !["bank", "log", "table"].includes(route.value.screen)) return null;
  const run = () => import("../../model/share/backup").then(({ backUp }) => backUp()).catch(report);
  return (
    <Notice action={{ name: "Back up now", run }} onClose={putOffReminder}>
      This browser may not keep your table.
    </Notice>
  );
}
