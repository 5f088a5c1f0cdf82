import { at } from '../../../engine/numbers.ts';
import { type Board, columnOf, freeHands, isAtom, isBonded, type Link, linksFrom, rowOf } from '../rules/board.ts';
import type { Status } from '../status.ts';
import type { Text } from '../text.ts';

export function sideNames(links: readonly Link[], text: Text): string {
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

export function squareName(board: Board, square: number, text: Text): string {
  return `${text.square(rowOf(square) + 1, columnOf(square) + 1)}: ${contentName(board, square, text)}`;
}

/** The line above the board: where the player is, and what to do there. */
export function taskLine({ showing, mode, phase, stage, extraSize }: Status, text: Text): [string, string] {
  if (phase === 'extra') return [text.extraRound, text.extraTask];
  if (showing === 'demo') return [text.demo, text.demoPlays];
  const place = stage ? text.level(stage.level) : text.slotName(mode);
  if (phase === 'lost') return [place, text.lost];
  if (phase === 'won') return [place, text.won];
  if (phase === 'cleared') return [place, text.cleared];
  if (stage) return [place, stage.left > 0 ? text.task(stage.task) : text.clearUp];
  return [place, extraSize ? text.endlessTask(extraSize) : text.zenTask];
}
