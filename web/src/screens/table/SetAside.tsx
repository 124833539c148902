/** Damaged records are never thrown away: they can be saved as a file, to be mended by hand. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { plural } from "../../model/pool/pool";
import { storage, table } from "../../model/table/store";
import { download } from "../../platform/download";
import { readAside } from "../../platform/storage/database";

export function SetAside() {
  const records = useSignal<unknown[]>([]);
  const { id } = table.value;
  useEffect(() => {
    readAside(id).then(
      (found) => (records.value = found),
      () => (records.value = []),
    );
  }, [id, storage.value.damaged]);
  if (records.value.length === 0) return null;
  const lines = records.value.map((record) => (typeof record === "string" ? record : JSON.stringify(record)));
  return (
    <button type="button" class="button" onClick={() => download("handful-damaged.txt", new Blob([lines.join("\n")]))}>
      Download {plural(lines.length, "damaged record")}
    </button>
  );
}
