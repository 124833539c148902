/** Everyone at the table, around the roller: a strip on a phone, and columns on a wide screen. */
import type { ComponentChildren } from "preact";
import { roller } from "../../model/pool/current";
import { mine } from "../../model/table/people";
import { table } from "../../model/table/store";
import { isAlone } from "../../platform/route";
import { lazy } from "../../ui/lazy";
import { useMedia } from "./useMedia";
import "./stage.css";

const Strip = lazy(() => import("./Strip"));
const Desk = lazy(() => import("./Desk"));

/** The same as in stage.css. */
const WIDE = "(min-width: 47.5em) and (min-height: 30.0625em)";

/** It goes in a `.stage`, before the roller. `children` come after the last seat. */
export function Seats({ children, wideOnly }: { children?: ComponentChildren; wideOnly?: boolean }) {
  const wide = useMedia(WIDE);
  if (isAlone()) return null;
  if (wide) return <Desk>{children}</Desk>;
  if (wideOnly) return null;
  const seats = table.value.seats.filter(({ character }) => !mine.value || character !== roller.value?.id);
  return (
    <div class="strip">
      {seats.length > 0 && (
        <section aria-label="At the table">
          <Strip seats={seats} />
        </section>
      )}
      {children}
    </div>
  );
}
