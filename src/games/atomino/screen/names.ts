import { sentences } from '../../../i18n/figures.ts';
import { at } from '../../../lib/numbers.ts';
import {
  type Board,
  columnOf,
  freeHands,
  isAtom,
  isBonded,
  type Link,
  linksFrom,
  rowOf,
  SQUARES,
} from '../rules/board.ts';
import { canPlace, choicesAt, outcomeOf } from '../rules/move.ts';
import { currentPiece } from '../rules/pit.ts';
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
  if (!canPlace(board, square)) return '';
  const piece = currentPiece(status);
  const choices = choicesAt(board, square, piece);
  const choice = turns % choices.length;
  const bonds = at(choices, choice);
  if (bonds.length === 0) return '';
  return sentences(
    text.wouldBond(sideNames(bonds, text)),
    choices.length > 1 && text.choice(choice + 1, choices.length),
    ...outcomeOf(board, piece, { square, turns }).molecules.map(({ length }) => text.wouldComplete(length)),
  );
}

/** The stars at a glance. A screen reader would have to visit each square. */
export function freeHandsWords(board: Board, text: Text): string {
  const open = SQUARES.filter((square) => freeHands(board[square]) > 0);
  return text.freeHands(open.map((square) => `${placeName(square, text)}: ${freeHands(board[square])}`).join('; '));
}

/** The line above the board: where the player is, and what to do there. */
export function taskLine({ showing, mode, phase, stage, extraSize }: Status, text: Text): [string, string] {
  if (phase === 'extra') return [text.extraRound, text.extraTask];
  if (showing === 'demo') return [text.demo, text.demoPlays];
  const place = stage ? text.level(stage.level) : text.modeName(mode);
  if (phase === 'lost') return [place, text.lost];
  if (phase === 'won') return [place, text.won];
  if (phase === 'cleared') return [place, text.cleared];
  if (stage) return [place, stage.left > 0 ? text.task(stage.task) : text.clearUp];
  return [place, extraSize ? text.endlessTask(extraSize) : text.zenTask];
}
