import { describe, expect, it } from 'vitest';
import { cellsOf } from '../../../../src/games/invaders/rules/bunkers.ts';
import { BUNKER, FIELD, INVADER, MARGIN, RACK, ticksOf } from '../../../../src/games/invaders/rules/field.ts';
import { difficultyOf } from '../../../../src/games/invaders/rules/levels.ts';
import { freshRack, invadersOf, STEP_ACROSS, STEP_DOWN, stepTicks } from '../../../../src/games/invaders/rules/rack.ts';
import { range } from '../../../../src/lib/numbers.ts';
import { keepOnly, kindsOf, quiet, run, runUntil } from '../stage.ts';

describe('the rack', () => {
  it('is 11 by 5', () => {
    const invaders = invadersOf(freshRack(1));
    expect(new Set(invaders.map(({ x }) => x)).size).toBe(11);
    expect(new Set(invaders.map(({ y }) => y)).size).toBe(5);
    expect(invaders).toHaveLength(55);
  });

  it('marches sideways, steps down at the edge and turns back', () => {
    const state = quiet();
    state.rack.stepIn = 1;
    const moves = range(9).map(() => {
      const { x, y } = state.rack;
      runUntil(state, 'march');
      return [state.rack.x - x, state.rack.y - y];
    });
    expect(moves).toEqual([...range(7).map(() => [STEP_ACROSS, 0]), [0, STEP_DOWN], [-STEP_ACROSS, 0]]);
  });

  it('takes its edge from the invaders that are left', () => {
    const state = quiet();
    keepOnly(state, [0, 0]);
    state.rack.stepIn = 1;
    while (state.rack.direction === 1) run(state, 1);
    const gap = FIELD.width - MARGIN - (state.rack.x + INVADER.width / 2);
    expect(gap).toBeGreaterThanOrEqual(0);
    expect(gap).toBeLessThan(STEP_ACROSS);
  });

  it('speeds up as it thins, and with each level', () => {
    expect([55, 20, 1].map((left) => stepTicks(left, 1))).toEqual([53, 22, 4]);
    expect(stepTicks(55, 5)).toBeLessThan(stepTicks(55, 1));
  });

  it.each([
    [1, 4],
    [2, 1.5],
  ])('holds back the first bomb of level %i for %f s', (level, seconds) => {
    const state = quiet({ level });
    state.rack = freshRack(level);
    run(state, ticksOf(seconds));
    expect(state.bombs).toHaveLength(0);
    run(state, 1);
    expect(state.bombs).toHaveLength(1);
  });

  it('bombs only from the lowest invader of a column', () => {
    const state = quiet();
    keepOnly(state, [0, 0], [0, 3], [6, 1], [6, 2]);
    const origins = range(40).map(() => {
      state.bombs = [];
      state.rack.bombIn = 0;
      run(state, 1);
      const [{ x, y }] = state.bombs;
      return [(x - state.rack.x) / RACK.across, Math.floor((y - state.rack.y) / RACK.down)].join();
    });
    expect(new Set(origins)).toEqual(new Set(['0,3', '6,2']));
  });

  it('aims a bomb from the column nearest the base', () => {
    const state = quiet({ level: 9 });
    state.base.x = state.rack.x + 2 * RACK.across + 3;
    const aimed = range(20).flatMap(() => {
      state.bombs = [];
      state.rack.bombIn = 0;
      run(state, 1);
      return state.bombs.filter(({ kind }) => kind === 'aimed').map(({ x }) => x);
    });
    expect(new Set(aimed)).toEqual(new Set([state.rack.x + 2 * RACK.across]));
  });

  it('wears away the bunkers that it touches', () => {
    const state = quiet({ withBunkers: true });
    const before = cellsOf(state, 1).length;
    state.rack.y = BUNKER.top - (RACK.rows - 1) * RACK.down;
    state.rack.stepIn = 1;
    run(state, 1);
    const left = cellsOf(state, 1);
    expect(left.length).toBeLessThan(before);
    expect(left.length).toBeGreaterThan(0);
  });

  it('ends the game on reaching the row of the base, whatever lives are left', () => {
    const state = quiet();
    state.rack.stepIn = 1;
    expect(kindsOf(runUntil(state, 'over')).slice(-3)).toEqual(['march', 'base-hit', 'over']);
    expect(state).toMatchObject({ phase: 'over', lives: 0 });
    const ended = structuredClone(state);
    run(state, 100);
    expect(state).toEqual(ended);
  });
});

describe('later levels', () => {
  it('start lower, but never below two rows above the bunkers', () => {
    const bottoms = range(60).map((past) =>
      Math.max(...invadersOf(freshRack(past + 1)).map(({ y }) => y + INVADER.height / 2)),
    );
    expect(bottoms[1]).toBeGreaterThan(bottoms[0]);
    expect(bottoms).toEqual(bottoms.toSorted((a, b) => a - b));
    expect(Math.max(...bottoms)).toBe(BUNKER.top - 2 * RACK.down);
  });

  it('bomb faster, more often and with better aim', () => {
    for (const level of range(8).map((past) => past + 1)) {
      const [now, next] = [difficultyOf(level), difficultyOf(level + 1)];
      expect(next.bombSpeed).toBeGreaterThan(now.bombSpeed);
      expect(next.bombTicks).toBeLessThan(now.bombTicks);
      expect(next.aim).toBeGreaterThan(now.aim);
    }
  });

  it('have armour from level 4', () => {
    const armoured = (level) => freshRack(level).strengths.filter((strength) => strength === 2).length;
    expect([1, 3, 4, 5, 8, 30].map(armoured)).toEqual([0, 0, 11, 22, 55, 55]);
  });
});
