import type { FunctionComponent } from 'preact';
import type { Origin } from '../contract/origin.ts';
import type { Day } from '../engine/days.ts';
import type { Result, SaveFormat, Shapes } from '../engine/game.ts';
import type { AnyRecord, BackupSection } from '../storage/backup-section.ts';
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
  /** Its words alone, so that home can name a score table. */
  loadText(): Promise<Translations<DiskText>>;
}

/** A new game. */
export interface Deal<S extends Shapes> {
  setup: S['setup'];
  origin: Origin;
  /** It goes on from the game on screen, as a next level does: it takes that one's place, and is kept at once. */
  continues?: boolean;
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
  /** A game of the player's own: like the one on screen, or with null just as the options say. */
  newGame(options: Options, from: S['status'] | null): Dealt<S>;
  /** What the bare route shows when nothing is saved, if that is not a new game. */
  firstGame?(options: Options): Dealt<S>;
  /** A date's board: the same for everyone, in every release. Undefined if the player cancelled the search for it. */
  daily?(day: Day): S['setup'] | Promise<S['setup'] | undefined>;
  /** The same board from its start, for Restart and Play again. */
  replay?(state: S['state'], origin: Origin, options: Options): S['setup'];
  save: SaveFormat<S['state']>;
  /** For the list of unfinished games, in the player's language. */
  describe(state: S['state']): Description;
  /** The parameters of a link to the board, which give nothing away. */
  boardOf(state: S['state']): LinkParameters | null | Promise<LinkParameters>;
  scoring: Scoring;
  /** Stores what outlasts a game, such as the levels reached. It hears every status of a real game. */
  noteProgress?(status: S['status'], origin: Origin): void;
  /** Whether a change of options calls for a new game. */
  needsNewGame?(options: Options, before: Options, status: S['status'], origin: Origin): boolean;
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
  /** Opens the level that a test came from. */
  leaveTest?(level: string): void;
}

export interface Description {
  /** Such as its size, or its mode and level. */
  name: string;
  /** How far it has got. */
  progress: string;
}

/** What a game's first result measures. */
export interface Scoring extends Pick<Result, 'unit' | 'best'> {
  /** Which try at a board stands. A puzzle gives its answer away, so there it is the first, and the rest are practice. */
  stands: 'first' | 'best';
}

export interface DiskText {
  credit: string;
  tableName(table: string): string;
  markName(mark: string): string;
}

export interface OptionsProps<Options> {
  options: Options;
  change(some: Partial<Options>): void;
}

/** Held controls work from the count-in on. Moves belong to `running` alone. */
export type Phase = 'paused' | 'counting' | 'running';

export type Sheet = 'options' | 'help' | 'scores' | 'settings' | 'games';

export interface ScreenProps<S extends Shapes, Options> {
  status: S['status'];
  options: Options;
  phase: Phase;
  /** This game's place in each score table that it has entered, from 1. A hinted result has none to boast of. */
  places: Readonly<Record<string, number>>;
  origin: Origin;
  /** The parameters of a link to this board, if it can be shared. */
  board: string | undefined;
  play: Play<S>;
}

/** What a screen can do. */
export interface Play<S extends Shapes> {
  /** Something that the player does. From the first, the game is kept. */
  send(input: S['input']): void;
  /** An input that is no move, such as an option that the rules must know. */
  adjust(input: S['input']): void;
  /** Nothing is drawn until the first look. See `useLook`. */
  show(look: S['look']): void;
  onCue(listener: (cue: S['cue']) => void): Stop;
  pause(): void;
  openSheet(sheet: Sheet): void;
  newGame(): void;
  /** Another try at this board, with the same origin. */
  restart(): void;
  /** Shares the result that stands, with a link to the same board. Call it straight from a tap. */
  shareResult(): void;
  start(dealt: Dealt<S>): void;
  /** Goes to the latest saved game of this kind and mode. If there is none it starts `otherwise`, or the first game. */
  resume(like: Origin, otherwise?: () => Dealt<S>): void;
  /** Ends a lesson, or puts down a puzzle being set, and goes back to the game that it interrupted. */
  leave(): void;
}
