// What cost most in a lost level, and where that is taught.
import type { Chapter } from '../rules/journey.ts';
import { levelAt } from '../rules/levels.ts';
import type { Stage } from '../rules/position.ts';
import { SLIPS, type Slip } from '../rules/tally.ts';
import { TICKS_PER_SECOND } from '../rules/tuning.ts';

/** `cost` is about how many moves one slip takes to put right. */
const LESSONS: Record<Slip, { cost: number; chapter: Chapter }> = {
  cramped: { cost: 2, chapter: 'edges' },
  misfit: { cost: 2, chapter: 'edges' },
  unrotated: { cost: 2, chapter: 'rotate' },
  unpaired: { cost: 2, chapter: 'pairs' },
  unexchanged: { cost: 1, chapter: 'chains' },
  small: { cost: 1, chapter: 'full' },
};

/** Slips that cost less than this have not lost a level. */
const LEAST_COST = 2;

export type Review = { chapter: Chapter } & (
  | { cause: Slip; count: number }
  /** Seconds for a move, and between two drops. */
  | { cause: 'pace'; move: number; drop: number }
);

/** Undefined where the game shows no cause, as when it was ended early. */
export function reviewOf({ level, tally }: Stage): Review | undefined {
  if (!tally) return undefined;
  const slips = SLIPS.map((cause) => ({ cause, count: tally.slips[cause] ?? 0, ...LESSONS[cause] }));
  const worst = slips.reduce((one, other) => (other.count * other.cost > one.count * one.cost ? other : one));
  const seconds = tally.ticks / TICKS_PER_SECOND;
  const drop = levelAt(level).seconds;
  // The atoms that would have been left waiting even if no move had been wasted.
  const backlog = Math.floor(seconds / drop) - tally.moves;
  if (worst.count * worst.cost >= Math.max(LEAST_COST, backlog)) {
    return { cause: worst.cause, count: worst.count, chapter: worst.chapter };
  }
  if (backlog <= 0 || tally.moves === 0) return undefined;
  // Seeing at a glance where an atom fits is what the first chapter trains.
  return { cause: 'pace', move: seconds / tally.moves, drop, chapter: 'edges' };
}
