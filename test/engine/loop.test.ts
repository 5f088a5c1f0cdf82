import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { fakeWorkerFor } from './fake-worker.ts';

/** A game that counts its ticks and moves. Each move is animated for three frames. */
function counter({ ticksPerSecond = 0, againstClock = false } = {}) {
  const frames = [];
  const redraws = [];
  const clock = {
    ticksPerSecond,
    runs: (state) => state.ticks < 1000,
    tick: (state) => state.ticks++,
    release(state) {
      state.held = false;
    },
  };
  const game = {
    save: {
      version: 2,
      schema: v.object({ ticks: v.number(), moves: v.number(), held: v.boolean() }),
      migrate: (old) => ({ ticks: old.time, moves: 0, held: false }),
    },
    start: () => ({ ticks: 0, moves: 0, held: false }),
    apply(state, input, emit) {
      state.moves++;
      state.held = true;
      emit(input);
    },
    clock: ticksPerSecond > 0 ? clock : undefined,
    status: ({ moves, ticks }) => ({
      begun: moves > 0,
      clock: againstClock ? 'race' : 'timer',
      ending: ticks >= 1000 ? { won: true, results: [] } : null,
      moves,
    }),
    createView(redraw) {
      redraws.push(redraw);
      let framesLeft = 0;
      return {
        react() {
          framesLeft = 3;
        },
        draw(_state, _look, frame) {
          frames.push(frame);
          return --framesLeft > 0;
        },
      };
    },
  };
  const worker = fakeWorkerFor(game);
  worker.tell({ kind: 'open', opening: { setup: null } });
  worker.tell({ kind: 'look', look: {} });
  const saved = () => worker.last('snapshot').snapshot.state;
  const count = (kind) => worker.posted.filter((message) => message.kind === kind).length;
  return { ...worker, frames, redraws, saved, count };
}

describe('a game against the clock', () => {
  const racing = () => counter({ ticksPerSecond: 100, againstClock: true });

  it('ticks at the speed that it is given, and loses no time in changing', () => {
    const worker = racing();
    worker.tell({ kind: 'run' });
    worker.until(1005);
    worker.tell({ kind: 'speed', speed: 0.5 });
    worker.until(3016);
    worker.tell({ kind: 'pause' });
    expect(worker.saved().ticks).toBe(201);
  });

  it('opens paused, draws once, and then does no work', () => {
    const worker = racing();
    worker.until(5000);
    expect(worker.frames).toHaveLength(1);
    expect(worker.isIdle()).toBe(true);
  });

  it('draws once more in a pause if its view asks, but not for the view of a game that has been replaced', () => {
    const worker = racing();
    worker.until(100);
    worker.redraws[0]();
    worker.until(200);
    worker.tell({ kind: 'open', opening: { setup: null } });
    worker.redraws[0]();
    worker.until(300);
    expect(worker.frames).toHaveLength(2);
  });

  it('does not count paused time, and lets go of held controls on a pause', () => {
    const worker = racing();
    for (const start of [1000, 9000]) {
      worker.until(start);
      worker.tell({ kind: 'run' });
      worker.tell({ kind: 'input', input: 'hold' });
      worker.until(start + 506);
      worker.tell({ kind: 'pause' });
    }
    worker.until(20_000);
    expect(worker.saved()).toEqual({ ticks: 101, moves: 2, held: false });
    expect(worker.isIdle()).toBe(true);
    expect(worker.posted.slice(-2).map(({ kind }) => kind)).toEqual(['snapshot', 'paused']);
  });

  it('saves every second, however much input there is, and tells the status only when it changes', () => {
    const worker = racing();
    worker.tell({ kind: 'run' });
    for (let time = 0; time < 500; time += 10) {
      worker.until(time);
      worker.tell({ kind: 'input', input: 'drag' });
    }
    worker.until(5200);
    expect(worker.count('snapshot')).toBe(5);
    expect(worker.count('status')).toBe(50);
  });

  it('does not race through a stall', () => {
    const worker = racing();
    worker.tell({ kind: 'run' });
    worker.stall(60_000);
    worker.tell({ kind: 'pause' });
    expect(worker.saved().ticks).toBe(26);
  });

  it('blends between ticks, so that it is smooth at any display rate', () => {
    const worker = racing();
    worker.tell({ kind: 'run' });
    worker.until(40);
    expect(worker.frames.map(({ blend }) => blend.toFixed(2))).toEqual(['0.67', '0.33']);
  });

  it('reports and saves its end at once, and then rests', () => {
    const worker = racing();
    worker.tell({ kind: 'run' });
    worker.until(10_020);
    expect(worker.last('status').status.ending).not.toBeNull();
    expect(worker.saved().ticks).toBe(1000);
    expect(worker.isIdle()).toBe(true);
  });
});

describe('a game that takes turns', () => {
  it('reports and saves each move at once, and draws only while something moves', () => {
    const worker = counter();
    worker.tell({ kind: 'run' });
    worker.until(1000);
    worker.tell({ kind: 'input', input: 'move' });
    expect(worker.posted.slice(1).map(({ kind }) => kind)).toEqual(['status', 'cues', 'snapshot']);
    worker.until(9000);
    expect(worker.frames).toHaveLength(1 + 3);
    expect(worker.isIdle()).toBe(true);
  });

  it('sleeps between the ticks of a slow clock, draws none of them, and saves about every tenth', () => {
    const worker = counter({ ticksPerSecond: 1 });
    worker.tell({ kind: 'run' });
    worker.until(25_500);
    expect(worker.saved().ticks).toBeGreaterThanOrEqual(20);
    expect(worker.count('snapshot')).toBe(2);
    expect(worker.frames).toHaveLength(1);
    worker.tell({ kind: 'pause' });
    expect(worker.saved().ticks).toBe(25);
  });
});

describe('opening a save', () => {
  it.each([
    [
      { version: 2, state: { ticks: 7, moves: 1, held: true } },
      { kind: 'opened', snapshot: { state: { ticks: 7, held: false } } },
    ],
    [
      { version: 1, state: { time: 9 } },
      { kind: 'opened', snapshot: { version: 2, state: { ticks: 9 } } },
    ],
    [
      { version: 1, state: null },
      { kind: 'refused', refusal: 'damaged' },
    ],
    [
      { version: 2, state: { ticks: 'many' } },
      { kind: 'refused', refusal: 'damaged' },
    ],
    [
      { version: 3, state: {} },
      { kind: 'refused', refusal: 'newer' },
    ],
  ])('answers %j', (snapshot, answer) => {
    const worker = counter({ ticksPerSecond: 1 });
    worker.tell({ kind: 'open', opening: { snapshot } });
    expect(worker.posted.at(-1)).toMatchObject(answer);
  });
});
