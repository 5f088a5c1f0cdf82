import { range } from '../../../engine/numbers.ts';
import type { Square } from './chamber.ts';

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

export function withMark(marks: Marks, squares: readonly Square[], mark: Mark): Marks {
  return [...marks].map((letter, square) => (squares.includes(square) ? LETTERS[mark] : letter)).join('');
}
