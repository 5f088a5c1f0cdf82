import { describe, expect, it } from 'vitest';
import { slideAim, targetAt } from '../../../../src/games/antimatter/view/spots.ts';
import { named } from '../support.ts';

const spot = (column, row) => ({ column, row });

describe('a spot on the board', () => {
  it('is a square, an entrance, or in a corner nothing', () => {
    expect(targetAt(6, spot(2, 3))).toEqual({ kind: 'square', square: 13 });
    expect(targetAt(6, spot(7, 2))).toEqual({ kind: 'entrance', entrance: named(6, 'Right 2') });
    expect(targetAt(6, spot(7, 0))).toBeNull();
  });
});

describe('a sliding finger', () => {
  it.each([
    ['follows the edge', spot(1, 0), spot(4, 0), false, spot(4, 0)],
    ['goes round a corner', spot(1, 0), spot(0, 2), false, spot(0, 2)],
    ['cancels a ray inside the chamber', spot(1, 0), spot(1, 1), false, null],
    ['may stray one small square from the top', spot(1, 0), spot(3, 1), true, spot(3, 0)],
    ['may stray one small square from the right', spot(7, 2), spot(6, 4), true, spot(7, 4)],
    ['may not stray two', spot(1, 0), spot(3, 2), true, null],
    ['cancels a guess on the edge', spot(1, 1), spot(1, 0), true, null],
    ['cancels off the board', spot(1, 0), null, true, null],
  ])('%s', (_, start, under, forgiving, aim) => {
    expect(slideAim(6, start, under, forgiving)).toEqual(aim);
  });
});
