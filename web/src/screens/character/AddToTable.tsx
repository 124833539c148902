import { useState } from "preact/hooks";
import type { Rules } from "../../../generated/protocol";
import { PasteCharacters } from "../../features/characters/PasteCharacters";
import { table, tryAct } from "../../model/table/store";
import { go } from "../../platform/route";

export function AddToTable({ text, rules }: { text: string; rules: Rules }) {
  const [adding, setAdding] = useState(false);
  const wasEmpty = table.value.events === 0;

  async function showTable() {
    // On a first visit, the card's game is the one that the reader has come to play.
    if (wasEmpty && rules !== table.peek().settings.rules) await tryAct("set_settings", { rules });
    go("#/table");
  }

  return (
    <>
      <button type="button" class="button primary" onClick={() => setAdding(true)}>
        Add to my table
      </button>
      {adding && <PasteCharacters text={text} rules={rules} onClose={() => setAdding(false)} onSaved={showTable} />}
    </>
  );
}
