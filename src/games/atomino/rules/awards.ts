import { type Award, starsFor } from '../../../lib/stars.ts';
import type { Task } from './levels.ts';
import type { Stage } from './position.ts';
import type { State } from './state.ts';
import type { Tally } from './tally.ts';
import { PIT_WARNING, TICKS_PER_SECOND } from './tuning.ts';

/** For the third star, each molecule must be about this much larger than its task asks. */
const AMBITION = 2;

/** The points that earn a level of molecules its third star. */
export function pointsForStar({ count, size }: Task): number {
  return count * (size + AMBITION) ** 2;
}

function isMastered(task: Task, { points, bonus, moves }: Tally): boolean {
  if (task.kind === 'pattern') return moves <= task.size;
  return task.kind === 'screws' ? bonus > 0 : points >= pointsForStar(task);
}

/** A pattern always scores the same, so its best is a time. */
function bestOf(task: Task, { points, ticks }: Tally): Award['best'] {
  if (task.kind === 'pattern') return { value: Math.ceil(ticks / TICKS_PER_SECOND), is: 'lowest' };
  return { value: points, is: 'highest' };
}

function levelAward({ level, task, tally }: Stage): Award {
  if (!tally) return { mode: 'a', board: level, stars: 1 };
  const stars = starsFor(tally.fullestPit < PIT_WARNING, isMastered(task, tally));
  return { mode: 'a', board: level, stars, best: bestOf(task, tally) };
}

export function awardOf({ history, puzzle }: State): Award | undefined {
  const { mode, phase, stage, moves } = history.present;
  if (phase !== 'cleared' && phase !== 'won') return undefined;
  if (!puzzle) return stage ? levelAward(stage) : undefined;
  return { mode, board: puzzle.number, stars: starsFor(!puzzle.isHinted, moves <= puzzle.solution.length) };
}
