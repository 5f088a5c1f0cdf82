import { Host } from '../../src/engine/host.ts';

/** A made-up display at some rate, with a worker's host running on it. Time passes only in `until`. */
export function fakeWorkerFor(game, hertz = 60) {
  const frameMs = 1000 / hertz;
  const waiting = new Map<number, { time: number; callback(time: number): void }>();
  const posted = [];
  let now = 0;
  let lastId = 0;

  function plan(time: number, callback: (time: number) => void) {
    waiting.set(++lastId, { time, callback });
    return lastId;
  }

  const timing = {
    now: () => now,
    nextFrame: (callback) => plan((Math.floor(now / frameMs + 1e-9) + 1) * frameMs, callback),
    after: (delay, callback) => plan(now + delay, callback),
    cancelFrame: (id) => waiting.delete(id),
    cancelAfter: (id) => waiting.delete(id),
  };
  const surface = { describe() {}, begin: (elapsed, blend) => ({ elapsed, blend }) };
  const host = new Host(game, { surface, timing, post: (message) => posted.push(structuredClone(message)) });

  return {
    posted,
    tell: (message) => host.receive(message),
    last: (kind: string) => posted.findLast((message) => message.kind === kind),
    isIdle: () => waiting.size === 0,
    /** Time passes, and the worker gets none of it. */
    stall(ms: number) {
      now += ms;
    },
    until(time: number) {
      for (;;) {
        const [id, next] = [...waiting].sort(([, a], [, b]) => a.time - b.time)[0] ?? [];
        if (!next || next.time > time) break;
        waiting.delete(id);
        now = Math.max(now, next.time);
        next.callback(now);
      }
      now = time;
    },
  };
}
