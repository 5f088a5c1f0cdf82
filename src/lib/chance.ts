import * as v from 'valibot';

/** Seeded chance as plain data, so that it can live in a game's state and in its save. */
export const chanceSchema = v.object({ position: v.pipe(v.number(), v.integer()) });
export type Chance = v.InferOutput<typeof chanceSchema>;

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;
const GOLDEN_STEP = 0x9e3779b9;
const WORD = 2 ** 32;

/** Seeds are public through links: what one yields must never change. */
export function seededChance(seed: string): Chance {
  let hash = FNV_OFFSET;
  for (let i = 0; i < seed.length; i++) {
    hash = Math.imul(hash ^ seed.charCodeAt(i), FNV_PRIME);
  }
  return { position: hash | 0 };
}

/** From 0 up to but not including 1. A counter, scrambled by the MurmurHash3 finaliser. */
export function fraction(chance: Chance): number {
  chance.position = (chance.position + GOLDEN_STEP) | 0;
  let bits = chance.position;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / WORD;
}

/** A whole number from 0 to `count - 1`. */
export function below(chance: Chance, count: number): number {
  return Math.floor(fraction(chance) * count);
}

export function between(chance: Chance, least: number, most: number): number {
  return least + fraction(chance) * (most - least);
}

export function happens(chance: Chance, odds: number): boolean {
  return fraction(chance) < odds;
}

export function pick<Item>(chance: Chance, items: readonly Item[]): Item {
  if (items.length === 0) throw new RangeError('There is nothing to pick from.');
  return items[below(chance, items.length)] as Item;
}

export function shuffled<Item>(chance: Chance, items: readonly Item[]): Item[] {
  const left = [...items];
  const order: Item[] = [];
  while (left.length > 0) {
    order.push(...left.splice(below(chance, left.length), 1));
  }
  return order;
}

/** A short key for a text of any length, such as a link that carries a whole level. Stored, so it must never change. */
export function fingerprint(text: string): string {
  const backwards = [...text].reverse().join('');
  return [text, backwards].map((each) => (seededChance(each).position >>> 0).toString(36)).join('-');
}
