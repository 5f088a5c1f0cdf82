import type { GenericSchema } from 'valibot';
import type { Award } from '../lib/stars.ts';

/** The types that one game is made of. All are plain data, as they are saved or cross between threads. */
export interface GameTypes {
  /** The names of its ways to play. */
  mode: string;
  /** What a new game starts from. */
  setup: unknown;
  /** Everything that the rules know. It is the save. */
  state: unknown;
  /** One thing that the player does. */
  input: unknown;
  /** One thing that has just happened: the view animates it, and the main thread sounds it. */
  cue: unknown;
  /** What the main thread shows as text and buttons. */
  status: BaseStatus;
  /** What the view needs and the rules do not: palette, layout, the square under the finger. */
  look: unknown;
}

/** The part of every game's status that the frame acts on. */
export interface BaseStatus {
  /** It has left its opening position, by a move or by the clock. */
  begun: boolean;
  /** A `race` waits for Play and counts in. A `timer` only counts thinking time, so a pause hides the board. */
  clock: 'none' | 'timer' | 'race';
  /** The one way for a game to end. The frame then enters its results and lets its save go, and its screen shows it. */
  ending: Ending | null;
  /** The stars for a numbered board that has just been finished. The frame stores them. */
  award?: Award;
}

export interface Ending {
  won: boolean;
  /** Each enters its score table once. The first is the one that is shared, and that a daily challenge records. */
  results: Result[];
}

export interface Result {
  /** Null for a result that enters no table, such as the time on a friend's level. */
  table: string | null;
  value: number;
  unit: 'points' | 'seconds' | 'count';
  best: 'highest' | 'lowest';
  /** What set this game apart, such as a hint. The game's text names each mark. */
  marks: string[];
}

export type Emit<Cue> = (cue: Cue) => void;

/** A game as the worker sees it. Its functions change the state in place. */
export interface Game<G extends GameTypes> {
  save: SaveFormat<G['state']>;
  start(setup: G['setup']): G['state'];
  apply(state: G['state'], input: G['input'], emit: Emit<G['cue']>): void;
  /** Left out by a game that only takes turns. */
  clock?: Clock<G>;
  status(state: G['state']): G['status'];
  /** Called between frames, `redraw` asks for one more, also in a pause. */
  createView(redraw?: () => void): View<G>;
}

export interface SaveFormat<State> {
  version: number;
  schema: GenericSchema<unknown, State>;
  /** Brings a state of an earlier version up to date, before the schema reads it. */
  migrate?(state: unknown, version: number): unknown;
}

export interface Clock<G extends GameTypes> {
  ticksPerSecond: number;
  runs(state: G['state']): boolean;
  tick(state: G['state'], emit: Emit<G['cue']>): void;
  /** Lets go of held controls, on a pause and on opening a save. */
  release?(state: G['state']): void;
}

/** A view may be thrown away and made anew at any time, so it keeps only caches and animations. */
export interface View<G extends GameTypes> {
  react(cue: G['cue'], state: G['state']): void;
  /** Returns whether something is still moving, and so wants another frame. */
  draw(state: G['state'], look: G['look'], frame: DrawFrame): boolean;
}

/** The canvas as the page shows it. */
export interface Display {
  /** In CSS pixels. */
  width: number;
  height: number;
  pixelRatio: number;
  dark: boolean;
  /** The player has asked for reduced motion. */
  calm: boolean;
}

export interface DrawFrame extends Display {
  /** Opaque, and scaled so that one unit is a CSS pixel. */
  context: OffscreenCanvasRenderingContext2D;
  /** Seconds of animation since the last frame: 0 while paused, and on waking from rest. */
  elapsed: number;
  /** How far time has got from the last tick towards the next, from 0 to 1. */
  blend: number;
}
