import { sentences } from '../../../i18n/figures.ts';
import { at } from '../../../lib/numbers.ts';
import {
  type Board,
  columnOf,
  deadHands,
  freeHands,
  handsWithoutRoom,
  isAtom,
  isBonded,
  type Link,
  linksFrom,
  rowOf,
  SQUARES,
} from '../rules/board.ts';
import { canPlace, choicesAt, outcomeOf } from '../rules/move.ts';
import { currentPiece } from '../rules/pit.ts';
import { prospectsOf } from '../rules/score.ts';
import type { Status } from '../rules/status.ts';
import type { Text } from '../text/index.ts';

function sideNames(links: readonly Link[], text: Text): string {
  return links.map((link) => text.sides[link.side.name]).join(', ');
}

function contentName(board: Board, square: number, text: Text): string {
  const content = at(board, square);
  if (!isAtom(content)) return text.contents[content];
  const bonds = linksFrom(square).filter((link) => isBonded(board, link));
  const parts = [text.atom(content.valence, freeHands(content))];
  if (bonds.length > 0) parts.push(text.bonded(sideNames(bonds, text)));
  if (content.screwed) parts.push(text.screwed);
  return parts.join(', ');
}

export function placeName(square: number, text: Text): string {
  return text.square(rowOf(square) + 1, columnOf(square) + 1);
}

export function squareName(board: Board, square: number, text: Text): string {
  return `${placeName(square, text)}: ${contentName(board, square, text)}`;
}

/** What the cursor shows on a square: the bonds that the current atom would make, and what they would complete. */
export function previewWords(status: Status, square: number, text: Text): string {
  const { board, turns } = status;
  if (status.pit.length === 0 || !canPlace(board, square)) return '';
  const piece = currentPiece(status);
  const choices = choicesAt(board, square, piece);
  const choice = turns % choices.length;
  const bonds = at(choices, choice);
  if (bonds.length === 0) return '';
  return sentences(
    text.wouldBond(sideNames(bonds, text)),
    handsWithoutRoom(board, square, piece) > 0 && text.wouldBeDead,
    choices.length > 1 && text.choice(choice + 1, choices.length),
    ...outcomeOf(board, piece, { square, turns }).molecules.map(({ length }) => text.wouldComplete(length)),
  );
}

/** The stars at a glance. A screen reader would have to visit each square. */
export function freeHandsWords(board: Board, text: Text): string {
  const open = SQUARES.filter((square) => freeHands(board[square]) > 0);
  return text.freeHands(open.map((square) => `${placeName(square, text)}: ${freeHands(board[square])}`).join('; '));
}

/** What the labels on the board say. */
export function moleculesWords(status: Status, text: Text): string {
  const words = prospectsOf(status).map(({ squares, worth, meetsTask }) =>
    sentences(text.growing(squares.length, worth), meetsTask && text.meetsTask),
  );
  return sentences(...words);
}

/** What a square shows beyond its name: a hand that is dead, and the move on offer. */
export function squareWords(status: Status, square: number, text: Text): string {
  return sentences(deadHands(status.board, square) > 0 && text.deadHand, previewWords(status, square, text));
}
