// The inner loops that work on four colours at a time, in WebAssembly SIMD.
// A vector of light has eight lanes of 16 bits: red, green, blue and a spare, twice.
import { at, range } from '../../lib/numbers.ts';
import {
  BAND_ROWS,
  FRACTION_BITS,
  MAP_SIDE,
  memory,
  SAMPLE_BYTES,
  SHARE_BITS,
  TEXELS_ADDRESS,
  WHOLE_SHARE,
  WORD,
  wasmMemory,
} from '../memory.ts';
import { ARGUMENT, BRIGHTEST_SUM, GATHER, INDEX_SHIFT, ONE_IN_FACTOR, ONE_IN_MAP } from './arguments.ts';
import {
  assemble,
  type Code,
  doWhile,
  type Instruction,
  i8x16,
  i16x8,
  i32,
  i32x4,
  select,
  set,
  v128,
  vectorLocal,
  wholeLocal,
} from './wasm.ts';

/** A factor loses this many bits before it multiplies a colour, and the product as many, so that it fits a lane. */
const HALF_FACTOR_BITS = 7;
const VECTOR_BYTES = 16;
const ROW_BYTES = MAP_SIDE * SAMPLE_BYTES;

const [to, end, stop, source] = [wholeLocal(), wholeLocal(), wholeLocal(), wholeLocal()];
const [x, y, address, stride] = [wholeLocal(), wholeLocal(), wholeLocal(), wholeLocal()];
const [colours, hazes, beyondEnd, furtherBeyond] = [vectorLocal(), vectorLocal(), vectorLocal(), vectorLocal()];
const [places, placeSteps, masks, indexes] = [vectorLocal(), vectorLocal(), vectorLocal(), vectorLocal()];
const [light, before, upper, spare] = [vectorLocal(), vectorLocal(), vectorLocal(), vectorLocal()];
const [firstPair, secondPair, lightStep, lines] = [vectorLocal(), vectorLocal(), vectorLocal(), vectorLocal()];

const { add, sub, shl, shrU, splat, q15mulr } = i16x8;
const argument = (index: number): Code => i32.load(memory.args.byteOffset + index * WORD);

/** Picks four of the eight 32-bit words in two vectors. */
function pick(...words: number[]): Instruction {
  return i8x16.shuffle(range(16).map((lane) => at(words, lane >> 2) * WORD + (lane % WORD)));
}

function mix(first: Code, second: Code, share: Code): Code {
  return [...set(spare, first), ...add(spare, q15mulr(sub(second, spare), splat(share)))];
}

const start = [
  set(to, argument(ARGUMENT.to)),
  set(end, argument(ARGUMENT.end)),
  set(source, argument(ARGUMENT.source)),
  set(x, argument(ARGUMENT.x)),
  set(y, argument(ARGUMENT.y)),
  set(hazes, i32x4.splat(argument(ARGUMENT.haze))),
].flat();

/** Sets `light` to the mix of the four samples round (x, y). A place off the map reads its corner. */
function readMap(plane: Code | number): Code {
  const fraction = (place: Code): Code => i32.and(place, WHOLE_SHARE - 1);
  const sample = (offset: number): Code => v128.load(address, memory.map.byteOffset + offset);
  return [
    set(address, i32.add(i32.mul(i32.shrS(y, SHARE_BITS), MAP_SIDE), i32.shrS(x, SHARE_BITS))),
    set(address, select(address, 0, i32.ltU(address, MAP_SIDE * (MAP_SIDE - 1) - 1))),
    set(address, i32.add(i32.mul(address, SAMPLE_BYTES), plane)),
    set(upper, mix(sample(0), sample(SAMPLE_BYTES), fraction(x))),
    set(light, mix(sample(ROW_BYTES), sample(ROW_BYTES + SAMPLE_BYTES), fraction(x))),
    set(light, add(mix(upper, light, fraction(y)), v128.load(memory.ambient.byteOffset))),
    set(light, shl(i16x8.minU(light, splat(BRIGHTEST_SUM)), Math.log2(ONE_IN_FACTOR / ONE_IN_MAP / 2))),
    // The factor is sum - sum² / 8, so that pools which overlap level off and do not burn out.
    set(light, q15mulr(add(light, sub(light, q15mulr(light, light))), splat(argument(ARGUMENT.clear)))),
  ].flat();
}

/** Gives the next colour the light `first`, and each after it `lightStep` more. */
function spreadLight(first: Code): Code {
  const lowHalves = pick(0, 1, 4, 5);
  return [
    set(firstPair, lowHalves(first, add(first, lightStep))),
    set(lightStep, shl(lowHalves(lightStep, lightStep), 1)),
    set(secondPair, add(firstPair, lightStep)),
    set(lightStep, shl(lightStep, 1)),
  ].flat();
}

function litPair(extended: Code, pairsLight: Code, firstAlpha: number): Code {
  // A texel's alpha is its glow. Moved to the high byte of each lane, it is the least light that the texel has.
  const alphas = range(16).map((lane) => (lane % 2 === 0 ? 0x80 : firstAlpha + (lane >> 3) * WORD));
  const factor = i16x8.maxS(pairsLight, i8x16.swizzle(colours, v128.const(alphas)));
  return shrU(i16x8.mul(extended, shrU(factor, HALF_FACTOR_BITS)), HALF_FACTOR_BITS);
}

const lightColours = [
  set(
    colours,
    i8x16.narrowU(
      litPair(i16x8.extendLowU(colours), firstPair, 3),
      litPair(i16x8.extendHighU(colours), secondPair, 11),
    ),
  ),
  set(colours, i8x16.addSatU(colours, hazes)),
  set(firstPair, add(firstPair, lightStep)),
  set(secondPair, add(secondPair, lightStep)),
].flat();

