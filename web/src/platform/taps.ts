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

const SAME_SPOT_PX = 24;

/** Drops the second half of a double tap when it lands on a control that the first half brought there. */
export function guardDoubleTaps(): void {
  let [touch, last] = [false, { control: null as Element | null, x: 0, y: 0, at: -Infinity }];
  addEventListener("pointerdown", (event) => (touch = event.pointerType === "touch"), { capture: true });
  function onClick(event: MouseEvent) {
    // A click from the keyboard has no count.
    if (event.detail === 0) return;
    const control = (event.target as Element).closest("button, a, label, select");
    const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < SAME_SPOT_PX;
    // Safari on a phone counts every tap as a first one.
    const second = (event.detail > 1 || touch) && near && event.timeStamp - last.at < DOUBLE_TAP_MS;
    if (second && last.control && control !== last.control) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { control, x: event.clientX, y: event.clientY, at: event.timeStamp };
  }
  addEventListener("click", onClick, { capture: true });
}
