import { expect, it } from 'vitest';
import { entrances } from '../../../../src/games/antimatter/rules/chamber.ts';
import { shoot } from '../../../../src/games/antimatter/rules/rays.ts';
import { pathThrough } from '../../../../src/games/antimatter/view/sketch.ts';
import { paintPaths } from '../../../../src/games/antimatter/view/sketching.ts';
import { drawn } from '../support.ts';

const LAYOUT = drawn('......', 'o.....', '......', '..o.o.', '......', '......');

it.each([0, 0.4, 1])('every kind of path is painted within the board, at %f of its way', (share) => {
  const points = [];
  const note = (x, y) => points.push(x, y);
  const context = new Proxy({}, { get: (_, name) => (name === 'lineTo' || name === 'arc' ? note : () => {}) });
  const paths = entrances(6).map((entrance) => pathThrough(LAYOUT, entrance, shoot(LAYOUT, entrance)));
  paintPaths(context, 6, { paths, supposed: [] }, share);
  expect(points.length).toBeGreaterThan(paths.length);
  expect(points.filter((value) => !(value >= -1 && value <= 6))).toEqual([]);
});
