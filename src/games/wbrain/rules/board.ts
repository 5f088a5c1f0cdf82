import { type Chance, shuffled } from '../../../lib/chance.ts';
import { at, range } from '../../../lib/numbers.ts';

export const SHORTEST_SIDE = 2;
export const LONGEST_SIDE = 10;
export const FEWEST_SQUARES = 8;
export const TOP_LEVEL = 3;
export const TOP_VALUE = 4;
export const EMPTY = 0;

export interface Board {
  rows: number;
  cols: number;
  level: number;
}

/** A place on a board, counted row by row from 0. */
export type Square = number;

/** A grid: the value of each square, or `EMPTY`. */
export type Values = number[];

/** For each square that shows one: how many of its neighbours are played after it, not wrapped at four. */
export type Clues = (number | null)[];

export interface Puzzle extends Board {
  goal: Values;
  /** Given if reasoning alone solves the goal, also where that takes no clue at all. */
  clues?: Clues;
}

export const FIRST_BOARD: Board = { rows: 5, cols: 5, level: 0 };

/** For each level: is a square a neighbour when it lies so many rows and columns away? */
const NEIGHBOURHOODS: ((rows: number, cols: number) => boolean)[] = [
  (rows, cols) => rows + cols === 1,
  (rows, cols) => rows <= 1 && cols <= 1,
  (rows, cols) => rows === 0 || cols === 0,
  () => true,
];
const FURTHEST = 2;

export function squaresOf(board: Board): Square[] {
  return range(board.rows * board.cols);
}

export function rowOf(board: Board, square: Square): number {
  return Math.floor(square / board.cols);
}

export function colOf(board: Board, square: Square): number {
  return square % board.cols;
}

export function neighboursOf(board: Board, square: Square): Square[] {
  const reaches = at(NEIGHBOURHOODS, board.level);
  const ownRow = rowOf(board, square);
  const ownCol = colOf(board, square);
  const neighbours: Square[] = [];
  for (let row = Math.max(0, ownRow - FURTHEST); row <= ownRow + FURTHEST && row < board.rows; row++) {
    for (let col = Math.max(0, ownCol - FURTHEST); col <= ownCol + FURTHEST && col < board.cols; col++) {
      const other = row * board.cols + col;
      if (other !== square && reaches(Math.abs(row - ownRow), Math.abs(col - ownCol))) neighbours.push(other);
    }
  }
  return neighbours;
}

export function hasClue({ clues }: Puzzle, square: Square): boolean {
  return typeof clues?.[square] === 'number';
}

export function emptyNeighboursOf(board: Board, grid: Values, square: Square): Square[] {
  return neighboursOf(board, square).filter((neighbour) => grid[neighbour] === EMPTY);
}

/** A value after it has gone up so many times: 4 goes to 1. */
function raised(value: number, times = 1): number {
  return 1 + ((value - 1 + times) % TOP_VALUE);
}

export function gridAfter(board: Board, moves: readonly Square[]): Values {
  const grid: Values = squaresOf(board).map(() => EMPTY);
  for (const square of moves) {
    for (const neighbour of neighboursOf(board, square)) {
      if (grid[neighbour] !== EMPTY) grid[neighbour] = raised(at(grid, neighbour));
    }
    grid[square] = 1;
  }
  return grid;
}

/** Each empty neighbour will raise a square once, so its end is known. An empty square counts as played now. */
export function finalValue(board: Board, grid: Values, square: Square): number {
  return raised(Math.max(1, at(grid, square)), emptyNeighboursOf(board, grid, square).length);
}

/** The squares that can no longer match the goal: played at the wrong time, or left with too few empty neighbours. */
export function spoiltSquares(puzzle: Puzzle, grid: Values): Square[] {
  return squaresOf(puzzle).filter((square) => {
    const goal = at(puzzle.goal, square);
    if (grid[square] === EMPTY) return emptyNeighboursOf(puzzle, grid, square).length < goal - 1;
    return finalValue(puzzle, grid, square) !== goal;
  });
}

export function matchesGoal(puzzle: Puzzle, grid: Values): boolean {
  return puzzle.goal.every((value, square) => grid[square] === value);
}

export function wins(puzzle: Puzzle, order: readonly Square[]): boolean {
  const playsEachOnce = order.length === puzzle.goal.length && squaresOf(puzzle).every((one) => order.includes(one));
  return playsEachOnce && matchesGoal(puzzle, gridAfter(puzzle, order));
}

/** A goal is made by playing it, so the order that made it wins. */
export function deal({ rows, cols, level }: Board, chance: Chance): { puzzle: Puzzle; order: Square[] } {
  const board = { rows, cols, level };
  const order = shuffled(chance, squaresOf(board));
  return { puzzle: { ...board, goal: gridAfter(board, order) }, order };
}

/** A square as the player is told of it, counting from 1. */
export interface Place {
  row: number;
  column: number;
  goal: number;
}

export function placeOf(puzzle: Puzzle, square: Square): Place {
  return { row: rowOf(puzzle, square) + 1, column: colOf(puzzle, square) + 1, goal: at(puzzle.goal, square) };
}
