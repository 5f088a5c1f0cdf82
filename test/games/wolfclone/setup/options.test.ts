import { expect, it } from 'vitest';
import { coupled } from '../../../../src/games/wolfclone/setup/options.ts';

it.each([
  [{ floor: true }, { floor: true, depthCueing: true }],
  [{ floor: false }, { floor: false }],
  [{ depthCueing: true }, { depthCueing: true }],
  [{ depthCueing: false }, { floor: false, depthCueing: false }],
])('the floor needs depth cueing: %o', (change, expected) => {
  expect(coupled(change)).toEqual(expected);
});
