import type { GameTypes } from '../../contract/game.ts';
import type { Opening, Snapshot } from '../../contract/messages.ts';
import { dayOf, isRealGame, isSameMode, journeyBoardOf } from '../../contract/origin.ts';
import type { Choice } from '../../contract/screen.ts';
import type { Stop } from '../../lib/observable.ts';
import { BadLink, Link, randomSeed } from '../../links/link.ts';
import { readable } from '../../storage/health.ts';
import { withToBeat } from '../challenge/link.ts';
import type { SaveStore } from '../saves/save-store.ts';
import type { SavedGame } from '../saves/saved-game.ts';
import type { GameSession } from './game-session.ts';
import type { GameInfo, OpenGame } from './open-game.ts';
import type { Entrance } from './pause-controller.ts';
import { sharedBoardOf } from './result-recorder.ts';
import { SaveWriter } from './save-writer.ts';
import type { NewGame, SetupChooser } from './setup-chooser.ts';

/** What the launcher has to tell the player, and the address bar. */
export interface LaunchListener {
  /** The parameters that a reload should find. */
  onAddress(query: string): void;
  /** The bare route has resumed a game. */
  onResumed(): void;
  /** A new game has taken the screen from one that is unfinished. */
  onSetAside(by: 'new-game' | 'restart'): void;
  /** Storage has answered late, and holds the game that was asked for. */
  onFound(game: SavedGame): void;
  /** The search for the very first board was cancelled. */
  onNothingToShow(): void;
}

type Wanted = (game: SavedGame) => boolean;

/** Decides which game is on screen: a link's, a saved one or a new one. Starting one never writes to another. */
export class GameLauncher {
  private readonly chooser: SetupChooser;
  private readonly session: GameSession;
  private readonly store: SaveStore;
  private readonly listener: LaunchListener;
  private readonly stopWatching: Stop;
  private queue: Promise<void> = Promise.resolve();
  /** The game that the player stepped out of, for a lesson, a demo or to set a puzzle. */
  private interrupted: { game: OpenGame; snapshot: Snapshot; isKept: boolean } | null = null;
  private stopAwaitingStorage: Stop | undefined;
  private ended = false;

  constructor(chooser: SetupChooser, session: GameSession, store: SaveStore, listener: LaunchListener) {
    this.chooser = chooser;
    this.session = session;
    this.store = store;
    this.listener = listener;
    this.stopWatching = session.game.watch((game) => game && this.keepVerdict(game));
  }

  followLink(query: string, rawQuery = query): Promise<void> {
    return this.change('at-rest', () => this.openLink(new Link(query), new Link(rawQuery)));
  }

  /** The disk has come from the box. The bare route's game waits under the title card, which names it. */
  openTitle(): Promise<void> {
    return this.change('title', async () => {
      await this.openLatestOrFirst();
    });
  }

  /** With no choice it is New game: one of the player's own, like the one on screen. */
  start(choice?: Choice<GameTypes>): Promise<void> {
    const { chooser } = this;
    const from = this.session.game.value?.status ?? 'options';
    return this.changeByHand('playing', async () =>
      this.begin(await (choice ? chooser.ofMode(choice) : chooser.forOccasion(from))),
    );
  }

  /** A game of the player's own, just as the options say. */
  startWith(options: unknown): Promise<void> {
    return this.changeByHand('at-rest', async () => this.begin(await this.chooser.forOccasion('options', options)));
  }

  /** It takes the place of the game on screen. After a link's board comes another of that kind, not one of the player's own. */
  next(choice: Choice<GameTypes>, options?: unknown): Promise<void> {
    return this.changeByHand('playing', async () => {
      const chosen = await this.chooser.ofMode(choice, options);
      if (!chosen || this.ended) return;
      const origin = this.session.game.value?.origin.kind === 'link' ? { kind: 'link' as const } : chosen.origin;
      const closeLast = this.session.closer();
      await this.openNew({ setup: chosen.setup }, { id: randomSeed(), origin }, true);
      await closeLast();
    });
  }

  /** Another try at the board on screen, with the same origin. */
  restart(): Promise<void> {
    return this.change('playing', async () => {
      const { game, snapshot } = this.session;
      if (game.value && snapshot) {
        await this.begin(await this.chooser.replay(snapshot.state, game.value.origin), 'restart');
      }
    });
  }

  /** One of the saved games. It opens at rest, as the player has not seen it for a while. */
  resume(id: string): Promise<void> {
    return this.changeByHand('at-rest', async () => {
      if (!(await this.openSaved(id))) await this.openBareRoute();
    });
  }

  /** The latest saved game of a mode, or else a new one. */
  resumeMode(choice: Choice<GameTypes>): Promise<void> {
    return this.changeByHand('playing', () => this.openMode(choice));
  }

