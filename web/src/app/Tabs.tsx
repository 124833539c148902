import { computed } from "@preact/signals";
import { roller } from "../model/pool/current";
import { tokensOf } from "../model/table/people";
import { table } from "../model/table/store";
import { route } from "../platform/route";

const ALL = { roll: "Roll", odds: "Odds", bank: "Bank", log: "Log", table: "Table", rules: "Rules" };

export const tabs = computed(() => Object.entries(ALL).filter(([tab]) => tab !== "bank" || table.value.settings.bank));

export function Tabs() {
  const held = tokensOf(roller.value).length;
  return (
    <nav class="tabs" aria-label="Screens">
      {tabs.value.map(([screen, name]) => (
        <a key={screen} href={`#/${screen}`} aria-current={route.value.screen === screen ? "page" : undefined}>
          {name}
          {screen === "bank" && held > 0 && <span class="badge" data-count={held} aria-hidden="true" />}
        </a>
      ))}
    </nav>
  );
}
