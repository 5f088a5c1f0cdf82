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
