// Draws a picture as an upright square, row by row, and in each row only its solid runs.

import { sheetOf } from './atlas.ts';
import { detailLevel, eye, firstPixel } from './eye.ts';
import { lightSheet } from './light/surfaces.ts';
import { detailOf, materialOf, reductionOf } from './materials.ts';
import { FRACTION_BITS, memory, ONE_TEXEL } from './memory.ts';
import { PICTURE_SIZE, type Picture } from './scene.ts';
import { greater, lesser } from './whole.ts';

/** The most rows that are drawn as one, where they show the same line of texels. */
const MOST_ROWS = 3;

/** The square about to be drawn, in pixels. */
export const square = { left: 0, top: 0, size: 0, depth: 0, light: 0 };

/** Its picture, stretched to fit. Rows and columns advance by the same step, from their places at the first pixel. */
const stretched = {
  runs: new Uint16Array(0) as Uint16Array,
  sheet: 0,
  length: 0,
  step: 0,
  firstRow: 0,
  endRow: 0,
  placeDown: 0,
  firstColumn: 0,
  placeAcross: 0,
};

/** For each texel of a row, the first column that shows it or a later one. It is the same in every row. */
const edges = new Int32Array(PICTURE_SIZE + 1);

export function stretchSquare(picture: Picture): void {
  const material = materialOf(picture, false);
  const level = detailLevel(PICTURE_SIZE / square.size);
  const detail = detailOf(level, level);
  const length = PICTURE_SIZE >> level;
  const exactStep = (length * ONE_TEXEL - 1) / Math.max(square.size, 1);
  const step = greater(exactStep | 0, 1);
  const firstColumn = firstPixel(square.left, eye.columns);
  const endColumn = firstPixel(square.left + square.size, eye.columns);
  const { runs, firstSolid, endOfSolid } = reductionOf(material, detail);
  stretched.runs = runs;
  const sheet = sheetOf(material, detail, square.light);
  stretched.sheet = eye.isLit ? lightSheet(sheet, firstSolid, endOfSolid, square.light) : sheet;
  stretched.length = length;
  stretched.step = step;
  stretched.firstRow = firstPixel(square.top, eye.rows);
  stretched.endRow = firstPixel(square.top + square.size, eye.rows);
  stretched.placeDown = ((stretched.firstRow + 0.5 - square.top) * exactStep) | 0;
  stretched.firstColumn = firstColumn;
  stretched.placeAcross = ((firstColumn + 0.5 - square.left) * exactStep) | 0;
  for (let texel = 0; texel <= length; texel++) {
    const columns = Math.ceil(((texel << FRACTION_BITS) - stretched.placeAcross) / step) | 0;
    edges[texel] = lesser(firstColumn + greater(columns, 0), endColumn);
  }
}

/** Draws the part of the stretched square that lies within these columns and rows. */
export function drawSquare(left: number, right: number, top: number, bottom: number): void {
  const { step, firstRow, placeDown } = stretched;
  const endRow = lesser(bottom, stretched.endRow);
  let row = greater(top, firstRow);
  while (row < endRow) {
    const place = (placeDown + Math.imul(row - firstRow, step)) | 0;
    const line = place >> FRACTION_BITS;
    const rowsLeftInLine = 1 + (((((line + 1) << FRACTION_BITS) - 1 - place) / step) | 0);
    const rows = lesser(lesser(rowsLeftInLine, MOST_ROWS), endRow - row);
    drawLine(line, row, rows, left, right);
    row += rows;
  }
}

/** Draws one line of texels on one to three rows. With two, the last write repeats the second. */
function drawLine(line: number, row: number, rows: number, left: number, right: number): void {
  const { pixels, texels } = memory;
  const { runs, sheet, length, step } = stretched;
  const columnOf = edges;
  const stride = eye.columns | 0;
  const toLast = Math.imul(rows - 1, stride);
  const placeAtColumnZero = (stretched.placeAcross - Math.imul(stretched.firstColumn, step)) | 0;
  const source = (sheet + Math.imul(line, length)) | 0;
  const origin = Math.imul(row, stride);
  const endOfRuns = runs[line + 1] ?? 0;
  for (let run = runs[line] ?? 0; run < endOfRuns; run += 2) {
    const from = greater(columnOf[runs[run] ?? 0] ?? 0, left);
    const end = (origin + lesser(columnOf[runs[run + 1] ?? 0] ?? 0, right)) | 0;
    let place = (placeAtColumnZero + Math.imul(from, step)) | 0;
    for (let pixel = (origin + from) | 0; pixel < end; pixel = (pixel + 1) | 0) {
      const colour = texels[(source + (place >> FRACTION_BITS)) | 0] ?? 0;
      place = (place + step) | 0;
      pixels[pixel] = colour;
      if (toLast === 0) continue;
      pixels[(pixel + stride) | 0] = colour;
      pixels[(pixel + toLast) | 0] = colour;
    }
  }
}
