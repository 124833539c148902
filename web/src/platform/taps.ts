/** A second tap sooner than this is the same tap. */
export const DOUBLE_TAP_MS = 350;

/** For a button that gives way to another like it, which the second half of a double tap would then press. */
export function notTwice<Args extends unknown[]>(action: (...args: Args) => unknown): (...args: Args) => void {
  let last = -Infinity;
  return (...args) => {
    if (performance.now() - last < DOUBLE_TAP_MS) return;
    last = performance.now();
    action(...args);
  };
}
