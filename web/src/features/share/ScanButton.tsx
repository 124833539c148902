import { useState } from "preact/hooks";
import { embedded } from "../../platform/route";
import { lazy } from "../../ui/lazy";

const ScanSheet = lazy(() => import("./ScanSheet"));

export function ScanButton() {
  const [open, setOpen] = useState(false);
  return embedded ? null : (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        Scan
      </button>
      {open && <ScanSheet onClose={() => setOpen(false)} />}
    </>
  );
}
