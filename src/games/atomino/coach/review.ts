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
  | { cause: Slip | 'exchanges'; count: number }
  /** Seconds for a move, and between two drops. */
  | { cause: 'pace'; move: number; drop: number }
);

/** Undefined where the game shows no cause, as when it was ended early. */
export function reviewOf({ level, tally }: Stage): Review | undefined {
  if (!tally) return undefined;
  const { moves, exchanges } = tally;
  const slips = SLIPS.map((cause) => ({ cause, count: tally.slips[cause] ?? 0, ...LESSONS[cause] }));
  const worst = slips.reduce((one, other) => (other.count * other.cost > one.count * one.cost ? other : one));
  const { cause, count, cost, chapter } = worst;
  const seconds = tally.ticks / TICKS_PER_SECOND;
  const drop = levelAt(level).seconds;
  // The atoms that would have been left waiting even if every move had taken one.
  const backlog = Math.floor(seconds / drop) - moves;
  if (count * cost >= Math.max(LEAST_COST, backlog)) return { cause, count, chapter };
  if (backlog > 0 && moves > 0) return { cause: 'pace', move: seconds / moves, drop, chapter };
  return exchanges >= LEAST_COST ? { cause: 'exchanges', count: exchanges, chapter: 'chains' } : undefined;
}
