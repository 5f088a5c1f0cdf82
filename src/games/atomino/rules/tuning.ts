import type { Piece } from './board.ts';

export const TICKS_PER_SECOND = 30;

export const PIT_SIZE = 6;
/** From this many atoms on, the pit warns. */
export const PIT_WARNING = 5;
/** The current atom and the next three. */
export const ZEN_PIT_SIZE = 4;

/** Out of their sum. */
export const ODDS: readonly (readonly [Piece, number])[] = [
  [1, 30],
  [2, 35],
  [3, 22],
  [4, 9],
  ['joker', 4],
];

/** Mode B's time between drops falls evenly from the first to the last, which it reaches after `RAMP_SECONDS`. */
export const FIRST_DROP_SECONDS = 5;
export const LAST_DROP_SECONDS = 1;
export const RAMP_SECONDS = 200;

/** A molecule to be proud of. Zen's hints aim for it, and the music opens out on it. */
export const GREAT_SIZE = 12;

export const FIRST_EXTRA_SIZE = 12;
export const EXTRA_SIZE_STEP = 4;
export const OFFER_TICKS = 2 * TICKS_PER_SECOND;

export const POINTS_PER_ATOM = 10;
export const POINTS_PER_SCREW = 100;
export const EXTRA_ROUND_FACTOR = 2;

/** The most atoms that a link may fix in advance. */
export const LONGEST_DEAL = 500;

/** The columns of each size of Extra Round that is played on its own. It has one row more. */
export const ROUND_WIDTHS = [3, 4, 5, 6, 7];
