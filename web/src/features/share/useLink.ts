import { query, table } from "../../model/table/store";
import { now } from "../../platform/clock";
import { pageAddress } from "../../platform/site";
import { useAnswer } from "../../ui/useAnswer";

/** The table's link, or with `token` that token's. It follows the table as it changes. */
export function useLink(token?: string): string | undefined {
  const { id, events } = table.value;
  function ask() {
    const stamp = { site: pageAddress(), at: now() };
    return token ? query("share.token_link", { token, ...stamp }) : query("share.table_link", stamp);
  }
  return useAnswer(ask, [id, events, token])?.link;
}
