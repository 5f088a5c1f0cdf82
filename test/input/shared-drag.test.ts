import { expect, it } from 'vitest';
import { SharedDrag } from '../../src/input/shared-drag.ts';

/** Each frame lists how far each finger moves. */
function distanceOf(frames: number[][]) {
  const drag = new SharedDrag();
  const steps = frames.flatMap((moves, frame) => moves.map((by, finger) => by && drag.move(finger, by, frame * 16)));
  return steps.reduce((sum, step) => sum + step, 0);
}

const times = (count: number, ...frames: number[][]) => Array.from({ length: count }, () => frames).flat();

it.each([
  ['one finger, however slowly', times(3, [0.5]), 1.5],
  ['a second thumb while the first trembles', times(10, [1, 4], [-1, 4]), 80],
  ['a second thumb after the first has dragged', [...times(5, [10]), ...times(10, [0]), ...times(5, [0, -4])], 30],
  ['two fingers together only once', times(10, [8, 8]), 80],
  ['two slow fingers together only once', times(60, [0.5, 0.5]), 30],
])('follows %s', (_, frames, distance) => {
  expect(distanceOf(frames)).toBe(distance);
});
