import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { restore } from '../../../../src/contract/restore.ts';
import { game } from '../../../../src/games/invaders/game.ts';
import { bunkerMiddle, cellsOf } from '../../../../src/games/invaders/rules/bunkers.ts';
import { BASE, BOMB, BUNKER, INVADER, MOTHERSHIP, SHOT } from '../../../../src/games/invaders/rules/field.ts';
import { apply, setUpLevel } from '../../../../src/games/invaders/rules/play.ts';
import { invadersOf } from '../../../../src/games/invaders/rules/rack.ts';
import { SHOT_SPEED } from '../../../../src/games/invaders/rules/shot.ts';
import { start } from '../../../../src/games/invaders/rules/start.ts';
import { meeting } from '../../../../src/games/invaders/rules/sweep.ts';
import { range } from '../../../../src/lib/numbers.ts';
import { fakeWorkerFor } from '../../../engine/fake-worker.ts';
import { playAsBot } from '../bot.ts';
import { sortedKeys } from '../replay.ts';
import { anyInput, anySetup, keepOnly, kindsOf, quiet, run } from '../stage.ts';

const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((hundredths) => hundredths / 100);
/** Inputs, each after a wait. */
const script = (longestWait) =>
  fc.array(fc.record({ wait: fc.integer({ min: 0, max: longestWait }), input: anyInput }), {
    minLength: 30,
    maxLength: 60,
  });

