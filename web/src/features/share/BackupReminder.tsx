import { backupDue, putOffReminder } from "../../model/share/reminder";
import { report } from "../../platform/notices";
import { route } from "../../platform/route";
import { Notice } from "../../ui/Notice";

/** It keeps off the Roll screen, which has no room to spare. */
export function BackupReminder() {
  if (!backupDue.value || !["bank", "log", "table"].includes(route.value.screen)) return null;
  const run = () => import("../../model/share/backup").then(({ backUp }) => backUp()).catch(report);
  return (
    <Notice action={{ name: "Back up now", run }} onClose={putOffReminder}>
      This browser may not keep your table.
    </Notice>
  );
}
