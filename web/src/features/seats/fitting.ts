/** Which seats a row of the strip shows. It never scrolls sideways, so those that don't fit give way to a count. */

/** `room` counts places. Seats that are `needed` come before others, and all keep their order. */
export function fitting<T>(seats: T[], room: number, needed: (seat: T) => boolean): T[] {
  if (seats.length <= room) return seats;
  const kept = [...seats.filter(needed), ...seats.filter((seat) => !needed(seat))].slice(0, Math.max(0, room - 1));
  return seats.filter((seat) => kept.includes(seat));
}
