/** Damaged records are never thrown away: they can be saved as a file, to be mended by hand. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { table } from "../../model/table/store";
import { plural } from "../../model/words";
import { download } from "../../platform/download";
import { storageStatus } from "../../platform/storage/status";
import { storage } from "../../platform/storage/storage";

export function SetAside() {
  const records = useSignal<unknown[]>([]);
  const { id } = table.value;
  useEffect(() => {
    storage.tables.readAside(id).then(
      (found) => (records.value = found),
      () => (records.value = []),
    );
  }, [id, storageStatus.value.damaged]);
  if (records.value.length === 0) return null;
  const lines = records.value.map((record) => (typeof record === "string" ? record : JSON.stringify(record)));
  return (
    <button type="button" class="button" onClick={() => download("handful-damaged.txt", new Blob([lines.join("\n")]))}>
      Download {plural(lines.length, "damaged record")}
    </button>
  );
}
