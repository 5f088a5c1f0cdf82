// Stars, as every game gives them: rules award them, and storage keeps the most for each numbered board.
import * as v from 'valibot';
import { finite, whole } from './schemas.ts';

export const MOST_STARS = 3;

export const awardSchema = v.object({
  /** The name of the mode that the board belongs to. */
  mode: v.string(),
  /** Counted from 1. */
  board: whole(1),
  stars: whole(1, MOST_STARS),
  /** A figure that is worth beating, such as a score or a time. */
  best: v.optional(v.object({ value: finite, is: v.picklist(['highest', 'lowest']) })),
});

/** What finishing one board has earned. */
export type Award = v.InferOutput<typeof awardSchema>;

/** One star is for finishing. The third needs the second too. */
export function starsFor(hasSecond: boolean, hasThird: boolean): number {
  if (!hasSecond) return 1;
  return hasThird ? 3 : 2;
}
