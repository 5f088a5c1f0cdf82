import { describe, expect, it } from 'vitest';
import { gridAfter, neighboursOf, squaresOf } from '../../../../src/games/wbrain/rules/board.ts';
import { Motion } from '../../../../src/games/wbrain/view/motion.ts';
import { fenceAround } from '../../../../src/games/wbrain/view/pieces.ts';
import { SMALL } from '../support.ts';

const shown = (motion) => squaresOf(SMALL).map((square) => motion.poseOf(square).value);

function afterSecondMove() {
  const motion = new Motion(SMALL, gridAfter(SMALL, [0]));
  motion.react({ kind: 'played', square: 1, raised: [2] }, gridAfter(SMALL, [0, 1]));
  return motion;
}

describe('the line round a neighbourhood', () => {
  it.each([
    [0, 12, 12],
    [1, 12, 12],
    [2, 12, 20],
    [3, 12, 20],
    [3, 4, 12],
  ])('at level %i, for square %i of 5x5, is %i sides long', (level, square, sides) => {
    const board = { rows: 5, cols: 5, level };
    expect(fenceAround(board, [square, ...neighboursOf(board, square)])).toHaveLength(sides);
  });
});

describe('motion', () => {
  it('shows the new tile at once, turns its neighbour over after it, and comes to rest', () => {
    const motion = afterSecondMove();
    expect(shown(motion)).toEqual([1, 1, 0, 0, 0, 0, 0, 0]);
    motion.advance(1, false);
    expect([shown(motion), motion.moving]).toEqual([gridAfter(SMALL, [0, 1]), false]);
  });

  it.each([
    [2, 6],
    [5, 4],
  ])('at %i moves a second turns a tile over %i times in three seconds', (pace, times) => {
    const motion = new Motion(SMALL, gridAfter(SMALL, [0]));
    const isEdgeOn = [];
    for (let frame = 0; frame < 180; frame++) {
      const move = (frame * pace) / 60;
      if (Number.isInteger(move)) motion.react({ kind: 'undone' }, gridAfter(SMALL, move % 2 ? [0] : [0, 1]));
      if (motion.moving) motion.advance(1 / 60, false);
      isEdgeOn.push(motion.poseOf(0).height < 0.5);
    }
    expect(isEdgeOn.filter((is, frame) => is && !isEdgeOn[frame - 1])).toHaveLength(times);
  });

  it('changes a tile at most three times a second, and ends on its true value', () => {
    const board = { rows: 1, cols: 1, level: 0 };
    const motion = new Motion(board, [1]);
    const values = [];
    for (let frame = 0; frame < 240; frame++) {
      if (frame % 6 === 0 && frame < 180) motion.react({ kind: 'undone' }, [1 + ((frame / 6 + 1) % 4)]);
      if (motion.moving) motion.advance(1 / 60, false);
      values.push(motion.poseOf(0).value);
    }
    const changes = values.slice(1, 180).filter((value, frame) => value !== values[frame]);
    expect(changes.length).toBeLessThanOrEqual(9);
    expect([values.at(-1), motion.moving]).toEqual([3, false]);
  });

  it('plays out the squares that were set aside one after another', () => {
    const motion = new Motion(SMALL, gridAfter(SMALL, [0]));
    motion.react({ kind: 'playedOut', squares: [3, 5] }, gridAfter(SMALL, [0, 3, 5]));
    motion.advance(0.1, false);
    expect(shown(motion)).toEqual([1, 0, 0, 1, 0, 0, 0, 0]);
  });

  it('is over at once under reduced motion', () => {
    const motion = afterSecondMove();
    motion.advance(0, true);
    expect([shown(motion), motion.moving]).toEqual([gridAfter(SMALL, [0, 1]), false]);
  });
});
