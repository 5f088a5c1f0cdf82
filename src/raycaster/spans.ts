import { MAX_SIDE } from './scene.ts';
import { greater, lesser } from './whole.ts';

/** Draws one row from column `left` up to but not including `right`. */
type DrawSpan = (row: number, left: number, right: number) => void;

/** For each row that is open, the column where its span began. */
const openedAt = new Int32Array(MAX_SIDE + 1);

/**
 * Turns a shape given by columns into spans along rows, which is the order that memory is fast in.
 * Column n covers the rows from `tops[n]` up to `bottoms[n]`. Only the rows in which neighbours differ cost anything.
 */
export function drawBySpans(tops: Int32Array, bottoms: Int32Array, columns: number, draw: DrawSpan): void {
  let top = 0;
  let bottom = 0;
  for (let column = 0; column <= columns; column++) {
    const nextTop = column < columns ? (tops[column] ?? 0) : 0;
    const nextBottom = column < columns ? (bottoms[column] ?? 0) : 0;
    if (nextTop === top && nextBottom === bottom) continue;
    for (let row = top; row < lesser(nextTop, bottom); row++) draw(row, openedAt[row] ?? 0, column);
    for (let row = greater(nextBottom, top); row < bottom; row++) draw(row, openedAt[row] ?? 0, column);
    for (let row = nextTop; row < lesser(top, nextBottom); row++) openedAt[row] = column;
    for (let row = greater(bottom, nextTop); row < nextBottom; row++) openedAt[row] = column;
    top = nextTop;
    bottom = nextBottom;
  }
}
