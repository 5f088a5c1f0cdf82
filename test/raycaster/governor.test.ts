import fc from 'fast-check';
import { expect, test } from 'vitest';
import { between, seededChance } from '../../src/lib/chance.ts';
import { createGovernor, recordFrame, resolutionShare } from '../../src/raycaster/governor.ts';

const BUDGET = 1000 / 120;

/** Plays at 60 frames a second on a device that takes `cost(share, frame)`, and returns each share that it moves to. */
function play(governor, seconds, cost) {
  const moves = [];
  for (let frame = 0; frame < seconds * 60; frame++) {
    const share = resolutionShare(governor);
    recordFrame(governor, cost(share, frame));
    if (resolutionShare(governor) !== share) moves.push(resolutionShare(governor));
  }
  return moves;
}

const byArea = (fullCost) => (share) => fullCost * share ** 2;

test('a fast device keeps the full resolution, despite a slow frame now and then', () => {
  expect(play(createGovernor(), 60, (_, frame) => (frame % 10 === 0 ? 50 : 4))).toEqual([]);
});

test('under a slow clock it falls within half a second, and later recovers without a step back', () => {
  const governor = createGovernor();
  expect(play(governor, 0.5, byArea(40))).toHaveLength(1);
  expect(byArea(40)(resolutionShare(governor))).toBeLessThanOrEqual(BUDGET);
  expect(play(governor, 60, byArea(40))).toEqual([]);
  const rises = play(governor, 10, byArea(4));
  expect(rises).toEqual(rises.toSorted());
  expect(rises.at(-1)).toBe(1);
});

test('on any steady device with noisy timings it settles, near the budget', () => {
  fc.assert(
    fc.property(fc.double({ min: 1, max: 200, noNaN: true }), (fullCost) => {
      const chance = seededChance('noise');
      const cost = (share) => byArea(fullCost)(share) * between(chance, 0.9, 1.1);
      const governor = createGovernor();
      play(governor, 10, cost);
      expect(play(governor, 30, cost).length).toBeLessThanOrEqual(1);
      const settled = byArea(fullCost)(resolutionShare(governor));
      expect(settled).toBeLessThanOrEqual(BUDGET);
      expect(settled).toBeGreaterThanOrEqual(Math.min(fullCost, BUDGET * 0.6));
    }),
  );
});

test('where one rung up is always too slow, it soon stops trying more than once a minute', () => {
  const governor = createGovernor();
  const cliff = (share) => (share > 0.85 ? 9 : 4);
  play(governor, 30, cliff);
  expect(play(governor, 300, cliff).length).toBeLessThanOrEqual(2 * 5);
});

test('it does not follow a load that comes and goes every few seconds', () => {
  const governor = createGovernor();
  const tide = (share, frame) => byArea(frame % 360 < 180 ? 16 : 8)(share);
  play(governor, 30, tide);
  expect(play(governor, 120, tide)).toEqual([]);
});

test('it never falls below a sixth of the width', () => {
  const governor = createGovernor();
  play(governor, 10, () => 1000);
  expect(resolutionShare(governor)).toBeGreaterThan(1 / 6);
});
