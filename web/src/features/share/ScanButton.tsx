import { useState } from "preact/hooks";
import { lazy } from "../../ui/lazy";

const ScanSheet = lazy(() => import("./ScanSheet"));

export function ScanButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        Scan
      </button>
      {open && <ScanSheet onClose={() => setOpen(false)} />}
    </>
  );
}
