import { useState } from "preact/hooks";
import type { RollView } from "../../model/table/types";
import { embedded } from "../../platform/route";
import { IconButton } from "../../ui/Icon";
import { lazy } from "../../ui/lazy";

export type Subject =
  | { kind: "pool" | "odds" | "bank" | "log" }
  | { kind: "result"; roll: RollView }
  | { kind: "token"; token: { id: string; holder_name: string } };

export const ShareSheet = lazy(() => import("./ShareSheet"));

export function titleOf(subject: Subject): string {
  if (subject.kind === "token") return `Pass to ${subject.token.holder_name}`;
  return subject.kind === "result" ? "Share result" : subject.kind === "log" ? "Export log" : "Share or embed";
}

/** A `compact` one is a 44 px icon. */
export function ShareButton({ subject, compact }: { subject: Subject; compact?: boolean }) {
  const [open, setOpen] = useState(false);
  if (embedded || (subject.kind === "result" && subject.roll.private)) return null;
  return (
    <>
      {compact ? (
        <IconButton icon="share" label={titleOf(subject)} onClick={() => setOpen(true)} />
      ) : (
        <button type="button" class="button" onClick={() => setOpen(true)}>
          {titleOf(subject)}
        </button>
      )}
      {open && <ShareSheet subject={subject} onClose={() => setOpen(false)} />}
    </>
  );
}
