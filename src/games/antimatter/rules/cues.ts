import type { Square } from './chamber.ts';
import type { Mark } from './marks.ts';
import type { Ray } from './rays.ts';
import type { Verdict } from './score.ts';

/** Until the reveal a cue holds only what the edge markers tell. */
export type Cue =
  | { kind: 'fired' | 'recalled' | 'studied'; size: number; ray: Ray }
  | { kind: 'marked'; size: number; squares: Square[]; mark: Mark }
  | { kind: 'undone' | 'redone' | 'hinted' | 'resized' }
  | { kind: 'revealed'; verdict: Verdict };
