import { type Chance, happens, shuffled } from '../../../lib/chance.ts';
import { at } from '../../../lib/numbers.ts';
import {
  type Board,
  isWall,
  LINKS,
  looseAtom,
  openSquares,
  type Piece,
  SQUARES,
  VALENCES,
  type Valence,
} from './board.ts';
import { bondTouching, groupsOf, isComplete } from './bonds.ts';
import { solveExtraRound } from './extra-solver.ts';
import type { Move } from './move.ts';

/** The odds of a bond that closes a ring. Rings leave the player some slack. */
const RING_ODDS = 0.2;
/** A level needs a handful. Only a saved maze that is too cramped for a round uses them up. */
const ATTEMPTS = 500;

/** The valences of a random molecule that fills every open square: a spanning tree, and a few rings. */
function fullMolecule(board: Board, chance: Chance): Valence[] {
  const links = LINKS.filter((link) => !isWall(board[link.from]) && !isWall(board[link.to]));
  const bonds = SQUARES.map(() => 0);
  let parts = SQUARES;
  for (const { from, to } of shuffled(chance, links)) {
    const kept = at(parts, from);
    const merged = at(parts, to);
    if (kept === merged && !happens(chance, RING_ODDS)) continue;
    parts = parts.map((part) => (part === merged ? kept : part));
    bonds[from] = at(bonds, from) + 1;
    bonds[to] = at(bonds, to) + 1;
  }
  return openSquares(board).map((square) => at(VALENCES, at(bonds, square) - 1));
}

function scatter(walls: Board, valences: Valence[], chance: Chance): Board {
  const board = [...walls];
  shuffled(chance, openSquares(walls)).forEach((square, index) => {
    board[square] = looseAtom(at(valences, index));
  });
  bondTouching(board);
  return board;
}

export interface Deal {
  board: Board;
  solution: Move[];
}

/** Fills the open squares. A deal is handed out only once it has been solved, starting with `hand`. */
export function dealExtraRound(walls: Board, hand: Piece, chance: Chance): Deal | null {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const board = scatter(walls, fullMolecule(walls, chance), chance);
    const solution = !groupsOf(board).some(isComplete) && solveExtraRound(board, hand);
    if (solution) return { board, solution };
  }
  return null;
}
