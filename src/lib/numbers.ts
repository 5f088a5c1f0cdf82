/** A whole turn, in radians. */
export const TURN = 2 * Math.PI;

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The value that lies `share` of the way from one to the other. */
export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** The whole numbers from 0 to `count - 1`. */
export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** Reads an item that must be there. A wrong index is a fault in the code, and says so. */
export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`There is no item ${index} among ${items.length}.`);
  return item;
}

/** From 0 to 1, quickly at first and then slowly. */
export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}
