import { describe, expect, it } from 'vitest';
import { below, fraction, pick, seededChance, shuffled } from '../../src/lib/chance.ts';
import { range } from '../../src/lib/numbers.ts';

describe('seeded chance', () => {
  it('keeps the meaning of a seed', () => {
    const chance = seededChance('abc');
    expect(range(5).map(() => below(chance, 1000))).toMatchInlineSnapshot(`
      [
        194,
        93,
        12,
        388,
        735,
      ]
    `);
    expect(shuffled(chance, [...'abcdef']).join('')).toMatchInlineSnapshot(`"bcdefa"`);
  });

  it('goes on the same from a copy', () => {
    const chance = seededChance('copy');
    fraction(chance);
    const copy = JSON.parse(JSON.stringify(chance));
    expect(fraction(copy)).toBe(fraction(chance));
  });

  it('deals every order about equally often, also from seeds that are nearly alike', () => {
    const counts = new Map();
    for (const seed of range(6000)) {
      const order = shuffled(seededChance(String(seed)), [1, 2, 3]).join('');
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    expect(counts.size).toBe(6);
    for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(100);
  });

  it('refuses to pick from nothing', () => {
    expect(() => pick(seededChance(''), [])).toThrow('nothing to pick');
  });
});
