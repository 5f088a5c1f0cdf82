import type { Display, Shapes } from './game.ts';

/** A game's state as it is stored. Only the game itself can read `state`. */
export interface Snapshot {
  version: number;
  state: unknown;
}

export type Opening<S extends Shapes> = { setup: S['setup'] } | { snapshot: Snapshot };

export type Refusal = 'damaged' | 'newer';

export type ToWorker<S extends Shapes = Shapes> =
  | { kind: 'insert'; game: string; canvas: OffscreenCanvas }
  /** Answered by `opened` or `refused`. A game opens paused. */
  | { kind: 'open'; opening: Opening<S> }
  | { kind: 'run' }
  /** Answered by `paused`, after the last snapshot. */
  | { kind: 'pause' }
  /** The share of its full rate at which the game ticks. */
  | { kind: 'speed'; speed: number }
  | { kind: 'input'; input: S['input'] }
  | { kind: 'look'; look: S['look'] }
  | { kind: 'display'; display: Display }
  /** The phone may have discarded every canvas. */
  | { kind: 'repaint' };

export type FromWorker<S extends Shapes = Shapes> =
  | { kind: 'opened'; status: S['status']; snapshot: Snapshot }
  | { kind: 'refused'; refusal: Refusal }
  | { kind: 'paused' }
  | { kind: 'status'; status: S['status'] }
  | { kind: 'cues'; cues: S['cue'][] }
  | { kind: 'snapshot'; snapshot: Snapshot };

export type Post<S extends Shapes> = (message: FromWorker<S>) => void;
