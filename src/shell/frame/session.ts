import type { Shapes } from '../../engine/game.ts';
import type { Opening, Refusal } from '../../engine/messages.ts';
import { listening, together, watchInterruptions } from '../../input/listen.ts';
import { preferences, SPEEDS } from '../../storage/preferences.ts';
import type { Terms } from '../../storage/saves.ts';
import { type Stop, Watched } from '../../storage/watched.ts';
import type { Disk } from '../../ui/disk.ts';
import type { Words } from '../../ui/text.ts';
import { watchDisplay } from './display.ts';
import { Drive, type Report } from './drive.ts';
import { Keeper } from './keeper.ts';
import type { OpenGame } from './open-game.ts';
import { Pace, phaseOf } from './pace.ts';

export type Trouble = { kind: 'crashed' | 'elsewhere' | 'newer' } | { kind: 'link'; words: Words };

/** One visit to a game: its worker, the game that is open in it, and the storing of that game. */
export class Session {
  readonly game = new Watched<OpenGame | null>(null);
  readonly trouble = new Watched<Trouble | null>(null);
  readonly pace = new Pace(() => this.game.value?.status);
  readonly drive: Drive;
  private readonly name: string;
  private readonly disk: Disk;
  private readonly cueListeners = new Set<(cue: unknown) => void>();
  private readonly stopWatching: Stop;
  private keeper: Keeper | null = null;
  private letGoOfSlot: Stop | undefined;
  private running = false;
  private speed: number = SPEEDS.full;
  private ended = false;

  constructor(name: string, disk: Disk, canvas: HTMLCanvasElement) {
    this.name = name;
    this.disk = disk;
    this.drive = new Drive(name, canvas, {
      onReport: (report) => this.hear(report),
      onCrash: () => this.fail({ kind: 'crashed' }),
    });
    const { pace } = this;
    pace.setAway(document.hidden);
    this.stopWatching = together(
      watchDisplay(canvas, this.drive),
      watchInterruptions(() => pace.interrupt()),
      listening((options) =>
        document.addEventListener('visibilitychange', () => pace.setAway(document.hidden), options),
      ),
      pace.watch((pacing) => this.setRunning(phaseOf(pacing) === 'running')),
      preferences.watch(() => this.keepSpeed()),
    );
  }

  /** Stops the game on screen, and waits until its last snapshot has been handed to storage. */
  async settle(): Promise<void> {
    this.pace.stop();
    if (this.game.value) await this.drive.pause();
  }

  /** Returns why not, if the worker cannot read a save. */
  async open(opening: Opening<Shapes>, slot: string | null, terms: Terms): Promise<Refusal | null> {
    const answer = await this.drive.open(opening);
    if (answer.kind === 'refused') return answer.refusal;
    if (this.ended) return null;
    const { status, snapshot } = answer;
    const game = { terms, slot, status, sitting: (this.game.value?.sitting ?? 0) + 1 };
    this.letGoOfSlot?.();
    this.keeper = slot === null ? null : new Keeper(this.name, this.disk, slot);
    this.letGoOfSlot = this.keeper?.claim(game, snapshot, () => this.loseSlot());
    this.speed = SPEEDS.full;
    this.trouble.set(null);
    this.game.set(game);
    return null;
  }

  fail(trouble: Trouble): void {
    this.pace.stop();
    this.trouble.set(trouble);
  }

  onCue(listener: (cue: unknown) => void): Stop {
    this.cueListeners.add(listener);
    return () => this.cueListeners.delete(listener);
  }

  end(): void {
    this.ended = true;
    this.pace.stop();
    this.letGoOfSlot?.();
    this.cueListeners.clear();
    this.stopWatching();
    this.drive.eject();
  }

  private loseSlot(): void {
    // A finished game has nothing left to save, and its result may stay on show.
    if (!this.game.value?.status.over) this.fail({ kind: 'elsewhere' });
  }

  private setRunning(running: boolean): void {
    if (running === this.running) return;
    this.running = running;
    this.keepSpeed();
    if (running) this.drive.tell({ kind: 'run' });
    else this.drive.pause();
  }

  /** Only a game against the clock slows down, and it bears the mark from then on. A puzzle's timer stays true. */
  private keepSpeed(): void {
    const game = this.game.value;
    if (!game || !this.running || game.status.over) return;
    const speed = SPEEDS[game.status.againstClock ? preferences.value.speed : 'full'];
    if (speed !== this.speed) this.drive.tell({ kind: 'speed', speed: speed / SPEEDS.full });
    this.speed = speed;
    if (speed < (game.terms.slowed ?? SPEEDS.full)) this.game.set({ ...game, terms: { ...game.terms, slowed: speed } });
  }

  private hear(report: Report): void {
    const game = this.game.value;
    if (!game) return;
    if (report.kind === 'status') {
      const changed = { ...game, status: report.status };
      this.keeper?.score(changed);
      this.game.set(changed);
      this.keepSpeed();
    } else if (report.kind === 'snapshot') {
      this.keeper?.save(game, report.snapshot);
    } else {
      for (const cue of report.cues) {
        for (const listener of this.cueListeners) listener(cue);
      }
    }
  }
}
