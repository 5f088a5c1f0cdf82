// The page's half of a game. `game.ts` is the worker's, and `screen.ts` says what a screen is given.
import type { TextSource } from '../i18n/catalogue.ts';
import type { Keymap } from '../input/keys.ts';
import type { Day } from '../lib/days.ts';
import type { Link, LinkParameters } from '../links/link.ts';
import type { AnyRecord, BackupSection } from '../storage/backup-section.ts';
import type { StoredRecord } from '../storage/stored-record.ts';
import type { GameTypes, Result, SaveFormat } from './game.ts';
import type { Origin } from './origin.ts';
import type { Choice, Screens } from './screen.ts';

export interface Disk<G extends GameTypes = GameTypes, Options = unknown> {
  text: TextSource<DiskText>;
  keymap: Keymap;
  options: StoredRecord<Options>;
  /** Whatever else it stores, such as progress or levels, so that a backup can carry it. */
  records?: readonly (AnyRecord | BackupSection)[];
  scoring: Scoring;
  /** For a mode that is measured otherwise, known by a link to one of its boards. */
  scoringOn?(board: Link): Scoring | undefined;
  starts: Starts<G, Options>;
  saves: Saves<G, Options>;
  screens: Screens<G, Options>;
}

/** Undefined if the player cancelled the search for it. */
export type Found<Thing> = Thing | undefined | Promise<Thing | undefined>;

/** The ways in which a game begins. */
export interface Starts<G extends GameTypes, Options> {
  /** The first is the one that New game and the bare route start, unless `choose` says otherwise. */
  modes: Readonly<Record<G['mode'], Mode<G, Options>>>;
  /** For New game from a status, for changed options, or for the bare route when nothing is saved. */
  choose?(options: Options, occasion: G['status'] | 'options' | 'arrival'): Choice<G> | Promise<Choice<G>>;
  needsNewGame?(options: Options, before: Options, status: G['status'], origin: Origin): boolean;
  /** For a game that has a daily challenge. */
  previewDaily?(day: Day): DailyPreview;
  /** A link with none of these is the bare route. */
  parameters: readonly string[];
  /** Throws `BadLink`. Without an origin it is a plain `link`. */
  fromLink(link: Link, options: Options): Found<{ setup: G['setup']; origin?: Origin }>;
}

/** What the daily page tells of a day's board, without dealing it. */
export interface DailyPreview {
  holds: string;
  /** About how long it takes. */
  minutes: number;
  /** A good result. */
  par: number;
}

export interface Mode<G extends GameTypes, Options> {
  /** Left out for a real game of the player's own. A `journey` is also named so, and `?journey=N` opens its boards. */
  kind?: 'journey' | 'setting' | 'demo';
  /** How many numbered boards or levels it has, counted from 1. */
  boards?: number;
  setup(options: Options, board: number): Found<G['setup']>;
}

/** What the page reads from a game in progress. */
export interface Saves<G extends GameTypes, Options> {
  format: SaveFormat<G['state']>;
  /** For the list of unfinished games: which game it is, and how far it has got. */
  describe(state: G['state']): { name: string; progress: string };
  /** The parameters of a link to the board, which give nothing away. */
  boardOf(state: G['state']): LinkParameters | null | Promise<LinkParameters>;
  /** The same board from its start, for Restart and Play again. A journey's board needs none. */
  replay?(state: G['state'], origin: Origin, options: Options): G['setup'];
  /** Stores what outlasts a game, such as the levels reached. It hears every status of a real game. */
  noteProgress?(status: G['status'], origin: Origin): void;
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
