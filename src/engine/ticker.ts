/** After a stall the game goes on from where it stood, rather than racing through what the player never saw. */
const LONGEST_STALL_MS = 250;

/** Turns passing time into whole ticks. It counts from one origin, so how often it is asked makes no difference. */
export class Ticker {
  private tickMs: number;
  private origin = 0;
  private latest = 0;
  private ticks = 0;

  constructor(ticksPerSecond: number) {
    this.tickMs = 1000 / ticksPerSecond;
  }

  /** The part of a tick that had gone by is kept. */
  setRate(ticksPerSecond: number): void {
    const { blend } = this;
    this.tickMs = 1000 / ticksPerSecond;
    this.origin = this.latest - blend * this.tickMs;
    this.ticks = 0;
  }

  /** Lets the time up to `now` pass uncounted. The part of a tick that had gone by is kept. */
  skipTo(now: number): void {
    this.origin += now - this.latest;
    this.latest = now;
  }

  /** How many ticks have fallen due since the last call. */
  due(now: number): number {
    const longestGap = this.tickMs + LONGEST_STALL_MS;
    if (now - this.latest > longestGap) this.skipTo(now - longestGap);
    this.latest = Math.max(this.latest, now);
    const before = this.ticks;
    this.ticks = Math.max(before, Math.floor((this.latest - this.origin) / this.tickMs));
    return this.ticks - before;
  }

  /** The share of the next tick that has gone by. */
  get blend(): number {
    return Math.max(0, (this.latest - this.origin) / this.tickMs - this.ticks);
  }

  get msToNextTick(): number {
    return (1 - this.blend) * this.tickMs;
  }
}

/** The worker's only source of time, in milliseconds. Tests put a made-up display in its place. */
export interface Timing {
  now(): number;
  nextFrame(callback: (time: number) => void): number;
  cancelFrame(id: number): void;
  after(delay: number, callback: () => void): number;
  cancelAfter(id: number): void;
}

export const realTiming: Timing = {
  now: () => performance.now(),
  nextFrame: (callback) => requestAnimationFrame(callback),
  cancelFrame: (id) => cancelAnimationFrame(id),
  after: (delay, callback) => setTimeout(callback, delay),
  cancelAfter: (id) => clearTimeout(id),
};
