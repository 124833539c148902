/** What Python sends for the page to draw (py/handful/table/views.py and log.py). */
import type { House, Pool, Rules } from "../pool/pool";

export interface DieDetail {
  face: number;
  effect: "success" | "nothing" | "cancels" | "cancelled" | "left" | "harms";
  note?: string;
  /** The index of the ten that earned this bonus die. */
  earned_by?: number | null;
}

export interface Reply {
  success: boolean;
  successes: number;
  verdict: string;
  arithmetic: string;
  detail: DieDetail[];
  against_detail?: DieDetail[];
  against_arithmetic?: string;
  against_successes?: number | null;
  consequences?: string;
  complications?: number;
  imposes?: number;
  can_cancel?: boolean;
  width?: number;
  height?: number;
  sum?: number;
}

export type TokenType = "help" | "saved" | "impede";
export type Lasts = "next_roll" | "scene" | "until_used";
export type Role = "player" | "npc" | "monster";

export interface Token {
  id: string;
  type: TokenType;
  holder: string;
  holder_name: string;
  giver: string;
  note: string;
  lasts: string;
  source: string;
  /** False if the table has since turned this type of token off. */
  in_play: boolean;
}

export interface Trait {
  name: string;
  rating: number;
  attribute?: string;
}

export interface DungeonSheet {
  attributes?: Trait[];
  skills?: Trait[];
  fortune?: number;
}

export interface StorySheet {
  skills?: Trait[];
  gear?: string[];
  advantages?: Trait[];
  disadvantages?: Trait[];
}

export interface KnownRoll {
  label: string;
  name: string;
  pool: Pick<Pool, "attribute" | "skill">;
}

export interface RollInBrief {
  id: string;
  verdict: string;
}

export interface Mention {
  id: string;
  name: string;
}

export interface Character extends Mention {
  /** Every id they go by: more than one once characters have been united. */
  ids: string[];
  role: Role;
  retired: boolean;
  private: boolean;
  dungeon: DungeonSheet;
  story: StorySheet;
  fortune: number;
  rolls: Record<Rules, KnownRoll[]>;
  last_roll: RollInBrief | null;
}

export interface Settings {
  name: string;
  rules: Rules;
  house: Record<Rules, House>;
  bank: boolean;
  saving: boolean;
  impeding: boolean;
  gifts_per_roll: number;
}

export interface Complication {
  id: string;
  text: string;
  imposed: boolean;
  roller?: string;
  target?: string;
}

export interface TableView {
  id: string;
  events: number;
  settings: Settings;
  scene: { number: number; name: string };
  characters: Character[];
  lookalikes: { ids: string[]; name: string }[];
  tokens: Token[];
  disputes: { id: string; text: string }[];
  complications: Complication[];
  last_roll: RollInBrief | null;
  last_action: { id: string; roll: string | null; text: string; undone: boolean } | null;
}

export interface GiftOption {
  verdict: string;
  fails: boolean;
  complications: number;
}

export interface RollView {
  id: string;
  roller?: Mention;
  against?: Mention;
  label: string;
  private: boolean;
  /** The `score` request that gives `reply`, but for any successes given away. */
  play: { rules: Rules; faces: number[]; against_faces?: number[]; cancel?: boolean; [field: string]: unknown };
  reply: Reply;
  /** The part of the rules screen that explains the arithmetic. */
  topic: string;
  can_change: boolean;
  picked: boolean;
  used: Token[];
  gifts: { id: string; text: string }[];
  late_help: Token[];
  gift: { plain: GiftOption | null; paid: (GiftOption & { die: number; face: number }) | null } | null;
  complications: Complication[];
  marks: string[];
}

export interface LogEntry {
  id: string;
  at: number;
  scene: number;
  scene_name: string;
  text: string;
  undone: boolean;
  private: boolean;
  mark: string | null;
  roll: (Reply & { tokens: string[]; marks: string[] }) | null;
}
