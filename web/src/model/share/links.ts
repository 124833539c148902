/** Asking Python for links, and what it says that one holds (py/handful/page/share.py). */
import type { Rules } from "../pool/pool";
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

export const now = () => Math.floor(Date.now() / 1000);
