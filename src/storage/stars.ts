import * as v from 'valibot';
import { finite } from '../lib/schemas.ts';
import { type Award, awardSchema } from '../lib/stars.ts';
import { DAILY_MARK, resultsOf } from './results.ts';
import { isBetter } from './scores.ts';
import { recordFamily } from './stored-record.ts';

/** The best of every try at one board, and when it was last finished. */
const earnedSchema = v.object({ ...awardSchema.entries, time: finite });

export type Earned = v.InferOutput<typeof earnedSchema>;

/** One game's finished boards. */
export const starsOf = recordFamily<Earned[]>('stars/', {
  version: 1,
  schema: v.array(earnedSchema),
  initial: [],
  merge: (mine, theirs) => theirs.reduce(withEarned, mine),
});

export function earnedOn(all: readonly Earned[], mode: string, board: number): Earned | undefined {
  return all.find((one) => one.mode === mode && one.board === board);
}

/** In one mode, or in all. */
export function countStars(all: readonly Earned[], mode?: string): number {
  return all.filter((one) => mode === undefined || one.mode === mode).reduce((sum, { stars }) => sum + stars, 0);
}

export function withEarned(all: Earned[], earned: Earned): Earned[] {
  const known = earnedOn(all, earned.mode, earned.board);
  if (!known) return [...all, earned];
  const best = betterOf(known.best, earned.best);
  const joined = { ...known, stars: Math.max(known.stars, earned.stars), time: Math.max(known.time, earned.time) };
  return all.map((one) => (one === known ? { ...joined, ...(best && { best }) } : one));
}

function betterOf(known: Award['best'], other: Award['best']): Award['best'] {
  if (!known || !other) return known ?? other;
  return isBetter(known.is, other.value, known.value) ? other : known;
}

function latestIn(all: readonly Earned[], mode: string): Earned | undefined {
  const earliestFirst = all.filter((one) => one.mode === mode).sort((one, other) => one.time - other.time);
  return earliestFirst.at(-1);
}

/** The first unfinished board after the one that was finished last, or else before it. Undefined when all are done. */
export function nextBoard(all: readonly Earned[], mode: string, boards: number): number | undefined {
  const last = latestIn(all, mode)?.board ?? 0;
  const inTurn = Array.from({ length: boards }, (_, step) => ((last + step) % boards) + 1);
  return inTurn.find((board) => !earnedOn(all, mode, board));
}

/** The journey's next board, for a newcomer and for whoever finished one of its boards more lately than any other game but a daily. */
export async function journeyToResume(game: string, boards: number): Promise<number | undefined> {
  const [earned, results] = await Promise.all([starsOf(game).load(), resultsOf(game).load()]);
  const lastResult = results.findLast(({ marks }) => !marks.includes(DAILY_MARK));
  const isOnJourney = !lastResult || (latestIn(earned, 'journey')?.time ?? 0) > lastResult.time;
  return isOnJourney ? nextBoard(earned, 'journey', boards) : undefined;
}
