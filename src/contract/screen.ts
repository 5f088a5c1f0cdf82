// What the frame gives to a game's screens, and what they can ask of it.
import type { FunctionComponent, VNode } from 'preact';
import type { Stop } from '../lib/observable.ts';
import type { Link } from '../links/link.ts';
import type { GameTypes } from './game.ts';
import type { Origin } from './origin.ts';

export interface Screens<G extends GameTypes, Options> {
  /** Made anew for each game that is opened. */
  Screen: FunctionComponent<ScreenProps<G, Options>>;
  /** The game's own buttons in the pause menu. */
  MenuItems?: FunctionComponent<MenuProps<G, Options>>;
  /** The sheet of its modes and their boards, made of the parts in `ui/modes/`. */
  Modes?: FunctionComponent<MenuProps<G, Options>>;
  briefing?: Briefing<G, Options>;
  /** What the frame's score card says of the game, below its result. */
  Summary?: FunctionComponent<MenuProps<G, Options>>;
  OptionsForm?: FunctionComponent<OptionsProps<Options>>;
  Help: FunctionComponent;
  /** Screens of its own outside the frame, at `#/<game>/<page>`. A test goes back to `editor?id=<level>`. */
  pages?: Readonly<Record<string, () => Promise<FunctionComponent<PageProps>>>>;
}

/** A story or a choice with which a game may open. The title card shows it, so that one Play serves for both. */
export interface Briefing<G extends GameTypes, Options> {
  isDue(status: G['status']): boolean;
  Contents: FunctionComponent<MenuProps<G, Options>>;
  endedBy: G['input'];
}

export interface PageProps {
  link: Link;
  goHome(): void;
}

export interface MenuProps<G extends GameTypes, Options> {
  status: G['status'];
  options: Options;
  origin: Origin;
  /** The parameters of a link to this board, if it can be shared. */
  board: string | undefined;
  play: Play<G, Options>;
}

export interface ScreenProps<G extends GameTypes, Options> extends MenuProps<G, Options> {
  phase: Phase;
  /** The title card lies over the game, which is paused. */
  isAtTitle: boolean;
  /** This puzzle's answer was known before this try, which therefore counts for nothing. */
  isPractice: boolean;
  /** This game's place in each score table that it has entered, from 1. A hinted result has none to boast of. */
  places: Readonly<Record<string, number>>;
  /** Once the game is over: a ready-made ending with its score table, for a screen that has none of its own. */
  scoreCard: VNode | null;
  /** Once a daily is over: the key that leads on through its day, for a screen with an ending of its own. */
  nextDaily: VNode | null;
}

export interface OptionsProps<Options> {
  options: Options;
  change(some: Partial<Options>): void;
}

/** Held controls work from the count-in on. Moves belong to `running` alone. */
export type Phase = 'paused' | 'counting' | 'running';

export type Sheet = 'options' | 'help' | 'scores' | 'settings' | 'games' | 'modes';

/** A mode, and in one with numbered boards, which. */
export interface Choice<G extends GameTypes> {
  mode: G['mode'];
  board?: number;
}

export interface Play<G extends GameTypes, Options = unknown> {
  /** Something that the player does. From the first, the game is kept. */
  send(input: G['input']): void;
  /** An input that is no move, such as an option that the rules must know. */
  adjust(input: G['input']): void;
  /** Nothing is drawn until the first look. See `useLook`. */
  show(look: G['look']): void;
  onCue(listener: (cue: G['cue']) => void): Stop;
  open(sheet: Sheet | 'menu'): void;
  /** A new game. With no choice it is New game. */
  start(choice?: Choice<G>): void;
  /** The latest saved game of a mode, or of that board of the journey, or else a new one. */
  resume(choice: Choice<G>): void;
  /** How far the game has got that `resume` would open, if there is one. */
  progressOf(choice: Choice<G>): Promise<string | undefined>;
  /** A board that goes on from this game: it takes its place, keeps its origin, and is saved at once. */
  next(choice: Choice<G>, options?: Options): void;
  /** Another try at this board, with the same origin. */
  restart(): void;
  /** Goes back from a lesson, a demo, a puzzle being set or a test to wherever that was begun. */
  leave(): void;
  /** Shares the result that stands, with a link to the same board. Call it straight from a tap. */
  share(): void;
}
