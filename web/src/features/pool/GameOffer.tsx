/** Choosing the game. Once a table has characters it may be shared, so one phone's choice changes it only if asked to. */

import { signal } from "@preact/signals";
import type { Rules } from "../../../generated/protocol";
import { choose, rules as inUse } from "../../model/pool/current";
import { GAMES } from "../../model/pool/pool";
import { table, tryAct } from "../../model/table/store";
import { Notice } from "../../ui/Notice";

const chosen = signal<Rules | null>(null);

export function chooseGame(rules: Rules): void {
  choose({ kind: "game", rules });
  if (table.peek().characters.length === 0) void tryAct("set_settings", { rules });
  else chosen.value = rules;
}

export function GameOffer() {
  const [rules, usual] = [chosen.value, table.value.settings.rules];
  if (rules !== inUse.value || rules === usual) return null;
  return (
    <Notice
      action={{ name: "Switch it", run: () => tryAct("set_settings", { rules }) }}
      onClose={() => (chosen.value = null)}
    >
      The table’s game is still {GAMES[usual].toLowerCase()}.
    </Notice>
  );
}
