import type { Display, GameTypes } from './game.ts';

/** A game's state as it is stored. Only the game itself can read `state`. */
export interface Snapshot {
  version: number;
  state: unknown;
}

export type Opening<G extends GameTypes> = { setup: G['setup'] } | { snapshot: Snapshot };

export type Refusal = 'damaged' | 'newer';

export type ToWorker<G extends GameTypes = GameTypes> =
  | { kind: 'insert'; game: string; canvas: OffscreenCanvas }
  /** Answered by `opened` or `refused`. A game opens paused. */
  | { kind: 'open'; opening: Opening<G> }
  | { kind: 'run' }
  /** Answered by `paused`, after the last snapshot. */
  | { kind: 'pause' }
  /** The share of its full rate at which the game ticks. */
  | { kind: 'speed'; speed: number }
  | { kind: 'input'; input: G['input'] }
  | { kind: 'look'; look: G['look'] }
  | { kind: 'display'; display: Display }
  /** The phone may have discarded every canvas. */
  | { kind: 'repaint' };

export type FromWorker<G extends GameTypes = GameTypes> =
  | { kind: 'opened'; status: G['status']; snapshot: Snapshot }
  | { kind: 'refused'; refusal: Refusal }
  | { kind: 'paused' }
  | { kind: 'status'; status: G['status'] }
  | { kind: 'cues'; cues: G['cue'][] }
  | { kind: 'snapshot'; snapshot: Snapshot };

export type Post<G extends GameTypes> = (message: FromWorker<G>) => void;

/** Tells how much of a search is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** A game's `searches.ts` exports plain functions of this shape. */
export type SearchFunction = (request: never, onProgress: OnProgress) => unknown;

export interface SearchRequest {
  game: string;
  name: string;
  request: unknown;
}

export type SearchReply = { kind: 'progress'; share: number } | { kind: 'found'; found: unknown };
