import { type Board, freeHands, isAtom, isBonded, isScrewed, LINKS, type Link, linksFrom, SQUARES } from './board.ts';

/** Atoms that hang together by their bonds. With no free hand it is a complete molecule. */
export interface Group {
  squares: number[];
  freeHands: number;
}

function toggleSide(board: Board, square: number, bit: number): void {
  const atom = board[square];
  if (isAtom(atom)) board[square] = { valence: atom.valence, bonds: atom.bonds ^ bit, screwed: atom.screwed };
}

function toggleBond(board: Board, link: Link): void {
  toggleSide(board, link.from, link.side.bit);
  toggleSide(board, link.to, link.side.facing);
}

export function bond(board: Board, link: Link): void {
  if (!isBonded(board, link)) toggleBond(board, link);
}

/** Takes an atom off the board, which frees the hands that held it. */
export function lift(board: Board, square: number): void {
  for (const link of linksFrom(square)) {
    if (isBonded(board, link)) toggleBond(board, link);
  }
  board[square] = 'empty';
}

/** Bonds every two touching atoms that have a free hand each. */
export function bondTouching(board: Board): void {
  for (const link of LINKS) {
    if (freeHands(board[link.from]) > 0 && freeHands(board[link.to]) > 0) bond(board, link);
  }
}

export function groupsOf(board: Board): Group[] {
  const seen = new Uint8Array(SQUARES.length);
  const groups: Group[] = [];
  for (const first of SQUARES) {
    if (seen[first] || !isAtom(board[first])) continue;
    const group: Group = { squares: [first], freeHands: 0 };
    seen[first] = 1;
    // The list grows while it is walked.
    for (const square of group.squares) {
      group.freeHands += freeHands(board[square]);
      for (const link of linksFrom(square)) {
        if (seen[link.to] || !isBonded(board, link)) continue;
        seen[link.to] = 1;
        group.squares.push(link.to);
      }
    }
    groups.push(group);
  }
  return groups;
}

export function isComplete(group: Group): boolean {
  return group.freeHands === 0;
}

/** Whether a square holds an atom with no free hand, which an exchange can lift. */
export function isFull(board: Board, square: number): boolean {
  const atom = board[square];
  return isAtom(atom) && !isScrewed(atom) && freeHands(atom) === 0;
}

/** The neighbours with which a full atom makes a spare pair: both are full, and no bond joins them. */
export function sparePairAt(board: Board, square: number): number[] {
  if (!isFull(board, square)) return [];
  const spare = linksFrom(square).filter((link) => !isBonded(board, link) && isFull(board, link.to));
  return spare.map((link) => link.to);
}
