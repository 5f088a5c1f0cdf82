import type { Square } from './chamber.ts';
import type { Mark } from './marks.ts';
import type { Ray } from './rays.ts';
import type { Verdict } from './score.ts';

/** Until the reveal a cue holds only what the edge markers and the player's own marks tell. */
export type Cue =
  | { kind: 'fired' | 'recalled' | 'studied'; size: number; ray: Ray }
  /** A ray through the guesses, from an entrance that cannot be fired from. */
  | { kind: 'tried'; size: number; ray: Ray }
  | { kind: 'ticked' | 'unticked'; size: number; ray: Ray }
  | { kind: 'marked'; size: number; squares: Square[]; mark: Mark }
  | { kind: 'undone' | 'redone' | 'hinted' | 'resized' | 'bookmarked' | 'returned' | 'kept' }
  | { kind: 'revealed'; verdict: Verdict };
