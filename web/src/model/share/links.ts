/** Asking Python for links, and what it says that one holds (py/handful/page/share.py). */
import { SITE } from "../../platform/engine/thread";
import { useAnswer } from "../../ui/useAnswer";
import type { Rules } from "../pool/pool";
import { query, table } from "../table/store";
import type { Reply, TableView, Token } from "../table/types";

export interface TableInLink {
  kind: "table" | "token";
  table: string;
  at: number;
  name: string;
  rules: Rules;
  scene: TableView["scene"];
  characters: string[];
  tokens: Token[];
  token: Token | null;
}

export interface ResultInLink {
  kind: "result";
  text: string;
  at: number;
  roll: Reply;
}

/** A host may serve the page only under its file's name, so links keep the name that this one was opened by. */
export const site = new URL(location.pathname, SITE).href;

export const now = () => Math.floor(Date.now() / 1000);

export function inWords(at: number): string {
  return new Date(at * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** The table's link, or with `token` that token's. It follows the table as it changes. */
export function useLink(token?: string): string | undefined {
  const { id, events } = table.value;
  const ask = () => query<{ link: string }>(`share.${token ? "token" : "table"}_link`, { token, site, at: now() });
  return useAnswer(ask, [id, events, token])?.link;
}
