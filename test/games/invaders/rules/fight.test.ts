import { describe, expect, it } from 'vitest';
import { game } from '../../../../src/games/invaders/game.ts';
import { TOP_SPEED } from '../../../../src/games/invaders/rules/base.ts';
import { releaseSmartBomb, SMART } from '../../../../src/games/invaders/rules/bombs.ts';
import { bunkerMiddle, cellsOf, wholeBunkers } from '../../../../src/games/invaders/rules/bunkers.ts';
import { BASE, FIELD, MARGIN, MOTHERSHIP, RACK, ticksOf } from '../../../../src/games/invaders/rules/field.ts';
import { launchMothership } from '../../../../src/games/invaders/rules/mothership.ts';
import { apply, PHASE_TICKS } from '../../../../src/games/invaders/rules/play.ts';
import { award, timeBonus } from '../../../../src/games/invaders/rules/score.ts';
import { start } from '../../../../src/games/invaders/rules/start.ts';
import { range } from '../../../../src/lib/numbers.ts';
import { keepOnly, kindsOf, quiet, run, runUntil } from '../stage.ts';

function tapFire(state) {
  apply(state, { kind: 'fire', held: true });
  apply(state, { kind: 'fire', held: false });
}

function dropBomb(state, x, y = 200) {
  state.bombs.push({ kind: 'stray', x, y, speed: 1, heading: 0 });
}

describe('the base', () => {
  it.each([
    ['a stick', { kind: 'steer', amount: 5 }],
    ['a drag', { kind: 'drag', by: 500 }],
    ['the mouse', { kind: 'point', x: 500 }],
  ])('has the same top speed under %s, and stops at the side', (_, input) => {
    const state = quiet();
    apply(state, input);
    run(state, 10);
    expect(state.base.x).toBeCloseTo(FIELD.width / 2 + 10 * TOP_SPEED);
    run(state, 200);
    expect(state.base.x).toBe(FIELD.width - MARGIN - BASE.width / 2);
  });

  it('ends up exactly as far as it was dragged', () => {
    const state = quiet();
    apply(state, { kind: 'drag', by: -30 });
    run(state, 3);
    apply(state, { kind: 'drag', by: 7 });
    run(state, 60);
    expect(state.base.x).toBeCloseTo(FIELD.width / 2 - 23);
  });

  it('counts a press and release within one tick, once', () => {
    const state = quiet();
    apply(state, { kind: 'steer', amount: -1 });
    apply(state, { kind: 'steer', amount: 0 });
    tapFire(state);
    expect(kindsOf(run(state, 300)).filter((kind) => kind === 'fire')).toHaveLength(1);
    expect(state.base.x).toBeCloseTo(FIELD.width / 2 - TOP_SPEED);
  });

  it('has one shot in the air at a time, and fires on while held', () => {
    const state = quiet();
    keepOnly(state, [0, 0]);
    apply(state, { kind: 'fire', held: true });
    expect(kindsOf(run(state, 160))).toEqual(['fire', 'miss', 'fire', 'miss', 'fire']);
  });

  it('has three lives, and loses one to a bomb', () => {
    const state = quiet();
    for (const lives of [2, 1, 0]) {
      dropBomb(state, state.base.x);
      dropBomb(state, state.base.x + 1);
      runUntil(state, 'base-hit');
      expect(state).toMatchObject({ lives, phase: 'hit', bombs: [] });
      run(state, PHASE_TICKS.hit);
      expect(state.phase).toBe(lives > 0 ? 'fighting' : 'over');
    }
  });

  it('is missed by a bomb beside it', () => {
    const state = quiet();
    dropBomb(state, state.base.x + 11);
    expect(kindsOf(run(state, 200))).toEqual(['splash']);
  });
});

describe('a shot', () => {
  it('scores 30, 20, 20, 10, 10 from the top row down', () => {
    const state = quiet();
    state.base.x = state.rack.x + 3 * RACK.across;
    const scores = range(5).map(() => {
      const before = state.score;
      run(state, 30);
      tapFire(state);
      runUntil(state, 'invader');
      return state.score - before;
    });
    expect(scores.reverse()).toEqual([30, 20, 20, 10, 10]);
  });

  it('strips armour first, and scores on the second hit', () => {
    const state = quiet({ level: 4 });
    keepOnly(state, [5, 0], [0, 0]);
    apply(state, { kind: 'fire', held: true });
    expect(kindsOf(runUntil(state, 'invader'))).toEqual(['fire', 'armour', 'fire', 'invader']);
    expect(state.score).toBe(30);
  });

  it('destroys a bomb that it meets, and itself', () => {
    const state = quiet();
    dropBomb(state, state.base.x + 1);
    tapFire(state);
    runUntil(state, 'clash');
    expect(state).toMatchObject({ shot: null, bombs: [], score: 0 });
  });
});

