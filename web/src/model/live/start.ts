/** Keeps a session running for as long as the table in use is live. Nothing more is fetched until one is. */
import { computed, effect } from "@preact/signals";
import { generation } from "../../platform/engine/client";
import { table, tableOpen } from "../table/store";
import { pass, STARTING, status } from "./state";

export function startLive(): void {
  // A new worker knows nothing of what the broker holds, so it gets a new session too.
  const wanted = computed(() =>
    tableOpen.value && pass.value?.on ? JSON.stringify([table.value.id, pass.value, generation.value]) : "",
  );
  effect(() => {
    status.value = STARTING;
    if (!wanted.value) return;
    const [tableId, current] = JSON.parse(wanted.value);
    const ending = new AbortController();
    import("./session").then(
      ({ runSession }) => runSession(tableId, current, ending.signal),
      () => {
        status.value = { phase: "offline", waiting: 0, problem: "The live table didn’t load. Reload to try again." };
      },
    );
    return () => ending.abort();
  });
}
