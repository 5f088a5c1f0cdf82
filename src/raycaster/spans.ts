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
  for (let column = 0; column < columns; column++) {
    const nextTop = tops[column] ?? 0;
    const nextBottom = bottoms[column] ?? 0;
    if (nextTop !== top || nextBottom !== bottom) {
      closeRows(top, lesser(nextTop, bottom), column, draw);
      closeRows(greater(nextBottom, top), bottom, column, draw);
      openRows(nextTop, lesser(top, nextBottom), column);
      openRows(greater(bottom, nextTop), nextBottom, column);
      top = nextTop;
      bottom = nextBottom;
    }
  }
  closeRows(top, bottom, columns, draw);
}

function openRows(top: number, bottom: number, column: number): void {
  for (let row = top; row < bottom; row++) openedAt[row] = column;
}

function closeRows(top: number, bottom: number, column: number, draw: DrawSpan): void {
  for (let row = top; row < bottom; row++) draw(row, openedAt[row] ?? 0, column);
}
