import { useState } from "preact/hooks";
import { table } from "../../model/table/store";
import { inEmbed } from "../../platform/route";
import { IconButton } from "../../ui/Icon";
import { lazy } from "../../ui/lazy";
import { type Subject, titleOf } from "./subject";

export const ShareSheet = lazy(() => import("./ShareSheet"));

function isSecret(subject: Subject): boolean {
  if (subject.kind === "result") return subject.roll.private;
  return subject.kind === "character" && table.value.characters.find(({ id }) => id === subject.id)?.secrecy !== "open";
}

/** A `compact` one is a 44 px icon. */
export function ShareButton({ subject, compact }: { subject: Subject; compact?: boolean }) {
  const [open, setOpen] = useState(false);
  if (inEmbed() || isSecret(subject)) return null;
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
