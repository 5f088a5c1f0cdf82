import { isRealGame, isSameMode, type Origin } from '../../contract/origin.ts';
import type { Day } from '../../engine/days.ts';
import type { Shapes } from '../../engine/game.ts';
import type { Opening, Snapshot } from '../../engine/messages.ts';
import { fingerprint } from '../../storage/fingerprint.ts';
import { readable } from '../../storage/health.ts';
import type { Stop } from '../../storage/watched.ts';
import type { Deal, Dealt, Disk } from '../../ui/disk.ts';
import { BadLink, Link, randomSeed } from '../../ui/link.ts';
import { readChallenge, withToBeat } from '../challenge/link.ts';
import type { SaveStore } from '../saves/save-store.ts';
import type { SavedGame } from '../saves/saved-game.ts';
import type { OpenGame, Terms } from './open-game.ts';
import { sharedBoardOf } from './result-recorder.ts';
import { SaveWriter } from './save-writer.ts';
import type { Session } from './session.ts';

/** What the launcher has to tell the player, and the address bar. */
export interface LaunchListener {
  /** The parameters that a reload should find. */
  onAddress(query: string): void;
  /** The bare route has resumed a game. */
  onResumed(): void;
  /** A new game has taken the screen from one that is unfinished. */
  onSetAside(): void;
  /** Storage has answered late, and holds the game that was asked for. */
  onFound(game: SavedGame): void;
  /** The search for the very first board was cancelled. */
  onNothingToShow(): void;
}

type Wanted = (game: SavedGame) => boolean;

/** Decides which game is on screen: a link's, a saved one or a new one. Starting one never writes to another. */
export class GameLauncher {
  private readonly disk: Disk;
  private readonly session: Session;
  private readonly store: SaveStore;
  private readonly listener: LaunchListener;
  private readonly stopWatching: Stop;
  private queue: Promise<void> = Promise.resolve();
  /** The game that the player stepped out of, for a lesson or to set a puzzle. */
  private interrupted: { game: OpenGame; snapshot: Snapshot; isKept: boolean } | null = null;
  private stopAwaitingStorage: Stop | undefined;
  private ended = false;

  constructor(disk: Disk, session: Session, store: SaveStore, listener: LaunchListener) {
    this.disk = disk;
    this.session = session;
    this.store = store;
    this.listener = listener;
    this.stopWatching = session.game.watch((game) => game && this.keepVerdict(game));
  }

  followLink(query: string, rawQuery = query): Promise<void> {
    return this.change(true, () => this.openLink(new Link(query), new Link(rawQuery)));
  }

  /** A game of the player's own, like the one on screen. */
  newGame(): Promise<void> {
    const from = this.session.game.value?.status ?? null;
    return this.changeByHand(false, async () => this.deal(this.disk.newGame(await this.disk.options.load(), from)));
  }

  /** A game of the player's own, just as the options say. */
  newGameWith(options: unknown): Promise<void> {
    return this.changeByHand(true, () => this.deal(this.disk.newGame(options, null)));
  }

  /** Another try at the board on screen, with the same origin. */
  restart(): Promise<void> {
    return this.change(false, async () => {
      const { session, disk } = this;
      const origin = session.game.value?.origin;
      const setup = origin && session.snapshot && disk.replay?.(session.snapshot.state, origin, disk.options.value);
      if (origin && setup) await this.deal({ setup, origin });
    });
  }

  start(dealt: Dealt<Shapes>): Promise<void> {
    return this.changeByHand(false, () => this.deal(dealt));
  }

  /** One of the saved games. It opens at rest, as the player has not seen it for a while. */
  resume(id: string): Promise<void> {
    return this.changeByHand(true, async () => {
      if (!(await this.openSaved(id))) await this.openBareRoute();
    });
  }

  /** The latest saved game of a kind and mode. If there is none it starts `otherwise`. */
  resumeLatest(like: Origin, otherwise = (): Dealt<Shapes> => this.firstGame()): Promise<void> {
    return this.changeByHand(false, async () => {
      if (!(await this.openLatest(({ origin }) => isSameMode(origin, like)))) await this.deal(otherwise());
    });
  }

