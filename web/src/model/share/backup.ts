import facts from "../../../generated/facts.json";
import { call } from "../../platform/engine/client";
import { announce } from "../../platform/notices";
import { query } from "../table/store";
import { inBase64, saveForTable } from "./files";
import { now } from "./links";
import { merge } from "./merge";
import { putOffReminder } from "./reminder";

const SLOW = { timeoutMs: 180_000 };

export async function backUp(): Promise<void> {
  saveForTable("backup.json", await query<string>("share.backup_file", { at: now() }), "application/json");
  putOffReminder();
  announce("Backup saved");
}

export async function importBackup(chosen: File): Promise<string[]> {
  const most = facts.limits.import_bytes;
  if (chosen.size > most) throw new Error(`This file holds more than the limit of ${most / 1e6} MB.`);
  const file = await inBase64(chosen);
  const { table } = await call<{ table: string }>("share.table_in_backup", { file }, SLOW);
  const news = await merge({ file }, table);
  putOffReminder();
  return news;
}
