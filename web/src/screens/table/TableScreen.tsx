/** The campaign: who is in it, how it is played and shared, and what belongs to this device alone. */

import { DeviceStatus } from "../../features/device/DeviceStatus";
import { LivePanel } from "../../features/live/LivePanel";
import { TableSharing } from "../../features/share/TableSharing";
import { Lookalikes } from "../../features/table/Lookalikes";
import { UndoBar } from "../../features/table/UndoBar";
import { shortcutsOn, showFortune } from "../../platform/storage/device";
import { Toggle } from "../../ui/Field";
import { Campaigns } from "./Campaigns";
import { Characters } from "./Characters";
import { SetAside } from "./SetAside";
import { BankSettings, GameSettings } from "./Settings";
import "./table.css";

export default function TableScreen() {
  return (
    <div class="table-screen">
      <div class="stack">
        <Lookalikes />
        <Characters />
        <UndoBar />
        <TableSharing />
        <LivePanel />
        <Campaigns />
      </div>
      <div class="stack">
        <GameSettings />
        <BankSettings />
        <section class="card stack" aria-label="Only on this device">
          <h2>Only on this device</h2>
          <Toggle
            on={showFortune.value}
            onChange={(on) => (showFortune.value = on)}
            hint="For a game master: shows the secret checks of rolls made here."
          >
            Show Fortune
          </Toggle>
          <Toggle
            on={shortcutsOn.value}
            onChange={(on) => (shortcutsOn.value = on)}
            hint="R rolls, U undoes, 1 to 6 change screen."
          >
            Keyboard shortcuts
          </Toggle>
          <SetAside />
        </section>
        <DeviceStatus />
        <p class="colophon muted fine">
          Handful has no accounts and no tracking. <a href="licences.txt">Licences</a>
        </p>
      </div>
    </div>
  );
}