  /** Leaves a lesson, which ends it, or a puzzle being set, for the game that it interrupted. */
  leave(): Promise<void> {
    return this.changeByHand(false, async () => {
      const { session, interrupted } = this;
      if (session.game.value?.origin.kind === 'lesson') await session.closer()();
      if (!interrupted) return this.openBareRoute();
      const { game, snapshot, isKept } = interrupted;
      if (game.origin.kind === 'demo') return this.deal(this.firstGame());
      if (!isKept) return this.openNew({ snapshot }, game, false);
      if (!(await this.openSaved(game.id))) await this.openBareRoute();
    });
  }

  async end(): Promise<void> {
    const { session } = this;
    const closeTest = session.game.value?.origin.kind === 'test' ? session.closer() : undefined;
    this.ended = true;
    this.stopWatching();
    this.stopAwaitingStorage?.();
    await session.end();
    await closeTest?.();
  }

  private changeByHand(atRest: boolean, work: () => Promise<void>): Promise<void> {
    return this.change(atRest, async () => {
      const before = this.session.game.value?.sitting;
      await work();
      if (!this.ended && this.session.game.value?.sitting !== before) this.listener.onAddress('');
    });
  }

  /** One change at a time, each after the game on screen has been saved. */
  private change(atRest: boolean, work: () => Promise<void>): Promise<void> {
    const { session } = this;
    this.queue = this.queue.then(async () => {
      if (this.ended) return;
      this.stopAwaitingStorage?.();
      try {
        await session.settle();
        await this.leavingGame(work);
      } catch (error) {
        if (!(error instanceof BadLink)) console.error(error);
        session.fail(error instanceof BadLink ? { kind: 'link', words: error.words } : { kind: 'crashed' });
      }
      if (this.ended || session.trouble.value) return;
      if (session.game.value) session.pace.open(atRest);
      else this.listener.onNothingToShow();
    });
    return this.queue;
  }

  /** Does the work, and then sees to the game that it has taken off the screen. */
  private async leavingGame(work: () => Promise<void>): Promise<void> {
    const { session } = this;
    const { snapshot, isKept } = session;
    const game = session.game.value;
    const close = session.closer();
    await work();
    if (!game || !snapshot || session.game.value?.id === game.id) return;
    // A test lasts only for as long as it is on screen: the editor has the level.
    if (game.origin.kind === 'test') await close();
    if (isRealGame(game.origin) || game.origin.kind === 'demo') {
      this.interrupted = game.status.over ? null : { game, snapshot, isKept };
    }
  }

  private async openLink(link: Link, unmended: Link): Promise<void> {
    const { disk } = this;
    const { day, toBeat } = readChallenge(link, disk, Date.now());
    const options = await disk.options.load();
    if (day) return this.openDaily(day, toBeat);
    const board = link.identity(disk.parameters);
    if (!board) return this.openBareRoute();

    const identity = fingerprint(withToBeat(board, toBeat));
    if (await this.resumeUnmended(unmended, link, toBeat)) return;
    if (await this.openLatest(({ origin }) => origin.link === identity)) return;
    const deal = await disk.fromLink(link, options);
    if (!deal) return;
    const isChallenge = deal.origin.kind === 'link' && toBeat !== undefined;
    const origin = isChallenge ? { kind: 'challenge' as const } : deal.origin;
    await this.deal({ setup: deal.setup, origin: { ...origin, link: identity, toBeat } });
  }

  /** What was taken for a sentence's punctuation may be the end of a seed. A game that is saved with that seed settles it. */
  private async resumeUnmended(unmended: Link, link: Link, toBeat: number | undefined): Promise<boolean> {
    const seed = unmended.identity(['seed']);
    const board = seed && seed !== link.identity(['seed']) && unmended.identity(this.disk.parameters);
    if (!board) return false;
    const identity = fingerprint(withToBeat(board, toBeat));
    return this.openLatest(({ origin }) => origin.link === identity);
  }

