import { expect, it } from 'vitest';
import { freePlaceNear, placeOf } from '../../../../../src/games/wolfclone/screen/controls/placing.ts';

const ROOM = { x: 0, y: 50, width: 400, height: 300 };
const OTHERS = [
  { x: 350, y: 300, radius: 42 },
  { x: 260, y: 315, radius: 32 },
];

it('never lets a control leave its room or lie on another', () => {
  const grid = Array.from({ length: 50 * 50 }, (_, index) => ({
    x: (index % 50) * 10 - 50,
    y: Math.floor(index / 50) * 10 - 50,
  }));
  const found = grid.flatMap((point) => freePlaceNear({ ...point, radius: 25 }, OTHERS, ROOM) ?? []);
  const isOutside = ({ x, y }) => x < 25 || x > 375 || y < 75 || y > 325;
  const overlaps = ({ x, y }) => OTHERS.some((other) => Math.hypot(other.x - x, other.y - y) < other.radius + 25);
  expect(found.length).toBeGreaterThan(2000);
  expect(found.filter((circle) => isOutside(circle) || overlaps(circle))).toEqual([]);
});

it('leaves a free place as it is, and slides off a neighbour', () => {
  expect(freePlaceNear({ x: 100, y: 100, radius: 25 }, OTHERS, ROOM)).toEqual({ x: 100, y: 100, radius: 25 });
  expect(freePlaceNear({ x: 350, y: 280, radius: 25 }, OTHERS, ROOM).y).toBeCloseTo(229);
});

it('counts a place from the firing thumb’s side', () => {
  const screen = { x: 0, y: 0, width: 400, height: 200 };
  expect(placeOf({ x: 300, y: 50 }, screen, false)).toEqual({ x: 0.25, y: 0.25 });
  expect(placeOf({ x: 100, y: 50 }, screen, true)).toEqual({ x: 0.25, y: 0.25 });
});
