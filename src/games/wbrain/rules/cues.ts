import type { Square } from './board.ts';

export type Cue =
  /** `raised` holds the new values of the neighbours that went up. */
  | { kind: 'played'; square: Square; raised: number[] }
  /** The squares that were set aside, in the order in which they have been played. */
  | { kind: 'playedOut'; squares: Square[] }
  | { kind: 'refused' | 'setAside' | 'rubbedOut'; square: Square }
  | { kind: 'undone' | 'cleared' | 'bookmarked' | 'hinted' | 'warned' | 'missed' | 'solved' };
