import { type Board, freeHands, isAtom, linksFrom, openSides } from '../rules/board.ts';
import type { Group } from '../rules/bonds.ts';
import type { Outcome } from '../rules/move.ts';

// Throughout, `goal` is the size of molecule that the player is after, or 0 when it only wants the board clear.

/** The player's taste, in points of no unit. */
const WORTH = {
  molecule: 30,
  emptyBoard: 12,
  /** For each atom of the largest group, up to the goal. */
  growth: 2,
  group: -5,
  atom: -0.1,
  screw: -12,
  freeHand: -2,
  /** For each free hand short of `HANDS_TO_GROW`, while the largest group is still too small. */
  shortage: -4,
  /** For each free hand with no empty square to reach into. */
  trappedHand: -3,
  /** For each hand that can never be used where it is, as with a 4 on the border. */
  hopelessHand: -3,
  /** For each empty square that a free hand has to spare. */
  room: 0.25,
};

/** With a single free hand, the next 1 would close the molecule early. */
const HANDS_TO_GROW = 2;

function worthOfAtom(board: Board, square: number): number {
  const atom = board[square];
  if (!isAtom(atom)) return 0;
  const worth = WORTH.atom + (atom.screwed ? WORTH.screw : 0);
  const free = freeHands(atom);
  if (free === 0) return worth;
  const spare = linksFrom(square).filter((link) => board[link.to] === 'empty').length - free;
  const hopeless = Math.max(0, atom.valence - openSides(board, square));
  return worth + WORTH.room * spare + WORTH.trappedHand * Math.max(0, -spare) + WORTH.hopelessHand * hopeless;
}

function worthOfGroup(board: Board, group: Group): number {
  const atoms = group.squares.reduce((sum, square) => sum + worthOfAtom(board, square), 0);
  return WORTH.group + WORTH.freeHand * group.freeHands + atoms;
}

/** How good the board that a move leaves behind looks. */
export function worthOfBoard({ board, groups }: Outcome, goal: number): number {
  if (groups.length === 0) return 0;
  const largest = groups.reduce((best, group) => (group.squares.length > best.squares.length ? group : best));
  const size = largest.squares.length;
  const shortage = size + 1 < goal ? Math.max(0, HANDS_TO_GROW - largest.freeHands) : 0;
  const worth = groups.reduce((sum, group) => sum + worthOfGroup(board, group), 0);
  return worth + WORTH.growth * Math.min(size, goal) + WORTH.shortage * shortage;
}

/** What the molecules that a move completes are worth. One that is too small just loses its growth. */
export function worthOfMolecules({ molecules, groups }: Outcome, goal: number): number {
  const counted = molecules.filter((molecule) => molecule.length >= goal).length;
  if (counted === 0) return 0;
  const worth = goal > 0 ? counted * (WORTH.molecule + WORTH.growth * goal) : 0;
  return worth + (groups.length === 0 ? WORTH.emptyBoard : 0);
}
