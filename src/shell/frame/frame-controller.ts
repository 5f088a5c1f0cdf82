import { startAudio } from '../../audio/mixer.ts';
import type { Disk } from '../../contract/disk.ts';
import type { Listing } from '../../contract/listing.ts';
import { isRealGame } from '../../contract/origin.ts';
import { cancelSearch, searchFailures } from '../../engine/search-client.ts';
import { phrase } from '../../i18n/catalogue.ts';
import { combineStops, watchInterruptions, withListeners } from '../../input/listen.ts';
import { queryOf } from '../../links/link.ts';
import type { Route } from '../../links/route.ts';
import { type Notice, notify } from '../../ui/dialogs/notice.ts';
import { uiText } from '../../ui/text/index.ts';
import { goBackTo, goHome, noteForReload, noteParameters } from '../navigation.ts';
import { type SaveStore, savesOf } from '../saves/save-store.ts';
import type { SavedGame } from '../saves/saved-game.ts';
import { frameText } from '../text/index.ts';
import { watchDisplay } from './display.ts';
import { GameLauncher, type LaunchListener } from './game-launcher.ts';
import { GameSession } from './game-session.ts';
import { titleOf } from './open-game.ts';
import { ResultRecorder } from './result-recorder.ts';
import { SetupChooser } from './setup-chooser.ts';
import { startWorker } from './worker-client.ts';

/** What the parts of the frame share, from entering a game's route to leaving it. It joins them to the browser. */
export class FrameController implements LaunchListener {
  readonly listing: Listing;
  readonly disk: Disk;
  readonly store: SaveStore;
  readonly session: GameSession;
  readonly launcher: GameLauncher;
  private readonly stopWatching: () => void;
  private withdrawNotice: (() => void) | undefined;
  private withdrawOffer: (() => void) | undefined;

  constructor(listing: Listing, disk: Disk, canvas: HTMLCanvasElement) {
    const session = new GameSession(disk, startWorker(listing.id, canvas), new ResultRecorder(listing.id, disk));
    const { pauses } = session;
    this.listing = listing;
    this.disk = disk;
    this.store = savesOf(listing.id);
    this.session = session;
    this.launcher = new GameLauncher(new SetupChooser(disk, listing), session, this.store, this);
    pauses.setAway(document.hidden);
    this.stopWatching = combineStops(
      watchDisplay(canvas, session.worker),
      watchInterruptions(() => pauses.interrupt()),
      withListeners((options) =>
        document.addEventListener('visibilitychange', () => pauses.setAway(document.hidden), options),
      ),
      pauses.watch(({ stopped, sheet }) => (stopped || sheet) && this.withdrawNotice?.()),
      pauses.watch(({ stopped, isAtTitle }) => {
        const game = session.game.value;
        if (game && !stopped) noteForReload(isAtTitle, isRealGame(game.origin) ? undefined : game.id);
      }),
      searchFailures.watch(() => notify({ message: phrase(uiText, (text) => text.searchFailed), alert: true })),
      startAudio(),
    );
  }

  follow({ query, rawQuery, isAtTitle, leftAt }: Route): void {
    cancelSearch();
    this.session.pauses.showSheet(null);
    if (isAtTitle) this.launcher.openTitle();
    else if (leftAt) this.launcher.resume(leftAt);
    else this.launcher.followLink(query, rawQuery);
  }

  /** Leaves the pause menu or the title card for the game. */
  play(): void {
    const { session } = this;
    const { briefing } = this.disk.screens;
    const game = session.game.value;
    if (!session.pauses.value.isAtTitle || !game || !briefing?.isDue(game.status)) {
      session.pauses.play();
      return;
    }
    // Until the worker has answered, which on a slow phone takes seconds, the game would show its briefing once more.
    const stop = session.game.watch((now) => {
      if (now && briefing.isDue(now.status)) return;
      stop();
      if (now?.id === game.id) session.pauses.play();
    });
    session.adjust(briefing.endedBy);
  }

  /** A passing remark has been read once the player plays on. */
  send(input: unknown): void {
    this.session.send(input);
    this.withdrawNotice?.();
  }

  leave(): void {
    const origin = this.session.game.value?.origin;
    if (origin?.kind === 'test') goBackTo('editor', queryOf({ id: origin.level }));
    else this.launcher.leave();
  }

  end(): void {
    this.withdrawNotice?.();
    this.withdrawOffer?.();
    this.launcher.end();
    cancelSearch();
    this.stopWatching();
  }

  onAddress(query: string): void {
    noteParameters(query);
  }

  onResumed(): void {
    const game = this.session.game.value;
    // A game against the clock opens under its menu, which names it.
    if (!game || game.status.clock === 'race') return;
    const title = titleOf(game.origin, this.disk, this.session.snapshot?.state);
    this.remark({ message: phrase(frameText, (text) => text.resumed(title)) });
  }

  onSetAside(by: 'new-game' | 'restart'): void {
    this.remark({
      message: phrase(frameText, (text) => (by === 'restart' ? text.lastTryIsKept : text.lastIsKept)),
      action: {
        name: phrase(frameText, (text) => text.show),
        run: () => this.session.pauses.showSheet('games'),
      },
    });
  }

  onFound({ id, origin }: SavedGame): void {
    const title = titleOf(origin, this.disk);
    this.withdrawOffer = notify({
      message: phrase(frameText, (text) => text.found(title)),
      action: { name: phrase(frameText, (text) => text.resume), run: () => this.launcher.resume(id) },
      alert: true,
    });
  }

  onNothingToShow(): void {
    goHome();
  }

  private remark(notice: Notice): void {
    this.withdrawNotice = notify(notice);
  }
}
