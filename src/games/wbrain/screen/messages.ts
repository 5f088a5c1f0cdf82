// What the line below the grids says. It follows from the status alone, so it is right again after a reload.

import type { Origin } from '../../../contract/origin.ts';
import { clockText, sentences } from '../../../i18n/figures.ts';
import { at } from '../../../lib/numbers.ts';
import { MOST_STARS } from '../../../lib/stars.ts';
import { milestoneOf } from '../../../ui/teaching/journey.tsx';
import { teachingText } from '../../../ui/teaching/text/index.ts';
import { EMPTY, emptyNeighboursOf, finalValue, hasClue, neighboursOf, placeOf, type Square } from '../rules/board.ts';
import type { Cue } from '../rules/cues.ts';
import { guideOf, ideaOf } from '../rules/journey.ts';
import { spotlightOf } from '../rules/spotlight.ts';
import { type Status, tableOf } from '../rules/status.ts';
import { parOf } from '../setup/starts.ts';
import type { Text } from '../text/index.ts';
import { hintWords, spoiltWords } from './hint-words.ts';
import { journeyIn } from './modes.tsx';

/** How a finished game stands among the player's others. */
interface Standing {
  places: Readonly<Record<string, number>>;
  isPractice: boolean;
  origin: Origin;
}

/** Empty when there is nothing to tell. */
export function messageOf(status: Status, standing: Standing, text: Text): string {
  const { puzzle, grid, hint, flagged, journey } = status;
  if (status.solved && journey === null) return victory(status, standing, text);
  if (status.solved && journey !== null) return sentences(text.journey.solved, milestoneOf(journeyIn(text), journey));
  if (hint) return hintWords(status, hint, text);
  if (status.guided && journey !== null) return at(text.ideas[ideaOf(journey)].guide, status.steps);
  if (!grid.includes(EMPTY)) return text.news.differ(flagged.length);
  if (flagged.length > 0) return spoiltWords(puzzle, grid, warnedOf(status), text);
  if (status.canPlayOut) return text.news.playOut;
  return status.orders.length === 0 ? text.news.undecided : '';
}

/** The technique that a hint gives from its second tap on. It stands before the message. */
export function titleOf({ hint }: Status, { ideas }: Text): string | undefined {
  return hint?.finding.kind === 'deduced' && hint.shown !== 'where' ? ideas[hint.finding.technique].name : undefined;
}

/** What a board of the journey says while there is no news. At first that includes the goal for its stars. */
export function reminderOf({ puzzle, steps, stars }: Status, board: number, text: Text): string {
  const { about } = text.ideas[ideaOf(board)];
  if (steps > guideOf(board).length) return about;
  const reach = text.journey.levels[puzzle.level - 1];
  return sentences(reach ?? about, stars === MOST_STARS && text.journey.goal);
}

/** The squares that a guide, a hint or a warning speaks of, the main one first. */
export function squaresSpokenOf(status: Status): Square[] {
  const { hint, grid, flagged } = status;
  const spotlight = spotlightOf(status);
  if (!spotlight) return flagged.length > 0 && grid.includes(EMPTY) ? [warnedOf(status)] : [];
  const main = hint && 'square' in hint.finding ? hint.finding.square : spotlight.framed;
  return main === undefined ? spotlight.lit : [main, ...spotlight.lit];
}

export function nameOf({ puzzle, grid, aside, needs }: Status, square: Square, text: Text): string {
  const name = text.square(placeOf(puzzle, square), at(grid, square));
  const need = at(needs, square);
  if (aside.includes(square)) return text.withTurn(name, grid.length - aside.indexOf(square));
  return need !== null && hasClue(puzzle, square) ? text.withClue(name, need) : name;
}

/** For a screen reader, after a move that brings no news. */
export function progressOf({ puzzle, moves }: Status, text: Text): string {
  const latest = moves.at(-1);
  return text.news.progress(latest === undefined ? null : placeOf(puzzle, latest), puzzle.goal.length - moves.length);
}

/** For a screen reader: what only an animation shows. */
export function commentOn(cue: Cue, { puzzle, guided }: Status, { news, hints }: Text): string | undefined {
  switch (cue.kind) {
    case 'played':
      return cue.raised.length > 0 ? news.raised(cue.raised.length) : undefined;
    case 'undone':
      return news.undone;
    case 'bookmarked':
      return teachingText.current.bookmark.here;
    case 'setAside':
    case 'rubbedOut':
      return news[cue.kind](placeOf(puzzle, cue.square));
    case 'refused':
      if (!guided) return news.filled(placeOf(puzzle, cue.square));
      return hints.named(news.guided, hints[guided.action](placeOf(puzzle, guided.square)));
    default:
      return undefined;
  }
}

/** For a screen reader: a square's flag or light, and the neighbours that aiming at it would show. */
export function descriptionOf(status: Status, square: Square, text: Text): string {
  const { puzzle, grid, needs, warns, flagged } = status;
  const flag = flagged.includes(square) && text.news.flagged;
  const light = spotlightOf(status)?.lit.includes(square) && text.news.lit;
  if (grid[square] !== EMPTY || status.aside.includes(square)) return sentences(flag, light);
  if (needs[square] !== null) return sentences(flag, countOf(status, square, text), light);
  if (warns) return sentences(flag, previewOf(status, square, text), light);
  return sentences(text.news.neighbours(emptyNeighboursOf(puzzle, grid, square).length), light);
}

/** Tells what lies under the finger. With No guessing or Warn me it also does the counting. */
export function previewOf(status: Status, square: Square, text: Text): string {
  const { puzzle, grid, aside, needs, warns } = status;
  const isOpen = grid[square] === EMPTY && !aside.includes(square);
  if (!isOpen || !(warns || puzzle.clues)) return nameOf(status, square, text);
  if (needs[square] !== null) return countOf(status, square, text);
  const empty = emptyNeighboursOf(puzzle, grid, square).length;
  return text.news.wouldEnd(placeOf(puzzle, square), empty, finalValue(puzzle, grid, square));
}

function countOf({ puzzle, needs }: Status, square: Square, { news }: Text): string {
  const open = neighboursOf(puzzle, square).filter((neighbour) => needs[neighbour] !== null);
  return news.count(needs[square] ?? 0, open.length);
}

function victory(status: Status, { places, isPractice, origin }: Standing, text: Text): string {
  const { puzzle, aids, seconds, undos, marks } = status;
  const isBest = (record: 'time' | 'undos'): boolean => places[tableOf(puzzle, record)] === 1;
  return sentences(
    text.news.solved(
      aids.timer ? clockText(seconds) : null,
      aids.scores ? undos : null,
      marks.map(text.markName).join(', '),
    ),
    isPractice ? text.news.practice : origin.kind === 'daily' && aids.timer && text.news.par(clockText(parOf(puzzle))),
    isBest('time') ? text.news.bestTime : isBest('undos') && text.news.fewestUndos,
  );
}

/** The latest move that went wrong, or else a square that the moves have left short. */
function warnedOf({ moves, flagged }: Status): Square {
  return moves.findLast((move) => flagged.includes(move)) ?? at(flagged, 0);
}
