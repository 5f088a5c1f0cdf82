import type { Square } from './board.ts';

export type Cue =
  /** `raised` holds the new values of the neighbours that went up. */
  | { kind: 'played'; square: Square; raised: number[] }
  | { kind: 'refused'; square: Square }
  | { kind: 'undone' | 'cleared' | 'hinted' | 'warned' | 'missed' | 'solved' };
