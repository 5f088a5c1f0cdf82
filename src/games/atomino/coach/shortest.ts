// An exhaustive search for the shortest ways to close a puzzle, through the real rules.
import { at } from '../../../lib/numbers.ts';
import { type Board, columnOf, freeHands, openSquares, rowOf, valenceAt } from '../rules/board.ts';
import { closesAll, type Move, movesAt } from '../rules/move.ts';
import { keyOf, stepOf, type Table, tableAfter } from './line.ts';

/** One move changes the balance by at most a 4's hands. */
const GREATEST_SHIFT = 4;
/** A move can free a neighbour's hand, and so close one this far away. */
const REACH = 2;

/** 1 on the light squares of a chessboard, and -1 on the dark. */
function shadeOf(square: number): number {
  return (rowOf(square) + columnOf(square)) % 2 === 0 ? 1 : -1;
}

/** Every bond joins a light square to a dark one. So in a closed molecule both have as many hands, and this is 0. */
function balanceOf(board: Board, squares: number[]): number {
  return squares.reduce((sum, square) => sum + shadeOf(square) * valenceAt(board, square), 0);
}

function distance(from: number, to: number): number {
  return Math.abs(rowOf(from) - rowOf(to)) + Math.abs(columnOf(from) - columnOf(to));
}

/** The squares on which a move could begin a way of this length. */
function hopefulSquares({ board, pit }: Table, squares: number[], length: number): number[] {
  const piece = at(pit, 0);
  if (piece === 'joker') return squares;
  const balance = balanceOf(board, squares);
  const balanced = squares.filter((square) => {
    const after = balance + shadeOf(square) * (piece - valenceAt(board, square));
    return Math.abs(after) <= GREATEST_SHIFT * (length - 1);
  });
  if (length > 1) return balanced;
  const open = squares.filter((square) => freeHands(board[square]) > 0);
  return balanced.filter((square) => open.every((hand) => distance(square, hand) <= REACH));
}

/**
 * Every way to close the puzzle in at most `most` moves, all of the least length. It looks no further once it has
 * tried `patience` moves.
 */
export function shortestWays(start: Table, most: number, patience = Infinity): Move[][] {
  const squares = openSquares(start.board);
  const known = new Map<string, Move[][]>();
  let tried = 0;

  function waysFrom(table: Table, length: number): Move[][] {
    if (table.pit.length === 0 || tried > patience) return [];
    if (length === 1) return search(table, length);
    const key = `${keyOf(table)} ${length}`;
    const ways = known.get(key) ?? search(table, length);
    known.set(key, ways);
    return ways;
  }

  function search(table: Table, length: number): Move[][] {
    const piece = at(table.pit, 0);
    const moves = hopefulSquares(table, squares, length).flatMap((square) => movesAt(table.board, square, piece));
    tried += moves.length;
    return moves.flatMap((move) => {
      const step = stepOf(table, move);
      if (closesAll(step.outcome)) return [[move]];
      if (length === 1 || step.outcome.molecules.length > 0) return [];
      return waysFrom(tableAfter(step), length - 1).map((rest) => [move, ...rest]);
    });
  }

  for (let length = 1; length <= most; length++) {
    const ways = waysFrom(start, length);
    if (ways.length > 0) return ways;
  }
  return [];
}
