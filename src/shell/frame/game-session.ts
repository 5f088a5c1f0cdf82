import type { Disk } from '../../contract/disk.ts';
import type { GameTypes } from '../../contract/game.ts';
import type { Opening, Refusal, Snapshot } from '../../contract/messages.ts';
import { isRealGame } from '../../contract/origin.ts';
import type { Phrase } from '../../i18n/catalogue.ts';
import { combineStops } from '../../input/listen.ts';
import { Observable, type Stop } from '../../lib/observable.ts';
import { queryOf } from '../../links/link.ts';
import { preferences, SPEEDS } from '../../storage/preferences.ts';
import type { GameInfo, OpenGame } from './open-game.ts';
import { PauseController, phaseOf } from './pause-controller.ts';
import type { ResultRecorder } from './result-recorder.ts';
import type { SaveWriter } from './save-writer.ts';
import { type GameWorker, type Report, WorkerClient } from './worker-client.ts';

export type Failure = { kind: 'crashed' | 'elsewhere' | 'newer' | 'unreadable' } | { kind: 'link'; reason: Phrase };

/** A disk's worker and the game that is open in it. It passes inputs in, and saves and records what comes out. */
export class GameSession {
  readonly game = new Observable<OpenGame | null>(null);
  readonly failure = new Observable<Failure | null>(null);
  readonly pauses = new PauseController(() => this.game.value?.status);
  readonly worker: WorkerClient;
  /** The open game's latest. */
  snapshot: Snapshot | null = null;
  private readonly disk: Disk;
  private readonly results: ResultRecorder;
  private readonly cueListeners = new Set<(cue: unknown) => void>();
  private readonly stopWatching: Stop;
  private writer: SaveWriter | null = null;
  private stopWatchingSave: Stop | undefined;
  private ending: Promise<void> | null = null;
  private running = false;
  private speed: number = SPEEDS.full;
  private ended = false;

  constructor(disk: Disk, worker: GameWorker, results: ResultRecorder) {
    this.disk = disk;
    this.results = results;
    this.worker = new WorkerClient(worker, {
      onReport: (report) => this.hear(report),
      onCrash: () => this.fail({ kind: 'crashed' }),
    });
    this.stopWatching = combineStops(
      this.pauses.watch((pauseState) => this.setRunning(phaseOf(pauseState) === 'running')),
      preferences.watch(() => this.keepSpeed()),
    );
  }

  /** Whether the open game is among the player's saved ones. */
  get isKept(): boolean {
    return this.writer?.isKept === true;
  }

  /** Stops the game on screen, and waits until its last snapshot and any result have been handed to storage. */
  async settle(): Promise<void> {
    this.pauses.stop();
    if (this.game.value) await this.worker.pause();
    await this.ending;
  }

  /** Returns why not, if the worker cannot read a save. */
  async open(opening: Opening<GameTypes>, info: GameInfo, writer: SaveWriter): Promise<Refusal | null> {
    const answer = await this.worker.open(opening);
    if (answer.kind === 'refused') return answer.refusal;
    const { status, snapshot } = answer;
    const openCount = (this.game.value?.openCount ?? 0) + 1;
    // Until the new game is shown, whatever the worker reports must not be saved as the last one's.
    this.stopWatchingSave?.();
    this.writer = null;
    this.snapshot = null;
    // The screen and `noteProgress` must not take the defaults for the player's options.
    await this.disk.options.load();
    const played = { ...info, status, board: await this.boardOf(info, snapshot) };
    const game = { ...played, openCount, standing: await this.results.standingOf(played), isRecorded: false };
    if (this.ended) return null;

    this.writer = writer;
    this.snapshot = snapshot;
    this.stopWatchingSave = writer.watch(() => this.loseGame());
    this.ending = null;
    this.speed = SPEEDS.full;
    this.failure.set(null);
    this.show(game);
    // The page may have died between a game's last move and its result.
    if (status.ending) this.save(game, snapshot);
    return null;
  }

