import { expect, test } from 'vitest';
import { squareName } from '../../../../src/games/atomino/screen/names.ts';
import { atominoText } from '../../../../src/games/atomino/text/index.ts';
import { square, table } from '../support.ts';

test('a square is named by its place, its atom, and then its bonds', () => {
  const game = table('a', 29);
  game.put(3, 2, 4);
  game.put(2, 2, 5);
  const name = (row, column) => squareName(game.position.board, square(row, column), atominoText.current);
  expect([name(1, 1), name(1, 2), name(1, 4), name(2, 4)]).toEqual([
    'Row 1, column 1: block',
    'Row 1, column 2: empty',
    'Row 1, column 4: valence 2, 1 free, bonded down, screwed down',
    'Row 2, column 4: valence 3, 1 free, bonded up, right',
  ]);
});
