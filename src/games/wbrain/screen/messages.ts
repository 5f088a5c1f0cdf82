// What the line below the grids says. It follows from the status alone, so it is right again after a reload.

import { clockText, sentences } from '../../../i18n/figures.ts';
import { at } from '../../../lib/numbers.ts';
import { EMPTY, emptyNeighboursOf, finalValue, placeOf, type Square } from '../rules/board.ts';
import type { Cue } from '../rules/cues.ts';
import type { Hint } from '../rules/hint.ts';
import { STAGES } from '../rules/lesson.ts';
import { type Status, tableOf } from '../rules/status.ts';
import type { Text } from '../text/index.ts';

type Places = Readonly<Record<string, number>>;

/** Empty when there is nothing to tell. */
export function messageOf(status: Status, places: Places, text: Text): string {
  if (status.solved) return victory(status, places, text);
  if (status.hint) return advice(status, status.hint, text);
  if (!status.grid.includes(EMPTY)) return text.news.differ(status.flagged.length);
  if (status.flagged.length > 0) return warning(status, text);
  return status.orders.length === 0 ? text.news.undecided : '';
}

/** The square that a lesson, a hint or a warning names. */
export function squareSpokenOf(status: Status): Square | null {
  const { guided, hint, grid, flagged } = status;
  if (hint) return hint.kind === 'play' ? hint.square : null;
  return flagged.length > 0 && grid.includes(EMPTY) ? warnedOf(status) : guided;
}

/** For a screen reader, after a move that brings no news. */
export function progressOf({ puzzle, moves, guided }: Status, text: Text): string {
  const latest = moves.at(-1);
  return sentences(
    text.news.progress(latest === undefined ? null : placeOf(puzzle, latest), puzzle.goal.length - moves.length),
    guided !== null && text.news.ringed(placeOf(puzzle, guided)),
  );
}

/** For a screen reader: what only an animation shows. */
export function commentOn(cue: Cue, { puzzle, guided }: Status, { news }: Text): string | undefined {
  if (cue.kind === 'played' && cue.raised.length > 0) return news.raised(cue.raised.length);
  if (cue.kind === 'undone') return news.undone;
  if (cue.kind !== 'refused') return undefined;
  return guided === null ? news.filled(placeOf(puzzle, cue.square)) : news.ringed(placeOf(puzzle, guided));
}

/** For a screen reader: a square's flag, and the empty neighbours that aiming at it would light. */
export function descriptionOf(status: Status, square: Square, text: Text): string {
  const { puzzle, grid, aids, flagged } = status;
  const flag = flagged.includes(square) && text.news.flagged;
  if (grid[square] !== EMPTY) return sentences(flag);
  if (aids.warn) return sentences(flag, previewOf(status, square, text));
  return text.news.neighbours(emptyNeighboursOf(puzzle, grid, square).length);
}

/** Tells what lies under the finger. Under Warn me it also does the counting. */
export function previewOf({ puzzle, grid, aids }: Status, square: Square, text: Text): string {
  const place = placeOf(puzzle, square);
  const value = at(grid, square);
  if (value !== EMPTY || !aids.warn) return text.square(place, value);
  return text.news.wouldEnd(place, emptyNeighboursOf(puzzle, grid, square).length, finalValue(puzzle, grid, square));
}

export function teachingOf(stage: number, { moves }: Status, text: Text): string {
  return at(at(text.lesson, stage), Math.min(moves.length, at(STAGES, stage).guided));
}

function victory(status: Status, places: Places, text: Text): string {
  const { puzzle, aids, seconds, undos, marks } = status;
  if (status.stage !== null) return status.ending ? text.lessonSolved : text.stageSolved;
  const isBest = (record: 'time' | 'undos'): boolean => places[tableOf(puzzle, record)] === 1;
  return sentences(
    text.news.solved(aids.timer ? clockText(seconds) : null, aids.scores ? undos : null),
    isBest('time') ? text.news.bestTime : isBest('undos') && text.news.fewestUndos,
    marks.length > 0 && `(${marks.map(text.markName).join(', ')})`,
  );
}

function advice({ puzzle }: Status, hint: Hint, { news }: Text): string {
  if (hint.kind === 'play') return news.play(placeOf(puzzle, hint.square), hint.emptyNeighbours);
  const finding = hint.hopeless ? news.hopeless : news.noWayFound;
  return hint.kind === 'back' ? `${finding} ${news.back(hint.count)}` : finding;
}

/** The latest move that went wrong, or else a square that the moves have left short. */
function warnedOf({ moves, flagged }: Status): Square {
  return moves.findLast((move) => flagged.includes(move)) ?? at(flagged, 0);
}

function warning(status: Status, { news }: Text): string {
  const { puzzle, grid } = status;
  const square = warnedOf(status);
  const place = placeOf(puzzle, square);
  return grid[square] === EMPTY ? news.leftShort(place) : news.endsWrong(place, finalValue(puzzle, grid, square));
}