  gamesOf(choice: Choice<GameTypes>): Wanted {
    const wanted = this.chooser.originOf(choice);
    return ({ origin }) => isSameMode(origin, wanted) && journeyBoardOf(origin) === journeyBoardOf(wanted);
  }

  /** Leaves a lesson, which ends it, a puzzle being set or a demo, for the game that it interrupted. */
  leave(): Promise<void> {
    const { session } = this;
    return this.changeByHand(session.game.value?.origin.kind === 'demo' ? 'title' : 'playing', async () => {
      const { interrupted } = this;
      if (session.game.value?.origin.kind === 'lesson') await session.closer()();
      if (!interrupted) return this.openBareRoute();
      const { game, snapshot, isKept } = interrupted;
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

  private changeByHand(entrance: Entrance, work: () => Promise<void>): Promise<void> {
    return this.change(entrance, async () => {
      const before = this.session.game.value?.openCount;
      await work();
      if (!this.ended && this.session.game.value?.openCount !== before) this.listener.onAddress('');
    });
  }

  /** One change at a time, each after the game on screen has been saved. */
  private change(entrance: Entrance, work: () => Promise<void>): Promise<void> {
    const { session } = this;
    this.queue = this.queue.then(async () => {
      if (this.ended) return;
      this.stopAwaitingStorage?.();
      try {
        await session.settle();
        await this.leavingGame(work);
      } catch (error) {
        if (!(error instanceof BadLink)) console.error(error);
        session.fail(error instanceof BadLink ? { kind: 'link', reason: error.reason } : { kind: 'crashed' });
      }
      if (this.ended || session.failure.value) return;
      if (session.game.value) session.pauses.open(entrance);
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
    if (isRealGame(game.origin)) this.interrupted = game.status.ending ? null : { game, snapshot, isKept };
  }

  private async openLink(link: Link, unmended: Link): Promise<void> {
    const { chooser } = this;
    const { day, toBeat } = chooser.challengeIn(link);
    if (day) {
      const isThatDay: Wanted = ({ origin }) => dayOf(origin) === day;
      if (!(await this.openLatest(isThatDay, toBeat))) await this.begin(await chooser.ofDay(day, toBeat));
      return;
    }
    const journey = chooser.journeyIn(link);
    if (journey) return this.openMode(journey);
    const identity = chooser.identityOf(link, toBeat);
    if (!identity) return this.openBareRoute();
    // What was taken for a sentence's punctuation may be the end of a seed. A game saved with that seed settles it.
    const seed = unmended.identity(['seed']);
    const isSeedMended = seed !== null && seed !== link.identity(['seed']);
    for (const wanted of [isSeedMended && chooser.identityOf(unmended, toBeat), identity]) {
      if (wanted && (await this.openLatest(({ origin }) => origin.link === wanted))) return;
    }
    await this.begin(await chooser.ofLink(link, toBeat));
  }

  private async openMode(choice: Choice<GameTypes>): Promise<void> {
    if (!(await this.openLatest(this.gamesOf(choice)))) await this.begin(await this.chooser.ofMode(choice));
  }

  private async openBareRoute(): Promise<void> {
    const isResumed = await this.openLatestOrFirst();
    if (isResumed && !this.ended && !this.session.failure.value) this.listener.onResumed();
  }

  /** Returns whether it found a game to resume. */
  private async openLatestOrFirst(): Promise<boolean> {
    if (await this.openLatest(({ origin }) => isRealGame(origin))) return true;
    await this.begin(await this.chooser.forOccasion('arrival'));
    return false;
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
    const info = { id, slowed: game.slowed, origin: { ...game.origin, toBeat: toBeat ?? game.origin.toBeat } };
    for (const [age, snapshot] of game.snapshots.entries()) {
      const refusal = await session.open({ snapshot }, info, new SaveWriter(store, file, true));
      if (refusal === 'newer') session.fail({ kind: 'newer' });
      if (refusal === null && (age > 0 || toBeat !== undefined)) session.saveNow();
      if (refusal !== 'damaged') return true;
      if (age === 0) file.setAside(snapshot);
    }
    await file.remove();
    return false;
  }

  private async begin(chosen: NewGame | undefined, by: 'new-game' | 'restart' = 'new-game'): Promise<void> {
    if (!chosen || this.ended) return;
    const { setup, origin } = chosen;
    const before = this.session.game.value;
    const isLeftWaiting = before && this.session.isKept && isRealGame(before.origin) && isRealGame(origin);
    await this.openNew({ setup }, { id: randomSeed(), origin }, false);
    if (isLeftWaiting && !this.ended) this.listener.onSetAside(by);
  }

  private async openNew(opening: Opening<GameTypes>, { id, origin }: GameInfo, isKept: boolean): Promise<void> {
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
