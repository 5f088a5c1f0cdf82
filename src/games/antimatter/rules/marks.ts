import { range } from '../../../lib/numbers.ts';
import { isInside, pointOfSquare, type Square, squareAt, squares } from './chamber.ts';

export type Mark = 'guess' | 'empty' | 'none';

/** One letter for each square. A string keeps a long undo history small. */
export type Marks = string;

const LETTERS: Record<Mark, string> = { guess: 'o', empty: 'x', none: '.' };
export const MARKS_PATTERN = /^[ox.]*$/;

export function allMarked(size: number, mark: Mark): Marks {
  return LETTERS[mark].repeat(size * size);
}

export function markAt(marks: Marks, square: Square): Mark {
  if (marks[square] === LETTERS.guess) return 'guess';
  return marks[square] === LETTERS.empty ? 'empty' : 'none';
}

export function squaresMarked(marks: Marks, mark: Mark): Square[] {
  return range(marks.length).filter((square) => markAt(marks, square) === mark);
}

export function withMark(marks: Marks, chosen: readonly Square[], mark: Mark): Marks {
  return [...marks].map((letter, square) => (chosen.includes(square) ? LETTERS[mark] : letter)).join('');
}

/** Keeps the marks that still fit, counted from the top left. */
export function resized(marks: Marks, from: number, to: number): Marks {
  return squares(to)
    .map((square) => pointOfSquare(to, square))
    .map((point) => (isInside(from, point) ? marks[squareAt(from, point)] : LETTERS.none))
    .join('');
}

export interface Stroke {
  squares: Square[];
  mark: Mark;
}

/**
 * What painting over some squares changes. The first decides: begun on a note the stroke rubs notes out, and it
 * paints over guesses only if it began on one.
 */
export function strokeOver(marks: Marks, painted: readonly Square[]): Stroke {
  const [first] = painted.map((square) => markAt(marks, square));
  const replaced = first === 'empty' ? [first] : [first, 'none'];
  return {
    squares: painted.filter((square) => replaced.includes(markAt(marks, square))),
    mark: first === 'empty' ? 'none' : 'empty',
  };
}
