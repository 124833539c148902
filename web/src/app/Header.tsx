/** The top bar: where we are, and on the Roll and Odds screens who rolls and by which game. */

import type { Rules } from "../../generated/protocol";
import { chooseGame } from "../features/pool/GameOffer";
import { pool, roller, setRoller } from "../model/pool/current";
import { GAMES } from "../model/pool/pool";
import { cast } from "../model/table/people";
import { table } from "../model/table/store";
import { hasPool, route, type Screen } from "../platform/route";
import { Select } from "../ui/Field";

export const TITLES: Record<Screen, string> = {
  roll: "Handful",
  odds: "Odds",
  bank: "Bank",
  log: "Log",
  table: "Table",
  rules: "Rules",
  open: "Handful",
  live: "Handful",
  character: "Character",
};

export function Header() {
  const { screen } = route.value;
  const rolling = hasPool(screen);
  const named = rolling && cast.value.length > 0;
  return (
    <header class="top-bar">
      <h1 class={named ? "unseen" : ""}>{TITLES[screen]}</h1>
      {named && (
        <div class="who">
          <Select
            bare
            label="Character"
            options={[["", "Anyone"], ...cast.value.map(({ id, name }) => [id, name] as const)]}
            value={roller.value?.id ?? ""}
            onChange={setRoller}
          />
        </div>
      )}
      {rolling ? (
        <Select
          bare
          label="Game"
          options={Object.entries(GAMES)}
          value={pool.value.rules}
          onChange={(rules) => chooseGame(rules as Rules)}
        />
      ) : (
        <span class="muted clipped">{table.value.settings.name}</span>
      )}
    </header>
  );
}
