import { commit, query, switchTable } from "../table/store";

/** Merges a link or a backup into its table, turns to that table, and returns what changed, in sentences. */
export async function merge(from: { link: string } | { file: string }, tableId: string): Promise<string[]> {
  const op = "link" in from ? "share.merge_link" : "share.merge_backup";
  const { before } = await commit<{ before: object }>(op, from, tableId);
  const [, news] = await Promise.all([
    switchTable(tableId),
    query<string[]>("share.what_changed", { before }, tableId),
  ]);
  return news;
}
