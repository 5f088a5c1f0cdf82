import { FlashLimiter, SECONDS_PER_FLASH } from '../../../engine/flashes.ts';
import type { Sprite } from '../../../engine/sprites.ts';
import { at, clamp, easeOut } from '../../../lib/numbers.ts';
import { type Board, colOf, EMPTY, rowOf, type Square, type Values } from '../rules/board.ts';
import type { Cue } from '../rules/cues.ts';

const CHANGE_SECONDS = 0.26;
/** Neighbours turn over one after another, outwards from the move. */
const RIPPLE_SECONDS_PER_SQUARE = 0.05;
const SHAKE_SECONDS = 0.3;
const BECKON_SECONDS = 1.8;
const BECKONS = 2;
const HOP_SECONDS = 0.55;
/** The wave of a win takes this long to cross a board of any size. */
const WAVE_SECONDS = 0.8;
const DEAL_SECONDS = 0.3;
/** However many squares were set aside, they are played out one by one in this time. */
const PLAY_OUT_SECONDS = 0.6;

/** How one tile is drawn. Distances are in squares. */
export interface Pose {
  value: number;
  x: number;
  y: number;
  width: number;
  height: number;
  opacity: number;
  glint: number;
}

export type DrawPiece = (sprite: Sprite, square: Square, pose?: Partial<Pose>) => void;

interface Change {
  from: number;
  start: number;
}

/** Animates whatever differs from the grid that it saw last, so a move, an undo and a retry all look right. */
export class Motion {
  private readonly board: Board;
  private readonly changes = new Map<Square, Change>();
  private readonly turnovers = new FlashLimiter();
  private shown: Values;
  /** After moves in quick succession, `shown` lags behind it. */
  private latest: Values;
  private now = 0;
  private restsAt = 0;
  private shake = { square: -1, start: -Infinity };
  private sketch = { square: -1, start: -Infinity };
  private beckonStart = -Infinity;
  private waveStart = -Infinity;
  private readonly dealStart: number;

  constructor(board: Board, grid: Values) {
    this.board = board;
    this.shown = grid;
    this.latest = grid;
    const isNew = grid.every((value) => value === EMPTY);
    this.dealStart = isNew ? this.schedule(0, DEAL_SECONDS + CHANGE_SECONDS) : -Infinity;
  }

  get moving(): boolean {
    return this.now < this.restsAt;
  }

  /** The size of the ring round a hinted square. */
  get beckoning(): number {
    return 1 + 0.1 * Math.sin(BECKONS * Math.PI * this.progress(this.beckonStart, BECKON_SECONDS)) ** 2;
  }

  /** A new goal appears from one corner to the other. */
  dealing(square: Square): Partial<Pose> {
    return { opacity: this.progress(this.dealStart + this.along(square) * DEAL_SECONDS, CHANGE_SECONDS) };
  }

  /** A new pencil mark grows into its square. */
  sketching(square: Square): Partial<Pose> {
    const done = square === this.sketch.square ? easeOut(this.progress(this.sketch.start, CHANGE_SECONDS)) : 1;
    return { width: 0.6 + 0.4 * done, height: 0.6 + 0.4 * done, opacity: done };
  }

  react(cue: Cue, grid: Values): void {
    if (cue.kind === 'setAside') this.sketch = { square: cue.square, start: this.schedule(0, CHANGE_SECONDS) };
    if (cue.kind === 'refused') this.shake = { square: cue.square, start: this.schedule(0, SHAKE_SECONDS) };
    if (cue.kind === 'hinted' || cue.kind === 'refused') this.beckonStart = this.schedule(0, BECKON_SECONDS);
    if (cue.kind === 'solved') {
      const lastChange = Math.max(this.now, ...[...this.changes.values()].map(({ start }) => start));
      this.waveStart = this.schedule(lastChange - this.now + CHANGE_SECONDS, WAVE_SECONDS + HOP_SECONDS);
    }
    const turns = (from: number, square: Square): boolean =>
      ![EMPTY, from].includes(at(grid, square)) && from !== EMPTY;
    const isHurried = this.shown.some(turns) && !this.mayTurnOver();
    for (const [square, from] of this.shown.entries()) {
      if (from === grid[square] || (isHurried && turns(from, square))) continue;
      this.changes.set(square, { from, start: this.schedule(this.delayOf(square, cue), CHANGE_SECONDS) });
    }
    this.latest = grid;
    this.shown = isHurried ? this.shown.map((from, square) => (turns(from, square) ? from : at(grid, square))) : grid;
  }

