import type { DailyPreview, Mode, Starts } from '../../../contract/disk.ts';
import type { Choice } from '../../../contract/screen.ts';
import { searchesOf } from '../../../engine/search-client.ts';
import { type Day, weekdayOf } from '../../../lib/days.ts';
import { at } from '../../../lib/numbers.ts';
import { type Link, randomSeed } from '../../../links/link.ts';
import { journeyToResume } from '../../../storage/stars.ts';
import { journeyBoard } from '../rules/journey.ts';
import { parFor } from '../rules/par.ts';
import type { Setup } from '../rules/start.ts';
import { JOURNEY_BOARDS } from '../rules/state.ts';
import type { Status } from '../rules/status.ts';
import type { Grade } from '../rules/techniques.ts';
import type { DealRequest } from '../solver/deal.ts';
import type { DeduceRequest } from '../solver/deduce.ts';
import { antimatterText } from '../text/index.ts';
import type { AntiMatter } from '../types.ts';
import { readLink } from './link.ts';
import type { Options } from './options.ts';

const PARAMETERS = ['size', 'atoms', 'seed', 'fair', 'layout', 'puzzle', 'mode', 'grade'];

/** The daily challenge grows from Monday to Sunday. */
const WEEK = [
  { size: 7, atomCount: 3 },
  { size: 8, atomCount: 4 },
  { size: 9, atomCount: 4 },
  { size: 8, atomCount: 5 },
  { size: 9, atomCount: 5 },
  { size: 10, atomCount: 5 },
  { size: 10, atomCount: 6 },
];
const MINUTES_PER_ATOM = 1.5;

export const search = searchesOf<typeof import('../solver/searches.ts')>('antimatter');

function needsNewGame(options: Options, before: Options): boolean {
  const deciding = ['size', 'atomCount', 'deduce', options.deduce ? 'grade' : 'fair'] as const;
  return deciding.some((name) => options[name] !== before[name]);
}

async function choose(options: Options, occasion: Status | 'options' | 'arrival'): Promise<Choice<AntiMatter>> {
  const board = occasion === 'arrival' && (await journeyToResume('antimatter', JOURNEY_BOARDS));
  if (board) return { mode: 'journey', board };
  if (typeof occasion === 'string' || occasion.puzzle?.kind === 'journey') {
    return { mode: options.deduce ? options.grade : 'main' };
  }
  return { mode: occasion.puzzle?.grade ?? 'main' };
}

async function dealBoard(order: DealRequest): Promise<Setup | undefined> {
  const layout = await search('deal', order);
  return layout && { kind: 'board', layout, source: order.fair ? 'fair' : 'unproved' };
}

async function dealDeduction(request: DeduceRequest): Promise<Setup | undefined> {
  const found = await search('dealDeduction', request);
  if (!found) return undefined;
  const puzzle = { kind: 'deduce', seed: request.seed, grade: request.grade } as const;
  const fired = found.rays.map(({ entrance }) => entrance);
  return { kind: 'puzzle', puzzle, layout: found.layout, shown: [], fired, waiting: [] };
}

function deduceAt(grade: Grade): Mode<AntiMatter, Options> {
  return { setup: ({ size, atomCount }) => dealDeduction({ size, atomCount, grade, seed: randomSeed() }) };
}

async function fromLink(link: Link): Promise<{ setup: Setup } | undefined> {
  const wanted = readLink(link);
  if ('layout' in wanted) return { setup: { kind: 'board', layout: wanted.layout, source: 'set' } };
  const setup = await ('order' in wanted ? dealBoard(wanted.order) : dealDeduction(wanted.deduce));
  return setup && { setup };
}

export function daily(day: Day): Promise<Setup | undefined> {
  return dealBoard({ ...at(WEEK, weekdayOf(day)), seed: `daily-${day}`, fair: true });
}

function previewDaily(day: Day): DailyPreview {
  const { size, atomCount } = at(WEEK, weekdayOf(day));
  const holds = antimatterText.current.saved.name(size, atomCount);
  return { holds, minutes: Math.round(MINUTES_PER_ATOM * atomCount), par: parFor(size, atomCount) };
}

export const starts: Starts<AntiMatter, Options> = {
  modes: {
    main: { setup: (options) => dealBoard({ ...options, seed: randomSeed() }) },
    easy: deduceAt('easy'),
    medium: deduceAt('medium'),
    hard: deduceAt('hard'),
    journey: { kind: 'journey', boards: JOURNEY_BOARDS, setup: (_, board) => journeyBoard(board) },
    setting: { kind: 'setting', setup: ({ size }) => ({ kind: 'setting', size }) },
  },
  choose,
  needsNewGame,
  previewDaily,
  parameters: PARAMETERS,
  fromLink,
};
