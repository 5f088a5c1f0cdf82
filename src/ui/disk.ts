import type { FunctionComponent } from 'preact';
import type { Day } from '../engine/days.ts';
import type { Result, Shapes } from '../engine/game.ts';
import type { AnyRecord, BackupSection } from '../storage/backup-section.ts';
import type { Daily } from '../storage/dailies.ts';
import type { StoredRecord } from '../storage/stored-record.ts';
import type { Stop } from '../storage/watched.ts';
import type { Keymap } from './keymap.ts';
import type { Link, LinkParameters } from './link.ts';
import type { Translations, Words } from './text.ts';

/** A game as the home screen knows it, before any of its code is loaded. */
export interface Listing {
  /** Its route, its folder, and the key of what it stores. */
  id: string;
  title: string;
  tagline: Words;
  /** The colour of its disk, and the address of the picture on the label. */
  plastic: string;
  label: string;
  /** Its disk has a `daily`. */
  hasDaily: boolean;
  load(): Promise<{ disk: unknown }>;
}

/** A new game, and the slot that it is saved in. One without a slot, such as a demo, saves and scores nothing. */
export interface Deal<S extends Shapes> {
  setup: S['setup'];
  slot: string | null;
}

/** Undefined if the player cancelled the search for a board. */
export type Dealt<S extends Shapes> = Deal<S> | undefined | Promise<Deal<S> | undefined>;

/** A game as the frame sees it: the main thread's half. */
export interface Disk<S extends Shapes = Shapes, Options = unknown> {
  text: Translations<DiskText>;
  options: StoredRecord<Options>;
  /** Whatever else it stores, such as progress or levels, so that a backup can carry it. */
  records?: readonly (AnyRecord | BackupSection)[];
  /** A link with none of these is the bare route. */
  parameters: readonly string[];
  /** Throws `BadLink`. */
  fromLink(link: Link, options: Options): Dealt<S>;
  /** For New game, with the status of the game on screen; or with null, for the bare route when nothing is saved. */
  fresh(options: Options, from: S['status'] | null): Dealt<S>;
  /** The parameters of a link to the board in play, which give nothing away. */
  boardOf(status: S['status']): LinkParameters | null;
  /** What its first result measures. */
  unit: Result['unit'];
  daily?: DailyChallenge<S>;
  /** Whether a visit to the options calls for a new game. */
  needsNewGame?(options: Options, before: Options, status: S['status']): boolean;
  keymap: Keymap;
  /** Turns a cue into sound and vibration. */
  hear(cue: S['cue']): void;
  /** Made anew for each game that is opened. */
  Screen: FunctionComponent<ScreenProps<S, Options>>;
  /** The game's own buttons in the pause menu. */
  MenuItems?: FunctionComponent<ScreenProps<S, Options>>;
  OptionsForm: FunctionComponent<OptionsProps<Options>>;
  Help: FunctionComponent;
  /** Pausing hides the board, since thinking time counts. */
  coversOnPause?: boolean;
  /** The frame ends each game with its score table and asks for a name. Otherwise the screen shows the ending. */
  asksName?: boolean;
  /** Screens of its own outside the frame, at `#/<game>/<page>`. */
  pages?: Readonly<Record<string, () => Promise<FunctionComponent<{ link: Link }>>>>;
}

export interface DailyChallenge<S extends Shapes> {
  /** The same for everyone, in every release. Undefined if the player cancelled the search for it. */
  setup(day: Day): S['setup'] | Promise<S['setup'] | undefined>;
  counts: Daily['counts'];
}

export interface DiskText {
  credit: string;
  slotName(slot: string): string;
  tableName(table: string): string;
  markName(mark: string): string;
}

export interface OptionsProps<Options> {
  options: Options;
  change(some: Partial<Options>): void;
}

/** Held controls work from the count-in on. Moves belong to `running` alone. */
export type Phase = 'paused' | 'counting' | 'running';

export type Sheet = 'options' | 'help' | 'scores' | 'settings';

export interface ScreenProps<S extends Shapes, Options> {
  status: S['status'];
  options: Options;
  phase: Phase;
  /** This game's place in each score table that it has entered, from 1. */
  places: Readonly<Record<string, number>>;
  /** A daily or a friend's challenge is no choice of the player's, so the options should not follow it. */
  isChallenge: boolean;
  play: Play<S>;
}

/** What a screen can do. */
export interface Play<S extends Shapes> {
  send(input: S['input']): void;
  /** Nothing is drawn until the first look. See `useLook`. */
  show(look: S['look']): void;
  onCue(listener: (cue: S['cue']) => void): Stop;
  pause(): void;
  openSheet(sheet: Sheet): void;
  newGame(): void;
  /** Shares the result, with a link to the same board. Call it straight from a tap. */
  shareResult(): void;
  start(dealt: Dealt<S>): void;
  /** Goes to the game saved in a slot. If there is none it starts `otherwise`, by default what the bare route would. */
  resume(slot: string, otherwise?: () => Dealt<S>): void;
  /** Leaves a lesson or the like, for the challenge that it interrupted, or else for the game in `slot`. */
  goBack(slot: string): void;
}
