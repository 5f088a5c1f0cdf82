import { at } from '../../../lib/numbers.ts';
import {
  type Board,
  freeHands,
  isAtom,
  isBonded,
  isScrewed,
  isWall,
  type Link,
  linksFrom,
  looseAtom,
  type Piece,
  VALENCES,
  type Valence,
} from './board.ts';
import { bond, bondTouching, type Group, groupsOf, isComplete, lift } from './bonds.ts';

/** All that a player decides: where, and after how many presses of Rotate. */
export interface Move {
  square: number;
  turns: number;
}

/** What a move does to a board. The preview draws it, and the move adopts it. */
export interface Outcome {
  /** With the new bonds made and the complete molecules still there. */
  bonded: Board;
  /** With those molecules gone. */
  board: Board;
  /** The squares of each complete molecule. */
  molecules: number[][];
  /** What stays on the board. */
  groups: Group[];
  /** The atom that an exchange took off. */
  lifted: Valence | null;
  /** A joker found nothing to bond to. */
  vanished: boolean;
}

export function canPlace(board: Board, square: number): boolean {
  return !isWall(board[square]) && !isScrewed(board[square]);
}

/** Every way to take `count` of the items, ordered as words. */
function combinations<Item>(items: readonly Item[], count: number): Item[][] {
  if (count === 0) return [[]];
  return items.flatMap((item, index) => combinations(items.slice(index + 1), count - 1).map((rest) => [item, ...rest]));
}

/** The sets of neighbours that a piece can take on a square, in the order that Rotate offers them. */
export function choicesAt(board: Board, square: number, piece: Piece): Link[][] {
  // A neighbour that holds the atom about to be lifted gets that hand back.
  const willing = linksFrom(square).filter((link) => freeHands(board[link.to]) > 0 || isBonded(board, link));
  return piece === 'joker' || willing.length <= piece ? [willing] : combinations(willing, piece);
}

/** Every different move that a piece has on a square. */
export function movesAt(board: Board, square: number, piece: Piece): Move[] {
  return canPlace(board, square) ? choicesAt(board, square, piece).map((_, turns) => ({ square, turns })) : [];
}

/** Leaves the given board as it was. The square must be one where `canPlace` holds. */
export function outcomeOf(before: Board, piece: Piece, { square, turns }: Move): Outcome {
  const choices = choicesAt(before, square, piece);
  const taken = at(choices, turns % choices.length);
  const occupant = before[square];
  const lifted = isAtom(occupant) ? occupant.valence : null;
  const vanished = piece === 'joker' && taken.length === 0;

  const bonded = [...before];
  lift(bonded, square);
  if (!vanished) bonded[square] = looseAtom(piece === 'joker' ? at(VALENCES, taken.length - 1) : piece);
  for (const link of taken) bond(bonded, link);
  if (lifted) bondTouching(bonded);

  const groups = groupsOf(bonded);
  const molecules = groups.filter(isComplete).map((group) => group.squares);
  const board = [...bonded];
  for (const molecule of molecules) {
    for (const gone of molecule) board[gone] = 'empty';
  }
  return { bonded, board, molecules, groups: groups.filter((group) => !isComplete(group)), lifted, vanished };
}

/** The aim of a puzzle and of an Extra Round: one molecule of every atom on the board. */
export function closesAll({ molecules, groups }: Outcome): boolean {
  return molecules.length === 1 && groups.length === 0;
}

/** The atoms that are left to play, if no more drop. */
export function pitAfter(pit: readonly Piece[], { lifted }: Outcome): Piece[] {
  return lifted ? [lifted, ...pit.slice(1)] : pit.slice(1);
}
