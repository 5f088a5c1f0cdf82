import { below, seededChance } from '../../../lib/chance.ts';
import { inOrder, type Layout } from '../rules/chamber.ts';

const RADIX = 36;
const KEY_DIGITS = 4;
const ATOM_DIGITS = 2;
const ATOM_VALUES = RADIX ** ATOM_DIGITS;

/**
 * Keeps a layout from a glance, not from a code breaker. The code starts with a hash of the layout, which is both
 * the key to the rest and the check that it has arrived whole.
 */
export function scramble({ size, atoms }: Layout): string {
  const ordered = inOrder(atoms);
  const key = digits(below(seededChance(`${size}:${ordered.join()}`), RADIX ** KEY_DIGITS), KEY_DIGITS);
  const pad = seededChance(key);
  return key + ordered.map((atom) => digits((atom + below(pad, ATOM_VALUES)) % ATOM_VALUES, ATOM_DIGITS)).join('');
}

/** Returns nothing for a code that is cut off, mistyped or made for another size. */
export function unscramble(size: number, code: string): Layout | undefined {
  const pad = seededChance(code.slice(0, KEY_DIGITS));
  const atoms: number[] = [];
  for (let from = KEY_DIGITS; from < code.length; from += ATOM_DIGITS) {
    const value = Number.parseInt(code.slice(from, from + ATOM_DIGITS), RADIX);
    atoms.push((value + ATOM_VALUES - below(pad, ATOM_VALUES)) % ATOM_VALUES);
  }
  const isLayout = new Set(atoms).size === atoms.length && atoms.every((atom) => atom < size * size);
  return isLayout && scramble({ size, atoms }) === code ? { size, atoms } : undefined;
}

function digits(value: number, count: number): string {
  return value.toString(RADIX).padStart(count, '0');
}
