/** Files saved to the device. */
import { download } from "../../platform/download";
import { table } from "../table/store";

/** Saves text under the table's name and today's date, such as "the-drowned-crown-2026-03-14-backup.json". */
export function saveForTable(ending: string, text: string, type: string): void {
  const words = table.peek().settings.name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["handful"];
  const today = new Date().toLocaleDateString("sv");
  download([...words, today, ending].join("-").toLowerCase(), new Blob([text], { type: `${type};charset=utf-8` }));
}
