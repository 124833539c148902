import { computed } from "@preact/signals";
import { roller } from "../model/pool/current";
import { tokensOf } from "../model/table/people";
import { table } from "../model/table/store";
import { route } from "../platform/route";
import { Icon, type IconName } from "../ui/Icon";

/** With the bank off, its screen still ends scenes and lists complications. */
export const tabs = computed<[screen: string, name: string, icon: IconName][]>(() => [
  ["roll", "Roll", "die"],
  ["odds", "Odds", "bars"],
  ["bank", table.value.settings.bank ? "Bank" : "Scene", "coins"],
  ["log", "Log", "lines"],
  ["table", "Table", "people"],
]);

export function Tabs() {
  const held = tokensOf(roller.value).length;
  return (
    <nav class="tabs" aria-label="Screens">
      {tabs.value.map(([screen, name, icon]) => (
        <a key={screen} href={`#/${screen}`} aria-current={route.value.screen === screen ? "page" : undefined}>
          <Icon icon={icon} />
          {name}
          {screen === "bank" && held > 0 && <span class="badge" data-count={held} aria-hidden="true" />}
        </a>
      ))}
    </nav>
  );
}
