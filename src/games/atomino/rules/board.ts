import { at, range } from '../../../lib/numbers.ts';

export const COLUMNS = 7;
export const ROWS = 8;
export const SQUARES = range(COLUMNS * ROWS);

export const VALENCES = [1, 2, 3, 4] as const;
export type Valence = (typeof VALENCES)[number];

/** What drops into the pit. */
export type Piece = Valence | 'joker';

/** Atoms are never changed, only replaced, so boards can share them. */
export interface Atom {
  readonly valence: Valence;
  /** The sum of the bits of its bonded sides. */
  readonly bonds: number;
  readonly screwed: boolean;
}

export type Content = Atom | 'empty' | 'block' | 'bubble';

/** In reading order. A square is an index into it. */
export type Board = Content[];

export interface Side {
  name: 'left' | 'up' | 'right' | 'down';
  bit: number;
  /** The bit of the side that faces this one. */
  facing: number;
  across: number;
  down: number;
}

/** In the order that ranks the choices of neighbours. */
export const SIDES: readonly Side[] = [
  { name: 'left', bit: 1, facing: 4, across: -1, down: 0 },
  { name: 'up', bit: 2, facing: 8, across: 0, down: -1 },
  { name: 'right', bit: 4, facing: 1, across: 1, down: 0 },
  { name: 'down', bit: 8, facing: 2, across: 0, down: 1 },
];

/** Two squares that touch, seen from one of them. */
export interface Link {
  from: number;
  to: number;
  side: Side;
}

export function rowOf(square: number): number {
  return Math.floor(square / COLUMNS);
}

export function columnOf(square: number): number {
  return square % COLUMNS;
}

const LINKS_BY_SQUARE = SQUARES.map((from) =>
  SIDES.flatMap((side): Link[] => {
    const row = rowOf(from) + side.down;
    const column = columnOf(from) + side.across;
    const inside = row >= 0 && row < ROWS && column >= 0 && column < COLUMNS;
    return inside ? [{ from, to: row * COLUMNS + column, side }] : [];
  }),
);

/** Each pair of touching squares once: in reading order, right before down. */
export const LINKS = LINKS_BY_SQUARE.flat().filter((link) => link.to > link.from);

const BOND_COUNTS = range(2 ** SIDES.length).map((bonds) => SIDES.filter((side) => bonds & side.bit).length);

export function distanceFromCentre(square: number): number {
  return Math.hypot(columnOf(square) - (COLUMNS - 1) / 2, rowOf(square) - (ROWS - 1) / 2);
}

export function linksFrom(square: number): readonly Link[] {
  return at(LINKS_BY_SQUARE, square);
}

export function emptyBoard(): Board {
  return SQUARES.map(() => 'empty');
}

export function looseAtom(valence: Valence): Atom {
  return { valence, bonds: 0, screwed: false };
}

export function isAtom(content: Content | undefined): content is Atom {
  return typeof content === 'object';
}

export function isWall(content: Content | undefined): content is 'block' | 'bubble' {
  return content === 'block' || content === 'bubble';
}

export function isScrewed(content: Content | undefined): boolean {
  return isAtom(content) && content.screwed;
}

export function freeHands(content: Content | undefined): number {
  return isAtom(content) ? content.valence - at(BOND_COUNTS, content.bonds) : 0;
}

export function isBonded(board: Board, link: Link): boolean {
  const content = board[link.from];
  return isAtom(content) && (content.bonds & link.side.bit) !== 0;
}

export function atomCount(board: Board): number {
  return board.filter(isAtom).length;
}

export function openSquares(board: Board): number[] {
  return SQUARES.filter((square) => !isWall(board[square]));
}

/** How many of a square's neighbours could ever hold an atom. */
export function openSides(board: Board, square: number): number {
  return linksFrom(square).filter((link) => !isWall(board[link.to])).length;
}

/** How many hands of an atom could never be closed on a square, as it has too few neighbours there. */
export function handsWithoutRoom(board: Board, square: number, piece: Piece): number {
  return piece === 'joker' ? 0 : Math.max(0, piece - openSides(board, square));
}

/** The hands that stay free for as long as the atom lies where it is. */
export function deadHands(board: Board, square: number): number {
  const atom = board[square];
  return isAtom(atom) ? handsWithoutRoom(board, square, atom.valence) : 0;
}

/** 0 where there is no atom. */
export function valenceAt(board: Board, square: number): number {
  const atom = board[square];
  return isAtom(atom) ? atom.valence : 0;
}

export interface Extent {
  columns: number;
  rows: number;
}

/** The part of a board that is shown. A small one lies in the top left corner, and blocks fill the rest. */
export function extentOf(board: Board): Extent {
  const shown = SQUARES.filter((square) => board[square] !== 'block');
  return { columns: Math.max(...shown.map(columnOf)) + 1, rows: Math.max(...shown.map(rowOf)) + 1 };
}

export function isWithin({ columns, rows }: Extent, square: number): boolean {
  return columnOf(square) < columns && rowOf(square) < rows;
}
