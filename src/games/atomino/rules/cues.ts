import type { Board, Piece } from './board.ts';
import type { Outcome } from './move.ts';

export type Cue =
  | { kind: 'moved'; square: number; piece: Piece; before: Board; outcome: Outcome; points: number; bonus: number }
  | { kind: 'refused'; square: number }
  | { kind: 'dropped'; pitCount: number }
  | { kind: 'rotated' | 'undone' | 'redone' | 'hinted' | 'stuck' }
  | { kind: 'offered' | 'extraBegun' | 'extraGivenUp' }
  | { kind: 'levelBegun' | 'taskDone' | 'cleared' | 'lost' | 'won' };
