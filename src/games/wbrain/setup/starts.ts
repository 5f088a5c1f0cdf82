import type { DailyPreview, Starts } from '../../../contract/disk.ts';
import type { Choice } from '../../../contract/screen.ts';
import { searchesOf } from '../../../engine/search-client.ts';
import { type Day, weekdayOf } from '../../../lib/days.ts';
import { at } from '../../../lib/numbers.ts';
import { type Link, randomSeed } from '../../../links/link.ts';
import { journeyToResume } from '../../../storage/stars.ts';
import type { Board } from '../rules/board.ts';
import { JOURNEY_BOARDS } from '../rules/journey.ts';
import type { Setup } from '../rules/start.ts';
import type { Status } from '../rules/status.ts';
import { wbrainText } from '../text/index.ts';
import type { WBrain } from '../types.ts';
import { readLink } from './link.ts';
import { isSameBoard, type Options } from './options.ts';

const PARAMETERS = ['rows', 'cols', 'level', 'seed', 'goal', 'clues'];

/** The daily challenge grows harder from Monday to Sunday. */
const WEEK: Board[] = [
  { rows: 4, cols: 4, level: 0 },
  { rows: 5, cols: 5, level: 0 },
  { rows: 6, cols: 6, level: 0 },
  { rows: 7, cols: 7, level: 0 },
  { rows: 4, cols: 4, level: 1 },
  { rows: 4, cols: 4, level: 2 },
  { rows: 5, cols: 5, level: 1 },
];
/** Par is an estimate. Above level 0 a square has twice the neighbours to count. */
const PAR_SECONDS_PER_SQUARE = { levelZero: 5, higher: 10 };

export const search = searchesOf<typeof import('../solver/searches.ts')>('wbrain');

function needsNewGame(options: Options, before: Options): boolean {
  return !isSameBoard(options.board, before.board) || options.clues !== before.clues;
}

async function choose(_options: Options, occasion: Status | 'options' | 'arrival'): Promise<Choice<WBrain>> {
  const board = occasion === 'arrival' && (await journeyToResume('wbrain', JOURNEY_BOARDS));
  return board ? { mode: 'journey', board } : { mode: 'main' };
}

export function daily(day: Day): Setup {
  return { kind: 'dealt', board: at(WEEK, weekdayOf(day)), seed: `daily-${day}`, addsClues: true };
}

/** A daily's, in seconds. */
export function parOf({ rows, cols, level }: Board): number {
  return rows * cols * PAR_SECONDS_PER_SQUARE[level === 0 ? 'levelZero' : 'higher'];
}

function previewDaily(day: Day): DailyPreview {
  const board = at(WEEK, weekdayOf(day));
  const { rows, cols, level } = board;
  const par = parOf(board);
  return { holds: wbrainText.current.saved.name(rows, cols, level), minutes: Math.ceil(par / 60), par };
}

async function fromLink(link: Link): Promise<{ setup: Setup } | undefined> {
  const setup = await readLink(link, (puzzle) => search('examine', puzzle));
  return setup && { setup };
}

export const starts: Starts<WBrain, Options> = {
  modes: {
    main: { setup: ({ board, clues }) => ({ kind: 'dealt', board, seed: randomSeed(), addsClues: clues }) },
    journey: { kind: 'journey', boards: JOURNEY_BOARDS, setup: (_options, board) => ({ kind: 'journey', board }) },
  },
  choose,
  needsNewGame,
  previewDaily,
  parameters: PARAMETERS,
  fromLink,
};
