import type { Named } from "../../../generated/protocol";
import { Avatar } from "../../ui/Avatar";

/** With nobody, it is the game master's. */
export function Face({ of }: { of: Named | null }) {
  return of?.id ? <Avatar {...of} /> : <span class="avatar game-master" data-initials="GM" aria-hidden="true" />;
}