  /** Under reduced motion everything is at once where it would end. */
  advance(elapsed: number, calm: boolean): void {
    this.now = calm ? Math.max(this.now, this.restsAt) : this.now + elapsed;
    if (this.shown !== this.latest && (this.mayTurnOver() || calm)) this.shown = this.latest;
  }

  poseOf(square: Square): Pose {
    const pose = { value: at(this.shown, square), x: 0, y: 0, width: 1, height: 1, opacity: 1, glint: 0 };
    const change = this.changes.get(square);
    if (change) applyChange(pose, change.from, this.progress(change.start, CHANGE_SECONDS));
    if (change && this.moving && this.now < change.start) pose.value = change.from;
    if (square === this.shake.square) {
      const left = 1 - this.progress(this.shake.start, SHAKE_SECONDS);
      pose.x = 0.06 * left * Math.sin(4 * Math.PI * left);
    }
    const hop = this.progress(this.waveStart + this.along(square) * WAVE_SECONDS, HOP_SECONDS);
    pose.glint = 4 * hop * (1 - hop);
    pose.y -= 0.16 * pose.glint;
    return pose;
  }

  private delayOf(square: Square, cue: Cue): number {
    if (cue.kind === 'played') return RIPPLE_SECONDS_PER_SQUARE * this.distance(square, cue.square);
    if (cue.kind !== 'playedOut') return 0;
    return (PLAY_OUT_SECONDS * Math.max(0, cue.squares.indexOf(square))) / cue.squares.length;
  }

  /** A tile that turns over bares its well, which is a flash. After moves in quick succession it waits, and only changes. */
  private mayTurnOver(): boolean {
    // The clock stands still at rest, so it is kept going until the limiter is ready again.
    this.schedule(0, SECONDS_PER_FLASH);
    return this.turnovers.allows(this.now);
  }

  private schedule(delay: number, seconds: number): number {
    this.restsAt = Math.max(this.restsAt, this.now + delay + seconds);
    return this.now + delay;
  }

  private progress(start: number, seconds: number): number {
    return this.moving ? clamp((this.now - start) / seconds, 0, 1) : 1;
  }

  /** From 0 at the top left towards 1 at the bottom right. */
  private along(square: Square): number {
    return this.distance(square, 0) / Math.hypot(this.board.rows, this.board.cols);
  }

  private distance(one: Square, other: Square): number {
    const { board } = this;
    return Math.hypot(rowOf(board, one) - rowOf(board, other), colOf(board, one) - colOf(board, other));
  }
}

/** A new tile is set down, an undone one is lifted off, and any other turns over to its new value. */
function applyChange(pose: Pose, from: number, progress: number): void {
  if (progress === 1) return;
  if (from !== EMPTY && pose.value !== EMPTY) {
    if (progress < 0.5) pose.value = from;
    pose.height = Math.abs(Math.cos(Math.PI * progress));
    pose.y = -0.08 * Math.sin(Math.PI * progress);
    return;
  }
  const isSetDown = from === EMPTY;
  const lift = isSetDown ? 1 - easeOut(progress) : progress;
  if (!isSetDown) pose.value = from;
  pose.width = 1 + 0.25 * lift;
  pose.height = pose.width;
  pose.y = -0.15 * lift;
  pose.opacity = 1 - (isSetDown ? lift / 2 : lift);
}
