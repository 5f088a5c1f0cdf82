// Draws a band of walls, four columns at a time. `drawColumn` in bands.ts is the same loop for one column.
import { range } from '../../lib/numbers.ts';
import { BAND_ROWS, FRACTION_BITS, memory, TEXELS_ADDRESS } from '../memory.ts';
import { ARGUMENT } from './arguments.ts';
import {
  advance,
  argument,
  colours,
  end,
  gather,
  placeSteps,
  places,
  readAddresses,
  source,
  to,
  VECTOR_BYTES,
} from './texels.ts';
import { type Code, doWhile, i32, i32x4, set, v128, vectorLocal, wholeLocal } from './wasm.ts';

/** The address of the four pixels in the row being drawn, and the bytes from one row to the next. */
const pixel = wholeLocal();
const stride = wholeLocal();
/** Where each column's line of texels starts. */
const lines = vectorLocal();

const ofColumns = (table: Int32Array): Code => v128.load(source, table.byteOffset);
const readTexels = gather(TEXELS_ADDRESS, i32x4.add(lines, i32x4.shrS(places, FRACTION_BITS)));
const writeRow = [...v128.store(pixel, colours), ...advance(pixel, stride)];

export function bandKernel(rowsPerRead: 1 | 2): Code[] {
  const fourColumns = [
    set(lines, ofColumns(memory.sources)),
    set(placeSteps, ofColumns(memory.steps)),
    set(places, i32x4.mul(placeSteps, i32x4.splat(argument(ARGUMENT.row)))),
    set(places, i32x4.add(places, ofColumns(memory.placesAtRowZero))),
    set(placeSteps, i32x4.shl(placeSteps, Math.log2(rowsPerRead))),
    set(pixel, to),
    ...range(BAND_ROWS).flatMap((row) => (row % rowsPerRead === 0 ? [readTexels, writeRow] : [writeRow])),
    advance(source, VECTOR_BYTES),
    advance(to, VECTOR_BYTES),
  ];
  return [readAddresses, set(stride, argument(ARGUMENT.stride)), doWhile(fourColumns, i32.ltU(to, end))];
}
