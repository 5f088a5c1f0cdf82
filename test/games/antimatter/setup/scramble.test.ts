import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scramble, unscramble } from '../../../../src/games/antimatter/setup/scramble.ts';
import { anyLayout } from '../support.ts';

describe('a scrambled layout', () => {
  it('keeps its meaning', () => {
    expect(unscramble(8, 'y8dr5k17x4')).toEqual({ size: 8, atoms: [6, 25, 44] });
  });

  it('reads back, and needs no escaping or capitals', () => {
    fc.assert(
      fc.property(anyLayout, (layout) => {
        expect(scramble(layout)).toMatch(/^[0-9a-z]+$/);
        expect(unscramble(layout.size, scramble(layout))).toEqual(layout);
      }),
    );
  });

  it('does not show which atoms two layouts share', () => {
    const [one, other] = [44, 45].map((last) => scramble({ size: 8, atoms: [6, 25, last] }));
    expect(one.slice(4, 8)).not.toBe(other.slice(4, 8));
  });

  it('is refused when cut off, mistyped or given another size', () => {
    fc.assert(
      fc.property(anyLayout, fc.nat(), (layout, place) => {
        const code = scramble(layout);
        const index = place % code.length;
        const mistyped = code.slice(0, index) + (code[index] === 'a' ? 'b' : 'a') + code.slice(index + 1);
        expect(unscramble(layout.size, code.slice(0, index))).toBeUndefined();
        expect(unscramble(layout.size, mistyped)).toBeUndefined();
        expect(unscramble(layout.size + 1, code)).toBeUndefined();
      }),
    );
  });
});
