import { describe, expect, it } from 'vitest';
import { gridAfter, squaresOf } from '../../../src/games/wbrain/rules/board.ts';
import { Motion } from '../../../src/games/wbrain/view/motion.ts';
import { SMALL } from './support.ts';

const shown = (motion) => squaresOf(SMALL).map((square) => motion.poseOf(square).value);

function afterSecondMove() {
  const motion = new Motion(SMALL, gridAfter(SMALL, [0]));
  motion.react({ kind: 'played', square: 1, raised: [2] }, gridAfter(SMALL, [0, 1]));
  return motion;
}

describe('motion', () => {
  it('shows the new tile at once, turns its neighbour over after it, and comes to rest', () => {
    const motion = afterSecondMove();
    expect(shown(motion)).toEqual([1, 1, 0, 0, 0, 0, 0, 0]);
    motion.advance(1, false);
    expect([shown(motion), motion.moving]).toEqual([gridAfter(SMALL, [0, 1]), false]);
  });

  it('is over at once under reduced motion', () => {
    const motion = afterSecondMove();
    motion.advance(0, true);
    expect([shown(motion), motion.moving]).toEqual([gridAfter(SMALL, [0, 1]), false]);
  });
});
