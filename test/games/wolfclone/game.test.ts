import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Loop } from '../../../src/engine/loop.ts';
import { game } from '../../../src/games/wolfclone/game.ts';
import { draw } from './stage.ts';

const level = draw(['#########', '#@..D..c#', '#.b.#.t.#', '#...B..p#', '#########']);
const share = fc.constantFrom(-1, 0, 0.5, 1);
const input = fc.oneof(
  fc.record({ kind: fc.constant('move'), forward: share, sideways: share, turn: share, run: fc.boolean() }),
  fc.record({ kind: fc.constant('turn'), angle: share }),
  fc.record({ kind: fc.constant('fire'), held: fc.boolean() }),
  fc.constant({ kind: 'use' }),
);

/** Plays through the real loop, on a display of the given rate. Each input comes some milliseconds after the last. */
function playAt(hertz, script) {
  let now = 0;
  let onFrame = (_time) => {};
  const timing = {
    now: () => now,
    nextFrame(callback) {
      onFrame = callback;
      return 1;
    },
    cancelFrame: () => {},
  };
  const state = game.start({ level, difficulty: 'easy' });
  const loop = new Loop(game, state, { timing, post: () => {} });
  loop.run();
  let frames = 0;
  for (const [wait, next] of script) {
    const time = now + wait;
    while (((frames + 1) * 1000) / hertz < time) {
      now = (++frames * 1000) / hertz;
      onFrame(now);
    }
    now = time;
    loop.apply(next);
  }
  return state;
}

it('is the same game at any display rate', () => {
  const script = fc.array(fc.tuple(fc.integer({ min: 20, max: 200 }), input), { minLength: 30, maxLength: 50 });
  fc.assert(
    fc.property(script, (inputs) => {
      const usual = playAt(60, inputs);
      expect(usual.ticks).toBeGreaterThan(30);
      for (const hertz of [30, 66, 120, 144]) expect(playAt(hertz, inputs)).toEqual(usual);
    }),
    { numRuns: 12 },
  );
});

it('holds a briefing still until it is told to begin, even through a change of difficulty', () => {
  const state = game.start({ chapter: 1, difficulty: 'normal', briefing: true });
  game.apply(state, { kind: 'restart', difficulty: 'hard' });
  expect([game.clock.runs(state), game.status(state).clock]).toEqual([false, 'none']);
  game.apply(state, { kind: 'begin' });
  expect(state).toEqual(game.start({ chapter: 1, difficulty: 'hard' }));
});

it("enters a campaign level's time in the table for its difficulty, and no other level's", () => {
  const results = (setup) => game.status({ ...game.start(setup), phase: 'finished', ticks: 3659 }).ending.results;
  expect(results({ chapter: 1, difficulty: 'hard' })).toMatchObject([{ table: '1-hard-2', value: 60, best: 'lowest' }]);
  expect(results({ level, difficulty: 'hard' })).toMatchObject([{ table: null, value: 60 }]);
});
