import fc from 'fast-check';
import { expect, it } from 'vitest';
import { restore } from '../../../../src/contract/restore.ts';
import { game } from '../../../../src/games/invaders/game.ts';
import { partBody, partsOf } from '../../../../src/games/invaders/rules/boss.ts';
import { BASE, SHOT } from '../../../../src/games/invaders/rules/field.ts';
import { UPGRADES } from '../../../../src/games/invaders/rules/names.ts';
import { invaderBody } from '../../../../src/games/invaders/rules/squads.ts';
import { fakeWorkerFor } from '../../../engine/fake-worker.ts';
import { mangled } from '../../../support/mangle.ts';
import { sortedKeys } from '../replay.ts';
import { anyInput, kindsOf, NEVER, run, weekAt } from '../stage.ts';

const anyWeek = fc
  .record({
    level: fc.oneof(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 21, max: 140 })),
    seed: fc.string(),
    withBunkers: fc.boolean(),
    upgrades: fc.subarray([...UPGRADES]),
  })
  .map(({ level, ...rest }) => weekAt(level, rest));
const script = (longestWait) =>
  fc.array(fc.record({ wait: fc.nat(longestWait), input: anyInput }), { minLength: 20, maxLength: 30 });
const send = (state, input) => game.apply(state, input, () => {});
const reopened = (state) =>
  restore(game.save, { version: game.save.version, state: JSON.parse(JSON.stringify(state)) });

it('a week is the same at 30, 60, 66 and 120 Hz', () => {
  const unseen = { ...game, createView: () => ({ react() {}, draw: () => false }) };
  fc.assert(
    fc.property(anyWeek, script(700), (state, steps) => {
      const [first, ...others] = [30, 60, 66, 120].map((hertz) => {
        const fakeWorker = fakeWorkerFor(unseen, hertz);
        fakeWorker.tell({
          kind: 'open',
          opening: { snapshot: { version: game.save.version, state: structuredClone(state) } },
        });
        fakeWorker.tell({ kind: 'run' });
        let time = 0.1;
        for (const { wait, input } of steps) {
          time += wait;
          fakeWorker.until(time);
          fakeWorker.tell({ kind: 'input', input });
        }
        fakeWorker.tell({ kind: 'pause' });
        return {
          state: fakeWorker.last('snapshot').snapshot.state,
          cues: fakeWorker.posted.flatMap(({ cues }) => cues ?? []),
        };
      });
      expect(first.state.levelTicks).toBeGreaterThan(0);
      expect(others).toEqual([first, first, first]);
    }),
    { numRuns: 6 },
  );
});

it('a week is unchanged by saving and restoring at any tick', () => {
  fc.assert(
    fc.property(anyWeek, script(150), (state, steps) => {
      const straight = structuredClone(state);
      let resumed = structuredClone(state);
      for (const { wait, input } of steps) {
        expect(run(resumed, wait)).toEqual(run(straight, wait));
        send(straight, input);
        send(resumed, input);
        resumed = reopened(resumed).state;
      }
      expect(JSON.stringify(resumed, sortedKeys)).toBe(JSON.stringify(straight, sortedKeys));
    }),
    { numRuns: 14 },
  );
});

it('a mangled week is refused, or plays', () => {
  const saves = [weekAt(18, { upgrades: UPGRADES }), weekAt(20)].map((state) => {
    send(state, { kind: 'fire', held: true });
    run(state, 230);
    return mangled(state);
  });
  fc.assert(
    fc.property(fc.oneof(...saves), (state) => {
      const opened = restore(game.save, { version: game.save.version, state });
      if ('refusal' in opened) return;
      run(opened.state, 120);
      if (!game.status(opened.state).ending) expect(reopened(opened.state)).toHaveProperty('state');
    }),
    { numRuns: 100 },
  );
});

it('no shot is ever past the near edge of an invader or a part that was in its way', () => {
  const bodies = (state) =>
    new Map([
      ...state.invaders.map((one) => [one, invaderBody(one)]),
      ...partsOf(state).map(({ part }) => [part, partBody(state.boss, part)]),
    ]);
  const isInLane = (shot, body) => Math.abs(shot.x - body.x - body.dx) < (body.width + SHOT.width) / 2;
  const gapTo = (shot, body) => shot.y - SHOT.height / 2 - (body.y + body.dy + body.height / 2);
  let watched = 0;
  fc.assert(
    fc.property(anyWeek, script(60), (week, steps) => {
      const state = structuredClone(week);
      for (const { wait, input } of steps) {
        send(state, input);
        for (let done = 0; done < wait; done++) {
          const ahead = state.shots.flatMap((shot) =>
            [...bodies(state)]
              .filter(([, body]) => shot.dy < 0 && isInLane(shot, body) && gapTo(shot, body) > 0)
              .map(([target]) => ({ shot, target, pierces: shot.pierces })),
          );
          run(state, 1);
          for (const { shot, target, pierces } of ahead) {
            const body = bodies(state).get(target);
            // A piercing shot that has struck something rests there for what is left of the tick.
            if (!state.shots.includes(shot) || shot.pierces !== pierces || !body || !isInLane(shot, body)) continue;
            watched++;
            expect(gapTo(shot, body)).toBeGreaterThan(-1e-9);
          }
        }
      }
    }),
    { numRuns: 15 },
  );
  expect(watched).toBeGreaterThan(100);
});

it('no diver passes through the base, at any speed', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 10 }), fc.integer({ min: -15, max: 15 }), (dy, aside) => {
      const state = Object.assign(weekAt(2), { attackIn: NEVER });
      Object.assign(state.invaders[0], { isLoose: true, x: state.base.x + aside, y: BASE.y - 45, dx: 0, dy });
      expect(kindsOf(run(state, 50))).toContain('base-hit');
    }),
    { numRuns: 30 },
  );
});
