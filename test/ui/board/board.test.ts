import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fitGrid, overlap, shiftToShow } from '../../../src/lib/geometry.ts';
import { followAim, followPaint } from '../../../src/ui/board/aiming.ts';
import { nextButton } from '../../../src/ui/board/focus.ts';
import { pinched, revealing, splitRoom, UNZOOMED, zoomedGrid } from '../../../src/ui/board/zoom.ts';

const ROOM = { x: 10, y: 50, width: 300, height: 400 };
const FITTED = fitGrid(ROOM, 15, 15);
const STILL = { x: 0, y: 0 };

describe('zooming', () => {
  it('keeps the point between the fingers under them', () => {
    const centre = { x: 130, y: 240 };
    const grid = zoomedGrid(FITTED, ROOM, pinched(FITTED, ROOM, UNZOOMED, { centre, scale: 2.5, moved: STILL }));
    expect(grid.cell).toBe(50);
    expect((centre.x - grid.x) / grid.cell).toBeCloseTo((centre.x - FITTED.x) / FITTED.cell);
    expect((centre.y - grid.y) / grid.cell).toBeCloseTo((centre.y - FITTED.y) / FITTED.cell);
  });

  it('never shrinks the board or lets it slide out of its room', () => {
    const point = fc.record({ x: fc.integer({ min: -500, max: 500 }), y: fc.integer({ min: -500, max: 500 }) });
    const step = fc.record({ centre: point, moved: point, scale: fc.constantFrom(0.3, 1, 1.2, 3) });
    fc.assert(
      fc.property(fc.array(step), (steps) => {
        const { x, cell } = zoomedGrid(
          FITTED,
          ROOM,
          steps.reduce((viewport, one) => pinched(FITTED, ROOM, viewport, one), UNZOOMED),
        );
        expect(cell).toBeGreaterThanOrEqual(FITTED.cell);
        expect(x).toBeLessThanOrEqual(ROOM.x + 1e-6);
        expect(x + 15 * cell).toBeGreaterThanOrEqual(ROOM.x + ROOM.width - 1e-6);
      }),
    );
  });

  it('shows the first of the squares spoken of, clear of the pan keys', () => {
    const length = fc.integer({ min: 180, max: 1300 });
    const place = fc.nat(14);
    const squares = fc.array(fc.record({ column: place, row: place }), { minLength: 1, maxLength: 4 });
    const viewports = fc.record({ scale: fc.constantFrom(1.01, 1.5, 4), centre: fc.record({ x: place, y: place }) });
    fc.assert(
      fc.property(length, length, viewports, squares, (width, height, viewport, spokenOf) => {
        const whole = { ...ROOM, width, height };
        const fitted = fitGrid(whole, 15, 15);
        const { room, strip } = splitRoom(whole);
        const grid = zoomedGrid(fitted, room, revealing(fitted, room, viewport, spokenOf));
        const { x, y } = shiftToShow(grid, spokenOf[0], room);
        expect(Math.hypot(x, y)).toBeLessThan(1e-6);
        const shared = overlap(room, strip);
        expect(Math.min(shared.width, shared.height)).toBeLessThan(0);
      }),
    );
  });
});

/** Four by four squares of 10 px, with no buttons in the corners. */
function boardOf(meanings = {}) {
  const isCorner = ({ column, row }) => column % 3 === 0 && row % 3 === 0;
  return {
    grid: { x: 0, y: 0, cell: 10, columns: 4, rows: 4 },
    nameOf: (square) => (isCorner(square) ? null : 'a square'),
    ...meanings,
  };
}

it('arrow keys go round a missing corner, and stop at the edge', () => {
  const left = { column: -1, row: 0 };
  expect(nextButton(boardOf(), { column: 2, row: 1 }, left)).toEqual({ column: 1, row: 1 });
  expect(nextButton(boardOf(), { column: 1, row: 0 }, left)).toEqual({ column: 0, row: 1 });
  expect(nextButton(boardOf(), { column: 0, row: 1 }, left)).toEqual({ column: 0, row: 1 });
});

describe('a finger', () => {
  it.each([
    ['chooses where it lifts', { x: 25, y: 25 }, true, [{ column: 2, row: 2 }]],
    ['cancels by lifting off the board', { x: 45, y: 25 }, true, []],
    ['chooses nothing if it is taken away', { x: 25, y: 25 }, false, []],
  ])('%s', (_, point, lifted, expected) => {
    const chosen = [];
    const finger = followAim(() => boardOf({ onChoose: (square) => chosen.push(square) }), { column: 1, row: 1 });
    finger.move(point, STILL);
    finger.end(point, lifted);
    expect(chosen).toEqual(expected);
  });

  it('paints the squares that it skips between two events', () => {
    const strokes = [];
    const finger = followPaint(() => boardOf({ onPaint: (squares, lifted) => lifted && strokes.push(squares) }), {
      column: 0,
      row: 1,
    });
    finger.move({ x: 35, y: 15 }, { x: 30, y: 0 });
    finger.end({ x: 35, y: 15 }, true);
    expect(strokes).toEqual([[0, 1, 2, 3].map((column) => ({ column, row: 1 }))]);
  });
});
