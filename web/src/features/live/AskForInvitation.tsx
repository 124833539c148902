/** Steers a phone that got this table from another away from opening a second live table, which nobody would hear. */
import { commit, table, tableOpen } from "../../model/table/store";
import { useAnswer } from "../../ui/useAnswer";

function useBeganElsewhere(): boolean {
  const ask = async () => (await commit("live.began_elsewhere", {})).elsewhere;
  return useAnswer(ask, [table.value.id, table.value.events > 0, tableOpen.value]) ?? false;
}

export function AskForInvitation() {
  if (!useBeganElsewhere()) return null;
  return (
    <p class="notice">
      This table began on another phone. If it is live there, open that phone’s invitation: one made here would not
      reach them.
    </p>
  );
}
