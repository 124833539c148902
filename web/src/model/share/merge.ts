import { commit, query, switchTable } from "../table/store";

/** Merges a link or a backup into its table, turns to that table, and returns what changed, in sentences. */
export async function merge(from: { link: string } | { file: Blob }, tableId: string): Promise<string[]> {
  const { before } = await ("link" in from
    ? commit("share.merge_link", from, tableId)
    : commit("share.merge_backup", from, tableId));
  const [, news] = await Promise.all([switchTable(tableId), query("share.what_changed", { before }, tableId)]);
  return news;
}
