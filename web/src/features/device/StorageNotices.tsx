import { resync } from "../../model/table/store";
import { plural } from "../../model/words";
import { noteStorage, storageStatus } from "../../platform/storage/status";
import { Notice } from "../../ui/Notice";

export function StorageNotices() {
  const { trouble, damaged, newer } = storageStatus.value;
  return (
    <>
      {trouble && (
        <Notice problem action={{ name: "Retry", run: resync }}>
          {trouble} Play goes on, but isn’t saved: back up under <a href="#/table">Table</a> before closing.
        </Notice>
      )}
      {damaged > 0 && (
        <Notice problem onClose={() => noteStorage({ damaged: 0 })}>
          {plural(damaged, "saved record was", "saved records were")} damaged and set aside. The rest is open.
        </Notice>
      )}
      {newer > 0 && (
        <Notice problem onClose={() => noteStorage({ newer: 0 })}>
          Part of this table was saved by a newer version of Handful. It is kept, and will show after an update.
        </Notice>
      )}
    </>
  );
}