describe('any game', () => {
  it('is the same at 30, 60, 66 and 120 Hz', () => {
    const unseen = { ...game, createView: () => ({ react() {}, draw: () => false }) };
    fc.assert(
      fc.property(anySetup, script(900), (setup, steps) => {
        const [first, ...others] = [30, 60, 66, 120].map((hertz) => {
          const fakeWorker = fakeWorkerFor(unseen, hertz);
          fakeWorker.tell({ kind: 'open', opening: { setup } });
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
      { numRuns: 15 },
    );
  });

  it('is unchanged by saving and restoring at any tick', () => {
    fc.assert(
      fc.property(anySetup, fc.integer({ min: 1, max: 12 }), script(150), (setup, level, steps) => {
        const straight = start(setup);
        setUpLevel(straight, level);
        let resumed = structuredClone(straight);
        for (const { wait, input } of steps) {
          expect(run(resumed, wait)).toEqual(run(straight, wait));
          apply(straight, input);
          apply(resumed, input);
          resumed = restore(game.save, {
            version: game.save.version,
            state: JSON.parse(JSON.stringify(resumed)),
          }).state;
        }
        expect(JSON.stringify(resumed, sortedKeys)).toBe(JSON.stringify(straight, sortedKeys));
      }),
      { numRuns: 30 },
    );
  });

  it('keeps the meaning of its seed', () => {
    const state = start({ seed: 'abc', withBunkers: false });
    apply(state, { kind: 'fire', held: true });
    run(state, 2400);
    expect({ score: state.score, lives: state.lives, chance: state.chance }).toMatchInlineSnapshot(`
      {
        "chance": {
          "position": -1382458594,
        },
        "lives": 2,
        "score": 420,
      }
    `);
  });
});

describe('nothing passes through anything', () => {
  it('by the sweep, which agrees with a thousand small steps', () => {
    const anyBody = fc.record({
      x: between(-20, 20),
      y: between(-20, 20),
      width: between(1, 15),
      height: between(1, 15),
      dx: between(-60, 60),
      dy: between(-60, 60),
    });
    const overlap = (a, b, time) =>
      Math.min(
        (a.width + b.width) / 2 - Math.abs(a.x - b.x + (a.dx - b.dx) * time),
        (a.height + b.height) / 2 - Math.abs(a.y - b.y + (a.dy - b.dy) * time),
      );
    fc.assert(
      fc.property(anyBody, anyBody, (a, b) => {
        const time = meeting(a, b);
        const stepped = range(1000).find((step) => overlap(a, b, step / 1000) > 1e-9);
        if (stepped !== undefined) expect(time).toBeLessThanOrEqual(stepped / 1000);
        if (time < Infinity) expect(overlap(a, b, time)).toBeGreaterThan(-1e-9);
      }),
      { numRuns: 500 },
    );
  });

  it('a shot and a bomb of any speed', () => {
    fc.assert(
      fc.property(between(0.2, 10), between(60, 200), between(-2.4, 2.4), (speed, y, offset) => {
        const state = quiet();
        keepOnly(state, [0, 0]);
        state.shot = { x: 200, y: 330 };
        state.bombs = [{ kind: 'stray', x: 200 + offset, y, speed, heading: 0 }];
        expect(kindsOf(run(state, 100))).toEqual(['clash']);
      }),
    );
  });

  it('a shot or a bomb, and the last cell of a bunker', () => {
    const anyCell = fc.record({ column: fc.nat(BUNKER.columns - 1), row: fc.nat(BUNKER.rows - 1) });
    fc.assert(
      fc.property(
        anyCell,
        between(-1.9, 1.9),
        between(0, 9),
        fc.option(between(0.2, 10), { freq: 2 }),
        (cell, offset, lead, speed) => {
          const state = quiet({ withBunkers: true });
          state.bunkers[0] = range(BUNKER.rows).map((row) => (row === cell.row ? 1 << cell.column : 0));
          const x = cellsOf(state, 0)[0].x + offset;
          if (speed) state.bombs = [{ kind: 'stray', x, y: BUNKER.top - BOMB.height - lead, speed, heading: 0 }];
          else state.shot = { x, y: bunkerMiddle(0).y + 15 + lead };
          expect(kindsOf(run(state, 250))).toEqual(['chip']);
        },
      ),
    );
  });

  it('a bomb of any speed and the base', () => {
    fc.assert(
      fc.property(between(0.5, 10), between(-9.9, 9.9), (speed, offset) => {
        const state = quiet();
        state.bombs = [{ kind: 'stray', x: state.base.x + offset, y: BASE.y - 40, speed, heading: 0 }];
        expect(kindsOf(run(state, 100))).toEqual(['base-hit']);
      }),
    );
  });

  it('a shot in a real game, which never gets past an invader or a mothership in its lane', () => {
    const inLane = (shot, x, width) => Math.abs(shot.x - x) < (width + SHOT.width) / 2;
    fc.assert(
      fc.property(anySetup, fc.integer({ min: 1, max: 9 }), script(120), (setup, level, steps) => {
        const state = start(setup);
        setUpLevel(state, level);
        const sighted = () => [
          ...invadersOf(state.rack).map(({ index, x, y }) => ({ id: index, x, y, ...INVADER })),
          ...(state.mothership ? [{ id: 'ship', x: state.mothership.x, ...MOTHERSHIP }] : []),
        ];
        for (const { wait, input } of steps) {
          apply(state, input);
          for (let done = 0; done < wait; done++) {
            const { shot } = state;
            const ahead = shot ? sighted().filter(({ x, y, width }) => inLane(shot, x, width) && y < shot.y) : [];
            run(state, 1);
            if (ahead.length === 0 || state.shot !== shot) continue;
            const stillThere = sighted().filter(
              ({ id, x, width }) => ahead.some((one) => one.id === id) && inLane(shot, x, width),
            );
            const reached = stillThere.filter(({ y, height }) => shot.y - SHOT.height / 2 < y + height / 2 - 1e-9);
            expect(reached, `a shot moving ${SHOT_SPEED} a tick`).toEqual([]);
          }
        }
      }),
      { numRuns: 25 },
    );
  });
});

describe('a bot that reacts in 250 ms', () => {
  it.each([true, false])('earns the time bonus on level 1, and loses in the end (bunkers: %s)', (withBunkers) => {
    for (const seed of ['s0', 's1', 's2']) {
      const { state, bonuses } = playAsBot({ seed, withBunkers });
      expect(bonuses[0]).toBeGreaterThan(0);
      expect(state.phase).toBe('over');
      expect(state.level).toBeLessThan(12);
    }
  });
});