  /** Something that the player does. From the first, the game is worth keeping. */
  send(input: unknown): void {
    this.writer?.noteInput();
    this.adjust(input);
  }

  adjust(input: unknown): void {
    if (this.snapshot) this.worker.tell({ kind: 'input', input });
  }

  look(look: unknown): void {
    if (this.snapshot) this.worker.tell({ kind: 'look', look });
  }

  /** Saves the open game as it stands, if it is kept. */
  saveNow(): void {
    if (this.game.value && this.snapshot) this.writer?.save(this.game.value, this.snapshot);
  }

  fail(failure: Failure): void {
    this.pauses.stop();
    this.failure.set(failure);
  }

  onCue(listener: (cue: unknown) => void): Stop {
    this.cueListeners.add(listener);
    return () => this.cueListeners.delete(listener);
  }

  async end(): Promise<void> {
    this.ended = true;
    this.pauses.stop();
    this.stopWatchingSave?.();
    this.cueListeners.clear();
    this.stopWatching();
    await this.worker.close();
    await this.ending;
  }

  /** For whoever is done with the open game without finishing it. */
  closer(): () => Promise<void> {
    const { writer } = this;
    return async () => writer?.close();
  }

  private async boardOf({ origin }: GameInfo, { state }: Snapshot): Promise<string | undefined> {
    if (origin.kind === 'journey') return queryOf({ journey: origin.board });
    const parameters = isRealGame(origin) ? await this.disk.saves.boardOf(state) : null;
    return parameters ? queryOf(parameters) : undefined;
  }

  private show(game: OpenGame): void {
    if (isRealGame(game.origin)) {
      this.disk.saves.noteProgress?.(game.status, game.origin);
      this.results.noteAward(game);
    }
    this.game.set(game);
  }

  private loseGame(): void {
    // A finished game has nothing left to save, and its result may stay on show.
    if (!this.game.value?.status.ending) this.fail({ kind: 'elsewhere' });
  }

  private setRunning(running: boolean): void {
    if (running === this.running) return;
    this.running = running;
    this.keepSpeed();
    if (running) this.worker.tell({ kind: 'run' });
    else this.worker.pause();
  }

  /** Only a game against the clock slows down, and it bears the mark from then on. A puzzle's timer stays true. */
  private keepSpeed(): void {
    const game = this.game.value;
    if (!game || !this.running || game.status.ending) return;
    const speed = SPEEDS[game.status.clock === 'race' ? preferences.value.speed : 'full'];
    if (speed !== this.speed) this.worker.tell({ kind: 'speed', speed: speed / SPEEDS.full });
    this.speed = speed;
    if (speed < (game.slowed ?? SPEEDS.full)) this.game.set({ ...game, slowed: speed });
  }

  private hear(report: Report): void {
    const game = this.game.value;
    if (!game || !this.snapshot) return;
    if (report.kind === 'status') {
      this.show({ ...game, status: report.status });
      // A game that is ended from its menu shows its ending, not that menu.
      if (report.status.ending && !game.status.ending) this.pauses.play();
      this.keepSpeed();
    } else if (report.kind === 'snapshot') {
      this.snapshot = report.snapshot;
      this.save(game, report.snapshot);
    } else {
      for (const cue of report.cues) {
        for (const listener of this.cueListeners) listener(cue);
      }
    }
  }

  private save(game: OpenGame, snapshot: Snapshot): void {
    if (this.ending) return;
    this.writer?.save(game, snapshot);
    if (game.status.ending) this.ending = this.finish(game, snapshot);
  }

  /** The last snapshot is saved first, and let go only once the results are in. */
  private async finish(game: OpenGame, snapshot: Snapshot): Promise<void> {
    const { writer } = this;
    const board = await this.boardOf(game, snapshot);
    const standing = await this.results.record({ ...game, board });
    const shown = this.game.value;
    if (shown?.openCount === game.openCount) this.game.set({ ...shown, board, standing, isRecorded: true });
    await writer?.close();
  }
}
