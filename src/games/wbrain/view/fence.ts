import { type Board, colOf, neighboursOf, rowOf, type Square } from '../rules/board.ts';

/** Top, right, bottom and left, as steps in rows and columns. */
export const SIDES = [
  { rows: -1, cols: 0 },
  { rows: 0, cols: 1 },
  { rows: 1, cols: 0 },
  { rows: 0, cols: -1 },
];

/** The outline of a square's neighbourhood, as the sides of squares that lie on it. */
export function fenceAround(board: Board, middle: Square): { square: Square; side: number }[] {
  const inside = [middle, ...neighboursOf(board, middle)];
  const isInside = (row: number, col: number): boolean =>
    inside.some((square) => rowOf(board, square) === row && colOf(board, square) === col);
  return inside.flatMap((square) =>
    SIDES.flatMap(({ rows, cols }, side) =>
      isInside(rowOf(board, square) + rows, colOf(board, square) + cols) ? [] : [{ square, side }],
    ),
  );
}
