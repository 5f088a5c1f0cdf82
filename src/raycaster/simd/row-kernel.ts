// Draws a row of floor or ceiling across one kind of tile, four texels at a time. `drawSingles` in tile-row.ts is the
// same loop for one texel, unlit. A lit row is cut into stretches: it reads the map at their ends, and mixes between.
import { range } from '../../lib/numbers.ts';
import { WORD } from '../memory.ts';
import { ARGUMENT, GATHER, INDEX_SHIFT } from './arguments.ts';
import { light, lightColours, lightStep, readLightArguments, readMap, spreadLight, x, y } from './lighting.ts';
import {
  advance,
  argument,
  colours,
  end,
  gather,
  pick,
  placeSteps,
  places,
  readAddresses,
  source,
  to,
  VECTOR_BYTES,
  write,
} from './texels.ts';
import { type Code, doWhile, i16x8, i32, i32x4, select, set, v128, vectorLocal, wholeLocal } from './wasm.ts';

type PixelsPerRead = 1 | 2;

const stretchEnd = wholeLocal();
const lightBefore = vectorLocal();
const masks = vectorLocal();
/** The last step may run up to eight pixels over the end, so what lies there is kept and put back. */
const beyondEnd = vectorLocal();
const furtherBeyond = vectorLocal();

/** The words 0, 1, 2 and 3. */
const laneNumbers = v128.const(range(16).map((byte) => (byte % WORD === 0 ? byte / WORD : 0)));
const readTexels = gather(source, i32x4.shrU(i32x4.mul(v128.and(places, masks), i32x4.splat(GATHER)), INDEX_SHIFT));

function writePixels(pixelsPerRead: PixelsPerRead): Code {
  if (pixelsPerRead === 1) return write(colours);
  return [pick(0, 0, 1, 1), pick(2, 2, 3, 3)].flatMap((doubled) => write(doubled(colours, colours)));
}

function alongRow(draw: Code[]): Code[] {
  return [
    readAddresses,
    set(masks, i32x4.splat(argument(ARGUMENT.mask))),
    set(placeSteps, i32x4.splat(argument(ARGUMENT.step))),
    set(places, i32x4.add(i32x4.splat(argument(ARGUMENT.place)), i32x4.mul(placeSteps, laneNumbers))),
    set(placeSteps, i32x4.shl(placeSteps, 2)),
    set(beyondEnd, v128.load(end)),
    set(furtherBeyond, v128.load(end, VECTOR_BYTES)),
    ...draw,
    set(to, end),
    write(beyondEnd),
    write(furtherBeyond),
  ];
}

export function rowKernel(pixelsPerRead: PixelsPerRead): Code[] {
  return alongRow([doWhile([readTexels, writePixels(pixelsPerRead)], i32.ltU(to, end))]);
}

export function litRowKernel(pixelsPerRead: PixelsPerRead): Code[] {
  const readPlane = readMap(argument(ARGUMENT.plane));
  const stretchBits = argument(ARGUMENT.stretchBits);
  const stretch = [
    set(lightBefore, light),
    advance(x, argument(ARGUMENT.stretchX)),
    advance(y, argument(ARGUMENT.stretchY)),
    readPlane,
    // lightStep = (light - lightBefore) / the texels in a stretch
    set(lightStep, i16x8.shrS(i16x8.sub(light, lightBefore), i32.add(stretchBits, -Math.log2(pixelsPerRead)))),
    spreadLight(lightBefore),
    // stretchEnd = min(to + the bytes in a stretch, end)
    set(stretchEnd, i32.add(to, i32.shl(WORD, stretchBits))),
    set(stretchEnd, select(stretchEnd, end, i32.ltU(stretchEnd, end))),
    doWhile([readTexels, lightColours, writePixels(pixelsPerRead)], i32.ltU(to, stretchEnd)),
  ];
  return alongRow([readLightArguments, readPlane, doWhile(stretch, i32.ltU(to, end))]);
}
