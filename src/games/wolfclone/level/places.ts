import type { Place } from './format.ts';

export function isSamePlace(one: Place, other: Place): boolean {
  return one.x === other.x && one.y === other.y;
}

/** For sets and maps of places. */
export function nameOfPlace({ x, y }: Place): string {
  return `${x},${y}`;
}

/** A test for being at this place. */
export function isAt(place: Place): (other: Place) => boolean {
  return (other) => isSamePlace(place, other);
}

export function isAmong(places: readonly Place[]): (place: Place) => boolean {
  const names = new Set(places.map(nameOfPlace));
  return (place) => names.has(nameOfPlace(place));
}
