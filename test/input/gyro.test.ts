import { afterEach, describe, expect, it, vi } from 'vitest';
import { askForMotion, turnRateOf } from '../../src/input/gyro.ts';

afterEach(() => vi.unstubAllGlobals());

/** Which of the device's axes points to the top of the picture, and which to its right. */
const HOLDS = [
  { angle: 0, up: [0, 1], right: [1, 0] },
  { angle: 90, up: [1, 0], right: [0, -1] },
  { angle: 180, up: [0, -1], right: [-1, 0] },
  { angle: 270, up: [-1, 0], right: [0, 1] },
  { angle: -90, up: [-1, 0], right: [0, 1] },
];

describe.each(HOLDS)('with the screen turned by $angle degrees', ({ angle, up, right }) => {
  it.each([0, 30, 45, 70, 90])('follows the player’s turn exactly, tilted back by %i degrees', (tilt) => {
    const [upright, flat] = [Math.cos((tilt * Math.PI) / 180), Math.sin((tilt * Math.PI) / 180)];
    const turning = (left) => ({ x: up[0] * upright * left, y: up[1] * upright * left, z: flat * left });
    expect(turnRateOf(turning(-40), angle)).toBeCloseTo(40);
    expect(turnRateOf(turning(25), angle)).toBeCloseTo(-25);
  });

  it('ignores a nod', () => {
    expect(turnRateOf({ x: right[0] * 90, y: right[1] * 90, z: 0 }, angle)).toBe(0);
  });
});

it('ignores a sensor’s drift, and eases into a slow turn', () => {
  const rateAt = (y) => turnRateOf({ x: 0, y: -y, z: 0 }, 0);
  expect(rateAt(0.3)).toBe(0);
  expect(rateAt(1.5)).toBeGreaterThan(0);
  expect(rateAt(1.5)).toBeLessThan(1.5);
});

it.each([
  ['granted', undefined],
  ['granted', {}],
  ['granted', { requestPermission: async () => 'granted' }],
  ['denied', { requestPermission: async () => 'denied' }],
  ['unasked', { requestPermission: () => Promise.reject(new Error('No tap')) }],
])('the answer is %s', async (answer, motion) => {
  vi.stubGlobal('DeviceMotionEvent', motion);
  expect(await askForMotion()).toBe(answer);
});
