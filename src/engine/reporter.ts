import type { Game, GameTypes } from '../contract/game.ts';
import type { Post, Snapshot } from '../contract/messages.ts';

/** While a puzzle's player thinks, only its timer changes, and that is not worth a write each second. */
const SNAPSHOT_EVERY_MS = { race: 1000, timer: 10_000, none: 10_000 };
/** A status that changes with no cue or input, such as a clock, is noticed within this time. */
const STATUS_EVERY_MS = 100;

/** Tells the main thread what has happened in one game: cues at once, the status when it changes, and snapshots. */
export class Reporter<G extends GameTypes> {
  private readonly game: Game<G>;
  private readonly state: G['state'];
  private readonly post: Post<G>;
  private cues: G['cue'][] = [];
  private status: G['status'];
  private statusText: string;
  private statusTime = 0;
  private snapshotTime = 0;
  private unsaved = false;

  constructor(game: Game<G>, state: G['state'], post: Post<G>) {
    this.game = game;
    this.state = state;
    this.post = post;
    this.status = game.status(state);
    this.statusText = JSON.stringify(this.status);
    post({ kind: 'opened', status: this.status, snapshot: this.snapshot() });
  }

  queueCue(cue: G['cue']): void {
    this.cues.push(cue);
  }

  afterInput(now: number): void {
    this.unsaved = true;
    this.sendStatus(now);
    // Against the clock a thumb sends input on every frame, and the ticks see to saving.
    if (this.status.clock !== 'race' || this.status.ending) this.save(now);
  }

  afterTicks(now: number): void {
    this.unsaved = true;
    if (this.cues.length > 0 || now - this.statusTime >= STATUS_EVERY_MS) this.sendStatus(now);
    const interval = SNAPSHOT_EVERY_MS[this.status.clock];
    if (now - this.snapshotTime >= interval) this.save(now);
  }

  /** Reports all that is still untold, for when no tick will follow. */
  flush(now: number): void {
    this.sendStatus(now);
    if (this.unsaved) this.save(now);
  }

  private sendStatus(now: number): void {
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
