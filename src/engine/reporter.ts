import type { Game, Shapes } from './game.ts';
import type { Post, Snapshot } from './messages.ts';

/** While a puzzle's player thinks, only its timer changes, and that is not worth a write each second. */
const SNAPSHOT_EVERY_MS = { againstClock: 1000, thinking: 10_000 };
/** A status that changes with no cue or input, such as a clock, is noticed within this time. */
const STATUS_EVERY_MS = 100;

/** Tells the main thread what has happened in one game: cues at once, the status when it changes, and snapshots. */
export class Reporter<S extends Shapes> {
  private readonly game: Game<S>;
  private readonly state: S['state'];
  private readonly post: Post<S>;
  private cues: S['cue'][] = [];
  private status: S['status'];
  private statusText: string;
  private statusTime = 0;
  private snapshotTime = 0;
  private unsaved = false;

  constructor(game: Game<S>, state: S['state'], post: Post<S>) {
    this.game = game;
    this.state = state;
    this.post = post;
    this.status = game.status(state);
    this.statusText = JSON.stringify(this.status);
    post({ kind: 'opened', status: this.status, snapshot: this.snapshot() });
  }

  note(cue: S['cue']): void {
    this.cues.push(cue);
  }

  afterInput(now: number): void {
    this.unsaved = true;
    this.tell(now);
    // Against the clock a thumb sends input on every frame, and the ticks see to saving.
    if (!this.status.againstClock || this.status.over) this.save(now);
  }

  afterTicks(now: number): void {
    this.unsaved = true;
    if (this.cues.length > 0 || now - this.statusTime >= STATUS_EVERY_MS) this.tell(now);
    const interval = SNAPSHOT_EVERY_MS[this.status.againstClock ? 'againstClock' : 'thinking'];
    if (now - this.snapshotTime >= interval) this.save(now);
  }

  /** Reports all that is still untold, for when no tick will follow. */
  settle(now: number): void {
    this.tell(now);
    if (this.unsaved) this.save(now);
  }

  private tell(now: number): void {
    this.statusTime = now;
    this.status = this.game.status(this.state);
    const text = JSON.stringify(this.status);
    if (text !== this.statusText) {
      this.statusText = text;
      this.post({ kind: 'status', status: this.status });
    }
    if (this.cues.length > 0) {
      this.post({ kind: 'cues', cues: this.cues });
      this.cues = [];
    }
  }

  private save(now: number): void {
    this.unsaved = false;
    this.snapshotTime = now;
    this.post({ kind: 'snapshot', snapshot: this.snapshot() });
  }

  private snapshot(): Snapshot {
    return { version: this.game.save.version, state: this.state };
  }
}
