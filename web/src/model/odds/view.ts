/** What Python sends for the Odds screen to draw (py/handful/page/odds.py). */
export type Mode = "exactly" | "at_least";

export interface Series extends Record<Mode, number[]> {
  summary: string;
  success: number;
}

export interface OddsView {
  measure: string;
  outcomes: number[];
  /** The lowest outcome that succeeds. */
  needs: number;
  /** The current pool, then the pinned one. */
  series: [Series, Series?];
  house: string;
  split: { name: string; chance: number }[];
  figures: { label: string; text: string }[];
  gains: { label: string; chance: number; points: string }[];
  smallest: { aim: number; dice: number | null }[];
  grid: number[][];
}
