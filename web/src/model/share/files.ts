/** Files going to and from the device. */
import { download } from "../../platform/download";
import { table } from "../table/store";

/** Saves text under the table's name and today's date, such as "the-drowned-crown-2026-03-14-backup.json". */
export function saveForTable(ending: string, text: string, type: string): void {
  const words = table.peek().settings.name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["handful"];
  const today = new Date().toLocaleDateString("sv");
  download([...words, today, ending].join("-").toLowerCase(), new Blob([text], { type: `${type};charset=utf-8` }));
}

export function inBase64(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => reject(new Error("That file couldn’t be read. Choose it again."));
    reader.readAsDataURL(file);
  });
}