  private async openDaily(day: Day, toBeat: number | undefined): Promise<void> {
    if (await this.openLatest(({ origin }) => origin.kind === 'daily' && origin.day === day, toBeat)) return;
    const setup = await this.disk.daily?.(day);
    if (setup) await this.deal({ setup, origin: { kind: 'daily', day, toBeat } });
  }

  private async openBareRoute(): Promise<void> {
    if (!(await this.openLatest(({ origin }) => isRealGame(origin)))) await this.deal(this.firstGame());
    else if (!this.ended && !this.session.trouble.value) this.listener.onResumed();
  }

  private firstGame(): Dealt<Shapes> {
    const { disk } = this;
    return disk.firstGame ? disk.firstGame(disk.options.value) : disk.newGame(disk.options.value, null);
  }

  /** Returns false if no such game can be played. */
  private async openLatest(isWanted: Wanted, toBeat?: number): Promise<boolean> {
    const { games, isWhole } = await this.store.list();
    for (const { id } of games.filter(isWanted)) {
      if (await this.openSaved(id, toBeat)) return true;
    }
    if (!isWhole) this.offerOnceReadable(isWanted);
    return false;
  }

  private offerOnceReadable(isWanted: Wanted): void {
    this.stopAwaitingStorage?.();
    const stop = readable.watch(async (isReadable) => {
      if (!isReadable) return;
      const { games, isWhole } = await this.store.list();
      if (!isWhole || this.ended || this.stopAwaitingStorage !== stop) return;
      stop();
      const found = games.find((game) => isWanted(game) && game.id !== this.session.game.value?.id);
      if (found) this.listener.onFound(found);
    });
    this.stopAwaitingStorage = stop;
  }

  /** Tries the latest snapshot, and then each one before it. Returns false if the game has gone, or none can be read. */
  private async openSaved(id: string, toBeat?: number): Promise<boolean> {
    const { session, store } = this;
    const opened = await store.open(id).catch(() => null);
    if (opened === null) session.fail({ kind: 'unreadable' });
    if (!opened) return opened === null;
    const { game, file } = opened;
    const terms = { id, slowed: game.slowed, origin: { ...game.origin, toBeat: toBeat ?? game.origin.toBeat } };
    for (const [age, snapshot] of game.snapshots.entries()) {
      const refusal = await session.open({ snapshot }, terms, new SaveWriter(store, file, true));
      if (refusal === 'newer') session.fail({ kind: 'newer' });
      if (refusal === null && (age > 0 || toBeat !== undefined)) session.saveNow();
      if (refusal !== 'damaged') return true;
      if (age === 0) file.setAside(snapshot);
    }
    await file.remove();
    return false;
  }

  private async deal(dealt: Dealt<Shapes>): Promise<void> {
    const deal: Deal<Shapes> | undefined = await dealt;
    if (!deal || this.ended) return;
    const { session } = this;
    const { setup, origin, continues = false } = deal;
    const before = session.game.value;
    const isLeftWaiting = before && session.isKept && isRealGame(before.origin) && isRealGame(origin);
    const closeLast = session.closer();
    await this.openNew({ setup }, { id: randomSeed(), origin }, continues);
    if (continues) await closeLast();
    else if (isLeftWaiting && !this.ended) this.listener.onSetAside();
  }

  private async openNew(opening: Opening<Shapes>, { id, origin }: Terms, isKept: boolean): Promise<void> {
    const { session, store } = this;
    await session.open(opening, { id, origin }, new SaveWriter(store, store.create(id), isKept));
    if (isKept) session.saveNow();
  }

  /** However a friend's challenge was reached, a reload after its end finds the verdict. */
  private keepVerdict(game: OpenGame): void {
    const board = sharedBoardOf(game);
    const { toBeat } = game.origin;
    if (game.isRecorded && board && toBeat !== undefined) this.listener.onAddress(withToBeat(board, toBeat));
  }
}