describe('bunkers', () => {
  const rowsLost = (state) => wholeBunkers()[0].flatMap((bits, row) => (bits === state.bunkers[0][row] ? [] : [row]));

  it('are four, or none', () => {
    expect([true, false].map((withBunkers) => start({ seed: '', withBunkers }).bunkers.length)).toEqual([4, 0]);
  });

  it('erode from above under a bomb, and from below under a shot', () => {
    const { x } = bunkerMiddle(0);
    const bombed = quiet({ withBunkers: true });
    dropBomb(bombed, x + 7);
    runUntil(bombed, 'chip');
    expect(rowsLost(bombed)).toContain(0);
    expect(rowsLost(bombed)).not.toContain(8);

    const shot = quiet({ withBunkers: true });
    shot.base.x = x + 9;
    tapFire(shot);
    runUntil(shot, 'chip');
    expect(rowsLost(shot)).toContain(8);
    expect(rowsLost(shot)).not.toContain(0);
    expect(shot.bunkers.slice(1)).toEqual(wholeBunkers().slice(1));
  });

  it('are whole again at the next level', () => {
    const state = quiet({ withBunkers: true });
    state.bunkers[2].fill(0);
    keepOnly(state);
    run(state, 1 + PHASE_TICKS.cleared);
    expect(state).toMatchObject({ level: 2, levelTicks: 0, phase: 'arriving', bunkers: wholeBunkers() });
  });
});

describe('motherships', () => {
  it('are worth 50 to 300, the faster the more, and come from both sides', () => {
    const state = quiet();
    const ships = range(100).map(() => {
      launchMothership(state);
      return state.mothership;
    });
    const bySpeed = ships.toSorted((a, b) => Math.abs(a.dx) - Math.abs(b.dx));
    expect([...new Set(bySpeed.map(({ points }) => points))]).toEqual([50, 100, 150, 200, 250, 300]);
    expect(new Set(ships.map(({ dx }) => Math.sign(dx))).size).toBe(2);
    expect(new Set(ships.map(({ releaseAt }) => releaseAt === null)).size).toBe(2);
  });

  it('pay their worth when hit', () => {
    const state = quiet();
    keepOnly(state, [0, 0]);
    state.mothership = { x: state.base.x - 30, dx: 0.5, points: 150, releaseAt: null };
    tapFire(state);
    runUntil(state, 'mothership-hit');
    expect(state).toMatchObject({ score: 150, mothership: null });
  });

  it('cross the field, release one smart bomb on the way, and leave', () => {
    const state = quiet();
    state.lives = 9;
    state.mothership = { x: 0, dx: 1, points: 300, releaseAt: 100 };
    const released = run(state, 260).filter(({ kind }) => kind === 'smart-bomb');
    expect(released).toEqual([{ kind: 'smart-bomb', x: 100, y: MOTHERSHIP.y }]);
    expect(state.mothership).toBeNull();
  });
});

describe('a smart bomb', () => {
  const release = (state, x) => releaseSmartBomb(state, { x, y: MOTHERSHIP.y }, () => {});

  it('steers into a base that stands still, turning no faster than its limit', () => {
    const state = quiet();
    release(state, 50);
    const [bomb] = state.bombs;
    while (state.bombs.length > 0) {
      const { heading } = bomb;
      run(state, 1);
      expect(Math.abs(bomb.heading - heading)).toBeLessThanOrEqual(SMART.turn + 1e-12);
    }
    expect(state.lives).toBe(2);
  });

  it('is destroyed by a shot', () => {
    const state = quiet();
    keepOnly(state, [0, 0]);
    release(state, state.base.x);
    tapFire(state);
    runUntil(state, 'clash');
    expect(state.bombs).toEqual([]);
  });

  it('wipes out the whole bunker that it touches', () => {
    const state = quiet({ withBunkers: true });
    state.base.x = bunkerMiddle(1).x;
    release(state, state.base.x);
    runUntil(state, 'bunker-wiped');
    expect(cellsOf(state, 1)).toEqual([]);
    expect(state).toMatchObject({ lives: 3, bombs: [] });
    expect(state.bunkers[0]).toEqual(wholeBunkers()[0]);
  });

  it('is escaped by a dash for the middle as it comes close, wherever the base stands', () => {
    for (const from of [48, 120, 192]) {
      for (const x of [15, 40, 90, 120, 170, 225]) {
        const escapes = [270, 280, 290].map((height) => {
          const state = quiet();
          state.base.x = x;
          release(state, from);
          while (state.bombs[0].y < height) run(state, 1);
          apply(state, { kind: 'steer', amount: x < FIELD.width / 2 ? 1 : -1 });
          run(state, 200);
          return state.lives === 3;
        });
        expect(escapes, `from ${from} at ${x}`).toEqual([true, true, true]);
      }
    }
  });
});

describe('the score', () => {
  it('gains 50 for each whole second left of 45, and never less than nothing', () => {
    expect([0, 0.99, 1, 30.5, 44.99, 45, 600].map((seconds) => timeBonus(ticksOf(seconds)))).toEqual([
      2250, 2250, 2200, 750, 50, 0, 0,
    ]);
  });

  it('gains the bonus when the level is cleared', () => {
    const state = quiet();
    keepOnly(state, [5, 4]);
    run(state, ticksOf(40));
    tapFire(state);
    expect(runUntil(state, 'cleared')).toContainEqual({ kind: 'cleared', bonus: 250 });
    expect(state.score).toBe(260);
  });

  it('earns one more life at 1,500, once', () => {
    const state = quiet();
    const lives = [1490, 10, 10, 1500].map((points) => {
      award(state, points, () => {});
      return state.lives;
    });
    expect(lives).toEqual([3, 4, 4, 4]);
  });

  it.each([
    [true, 'bunkers'],
    [false, 'no-bunkers'],
  ])('is marked for bunkers: %s', (withBunkers, mark) => {
    const state = { ...quiet({ withBunkers }), score: 70 };
    expect(game.status(state).ending).toBeNull();
    expect(game.status({ ...state, phase: 'over' }).ending.results).toMatchObject([{ value: 70, marks: [mark] }]);
  });
});
