/** The twin of py/handful/chances/percent.py, needed before Python arrives. A test holds the two together. */
export function percent(chance: number, decimals = 1): string {
  const scale = 10 ** decimals;
  const rounded = (Math.floor((chance + 1e-13) * (200 * scale)) + 1) >> 1;
  const shown = Math.min(Math.max(rounded, chance > 0 ? 1 : 0), 100 * scale - (chance < 1 ? 1 : 0));
  return `${shown > rounded ? "<" : shown < rounded ? ">" : ""}${(shown / scale).toFixed(decimals)}%`;
}
