import { expect, it } from 'vitest';
import { deal } from '../../../../src/games/wbrain/rules/board.ts';
import { BASIC_TECHNIQUES, withClues } from '../../../../src/games/wbrain/rules/clues.ts';
import { reasonOut } from '../../../../src/games/wbrain/rules/techniques.ts';
import { seededChance } from '../../../../src/lib/chance.ts';
import { range } from '../../../../src/lib/numbers.ts';

const sides = range(9).map((side) => side + 2);
const everyBoard = sides
  .flatMap((rows) => sides.flatMap((cols) => range(4).map((level) => ({ rows, cols, level }))))
  .filter(({ rows, cols }) => rows * cols >= 8);

it('the two basic techniques finish 1,000 goals over all sizes and levels, with no step taken back', () => {
  const chance = seededChance('no guessing');
  const unsolved = range(1000).filter((count) => {
    const { puzzle, order } = deal(everyBoard[count % everyBoard.length], chance);
    return reasonOut(withClues(puzzle, order), BASIC_TECHNIQUES) === null;
  });
  expect(unsolved).toEqual([]);
}, 600_000);