const advance = (local: Code, by: Code | number): Code => set(local, i32.add(local, by));
const write = (vector: Code): Code => [...v128.store(to, vector), ...advance(to, VECTOR_BYTES)];

/** Copies texels, lit as at one place on the map. It may write up to three too many. */
const lightTexels = [
  start,
  readMap(0),
  set(light, i16x8.maxS(light, splat(argument(ARGUMENT.least)))),
  set(upper, pick(2, 3, 6, 7)(light, light)),
  set(lightStep, q15mulr(sub(light, upper), splat(argument(ARGUMENT.shareStep)))),
  set(light, mix(upper, light, argument(ARGUMENT.share))),
  spreadLight(light),
  doWhile(
    [set(colours, v128.load(source)), lightColours, write(colours), advance(source, VECTOR_BYTES)],
    i32.ltU(to, end),
  ),
];

/** Reads the four texels that these indexes name, counted from the address `base`, and moves the places on. */
function gather(base: Code | number, texelIndexes: Code): Code {
  const lanes = range(4).map((lane) => {
    const texel = i32.add(base, i32x4.extractLane(lane)(indexes));
    return set(colours, v128.load32Lane(lane)(texel, colours));
  });
  return [set(indexes, i32x4.shl(texelIndexes, 2)), ...lanes, set(places, i32x4.add(places, placeSteps))].flat();
}

const readTiles = gather(source, i32x4.shrU(i32x4.mul(v128.and(places, masks), i32x4.splat(GATHER)), INDEX_SHIFT));

/** Draws a band of walls, four columns at a time. Each texel that is read serves `rowsPerRead` rows. */
function band(rowsPerRead: number): Code[] {
  const readWalls = gather(TEXELS_ADDRESS, i32x4.add(lines, i32x4.shrS(places, FRACTION_BITS)));
  const writeRow = [...v128.store(address, colours), ...advance(address, stride)];
  const fourColumns = [
    set(lines, v128.load(source, memory.sources.byteOffset)),
    set(placeSteps, v128.load(source, memory.steps.byteOffset)),
    set(places, i32x4.mul(placeSteps, i32x4.splat(argument(ARGUMENT.row)))),
    set(places, i32x4.add(places, v128.load(source, memory.placesAtRowZero.byteOffset))),
    set(placeSteps, i32x4.shl(placeSteps, rowsPerRead - 1)),
    set(address, to),
    ...range(BAND_ROWS).flatMap((row) => (row % rowsPerRead === 0 ? [readWalls, writeRow] : [writeRow])),
    advance(source, VECTOR_BYTES),
    advance(to, VECTOR_BYTES),
  ];
  return [start, set(stride, argument(ARGUMENT.stride)), doWhile(fourColumns, i32.ltU(to, end))];
}

/** Draws a row of one tile. In pairs, each texel that is read serves two pixels. */
function row(inPairs: boolean, isLit: boolean): Code[] {
  const writes = inPairs
    ? [pick(0, 0, 1, 1), pick(2, 2, 3, 3)].map((two) => write(two(colours, colours)))
    : [write(colours)];
  const stretchBits = argument(ARGUMENT.stretchBits);
  const litStretch = [
    set(before, light),
    advance(x, argument(ARGUMENT.stretchX)),
    advance(y, argument(ARGUMENT.stretchY)),
    readMap(argument(ARGUMENT.plane)),
    set(lightStep, i16x8.shrS(sub(light, before), i32.add(stretchBits, inPairs ? -1 : 0))),
    spreadLight(before),
    set(stop, i32.add(to, i32.shl(WORD, stretchBits))),
    set(stop, select(stop, end, i32.ltU(stop, end))),
    doWhile([readTiles, lightColours, ...writes], i32.ltU(to, stop)),
  ];
  const lanes = v128.const(range(16).map((byte) => (byte % WORD === 0 ? byte / WORD : 0)));
  return [
    start,
    set(masks, i32x4.splat(argument(ARGUMENT.mask))),
    set(placeSteps, i32x4.splat(argument(ARGUMENT.step))),
    set(places, i32x4.add(i32x4.splat(argument(ARGUMENT.place)), i32x4.mul(placeSteps, lanes))),
    set(placeSteps, i32x4.shl(placeSteps, 2)),
    // The last step may run over the end, so what lies there is put back.
    set(beyondEnd, v128.load(end)),
    set(furtherBeyond, v128.load(end, VECTOR_BYTES)),
    isLit ? readMap(argument(ARGUMENT.plane)) : [],
    doWhile(isLit ? litStretch : [readTiles, ...writes], i32.ltU(to, end)),
    set(to, end),
    write(beyondEnd),
    write(furtherBeyond),
  ];
}

const FUNCTIONS = {
  lightTexels,
  drawBand: band(1),
  drawPairedBand: band(2),
  drawPairs: row(true, false),
  drawLitPairs: row(true, true),
  drawLitSingles: row(false, true),
};

function compile(): Record<keyof typeof FUNCTIONS, () => void> | undefined {
  try {
    return wasmMemory && assemble(FUNCTIONS, wasmMemory);
  } catch {
    return undefined;
  }
}

const compiled = compile();

/** False where WebAssembly or its SIMD is switched off, as in Lockdown Mode. No kernel may then be called. */
export const HAS_KERNELS = compiled !== undefined;
export const kernels = { ...compiled } as NonNullable<typeof compiled>;
