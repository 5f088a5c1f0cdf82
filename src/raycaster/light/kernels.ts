// The inner loops of light, in WebAssembly SIMD: they read the light map, and multiply four colours at a time by it.
// A vector of light has eight lanes of 16 bits: red, green, blue and a spare, twice.
import { at, range } from '../../lib/numbers.ts';
import { MAP_SIDE, memory, SAMPLE_BYTES, SHARE_BITS, WHOLE_SHARE, wasmMemory } from '../memory.ts';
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

/** The light that shows a picture as it is: in the map, and as a factor. */
export const ONE_IN_MAP = 256;
export const ONE_IN_FACTOR = 16_384;
/** More light than this makes nothing brighter. It leaves room for rounding below the top of a signed lane. */
export const BRIGHTEST_SUM = 875;

/**
 * Addresses and lengths are in bytes, and places in samples. The colours from `from` on are multiplied by the light and
 * by the share `clear`, and `haze` is added. Each kernel has four more parameters of its own.
 */
type Kernel = (
  from: number,
  bytes: number,
  x: number,
  y: number,
  clear: number,
  haze: number,
  ...own: number[]
) => void;
export type Kernels = Record<'lightTexels' | 'lightPixels' | 'lightPairs', Kernel>;

/** A factor loses this many bits before it multiplies a colour, and the product as many, so that it fits a lane. */
const HALF_FACTOR_BITS = 7;
const PARAMETERS = 10;
const VECTOR_BYTES = 16;
const ROW_BYTES = MAP_SIDE * SAMPLE_BYTES;

const [from, bytes, x, y] = [wholeLocal(0), wholeLocal(1), wholeLocal(2), wholeLocal(3)];
const [clear, haze] = [wholeLocal(4), wholeLocal(5)];
const [end, stop, address] = [wholeLocal(10), wholeLocal(11), wholeLocal(12)];
const [light, step, firstPair, secondPair] = [vectorLocal(0), vectorLocal(1), vectorLocal(2), vectorLocal(3)];
const [colours, hazes, spare, across] = [vectorLocal(4), vectorLocal(5), vectorLocal(6), vectorLocal(7)];
const [upper, before, clears] = [vectorLocal(8), vectorLocal(9), vectorLocal(10)];
const [beyondEnd, furtherBeyond] = [vectorLocal(11), vectorLocal(12)];

const { add, sub, shl, shrU, splat, q15mulr } = i16x8;

/** Picks four of the eight 32-bit words in two vectors. */
function pick(...words: number[]): Instruction {
  return i8x16.shuffle(range(16).map((lane) => at(words, lane >> 2) * 4 + (lane % 4)));
}

const lowHalves = pick(0, 1, 4, 5);

function mix(first: Code, second: Code, share: Code): Code {
  return [...set(spare, first), ...add(spare, q15mulr(sub(second, spare), share))];
}

/** Sets `light` to the mix of the four samples round (x, y). A place off the map reads its corner. */
function readMap(plane: Code | number): Code {
  const fraction = (place: Code): Code => splat(i32.and(place, WHOLE_SHARE - 1));
  const sample = (offset: number): Code => v128.load(address, memory.map.byteOffset + offset);
  return [
    set(address, i32.add(i32.mul(i32.shrS(y, SHARE_BITS), MAP_SIDE), i32.shrS(x, SHARE_BITS))),
    set(address, select(address, 0, i32.ltU(address, MAP_SIDE * (MAP_SIDE - 1) - 1))),
    set(address, i32.add(i32.mul(address, SAMPLE_BYTES), plane)),
    set(across, fraction(x)),
    set(upper, mix(sample(0), sample(SAMPLE_BYTES), across)),
    set(light, mix(sample(ROW_BYTES), sample(ROW_BYTES + SAMPLE_BYTES), across)),
    set(light, add(mix(upper, light, fraction(y)), v128.load(memory.ambient.byteOffset))),
    set(light, shl(i16x8.minU(light, splat(BRIGHTEST_SUM)), Math.log2(ONE_IN_FACTOR / ONE_IN_MAP / 2))),
    // The factor is sum - sum² / 8, so that pools which overlap level off and do not burn out.
    set(light, q15mulr(add(light, sub(light, q15mulr(light, light))), clears)),
  ].flat();
}

/** Lights the four `colours`, and moves the light on for the next four. */
function lightFour(): Code {
  const lit = (extended: Code, pairsLight: Code, firstAlpha: number): Code => {
    // A texel's alpha is its glow. Moved to the high byte of each lane, it is the least light that the texel has.
    const alphas = range(16).map((lane) => (lane % 2 === 0 ? 0x80 : firstAlpha + (lane >> 3) * 4));
    const factor = i16x8.maxS(pairsLight, i8x16.swizzle(colours, v128.const(alphas)));
    return shrU(i16x8.mul(extended, shrU(factor, HALF_FACTOR_BITS)), HALF_FACTOR_BITS);
  };
  const first = lit(i16x8.extendLowU(colours), firstPair, 3);
  const second = lit(i16x8.extendHighU(colours), secondPair, 11);
  return [
    set(colours, i8x16.addSatU(i8x16.narrowU(first, second), hazes)),
    set(firstPair, add(firstPair, step)),
    set(secondPair, add(secondPair, step)),
  ].flat();
}

/** Lights the colours from `from` up to `stop`, by `first` and then by `step` more for each, or for each two alike. */
function multiply(first: Code, to: Code, inTwos: boolean): Code {
  const next = i32.add(from, VECTOR_BYTES);
  const body = inTwos
    ? [
        set(colours, pick(0, 2, 4, 6)(v128.load(from), v128.load(next))),
        lightFour(),
        v128.store(from, pick(0, 0, 1, 1)(colours, colours)),
        v128.store(next, pick(2, 2, 3, 3)(colours, colours)),
        set(from, i32.add(from, 2 * VECTOR_BYTES)),
      ]
    : [set(colours, v128.load(from)), lightFour(), v128.store(to, colours), set(from, next)];
  return [
    set(firstPair, lowHalves(first, add(first, step))),
    set(step, shl(lowHalves(step, step), 1)),
    set(secondPair, add(firstPair, step)),
    set(step, shl(step, 1)),
    doWhile(body, i32.ltU(from, stop)),
  ].flat();
}

const start = [...set(clears, splat(clear)), ...set(hazes, i32x4.splat(haze))];

/** Copies texels to `to`, lit as at one place, from `share` of the way down to the floor. No light is below `least`. */
function lightTexels(): Code[] {
  const [to, share, shareStep, least] = [wholeLocal(6), wholeLocal(7), wholeLocal(8), wholeLocal(9)];
  return [
    start,
    readMap(0),
    set(light, i16x8.maxS(light, splat(least))),
    set(upper, pick(2, 3, 6, 7)(light, light)),
    set(step, q15mulr(sub(light, upper), splat(shareStep))),
    set(light, mix(upper, light, splat(share))),
    set(stop, i32.add(from, bytes)),
    set(to, i32.sub(to, from)),
    multiply(light, i32.add(from, to), false),
  ];
}

/** Lights pixels where they lie. After every 2^`bits` of them it takes a step along the map, and reads `plane` there. */
function lightPixels(inTwos: boolean): Code[] {
  const [stepX, stepY, bits, plane] = [wholeLocal(6), wholeLocal(7), wholeLocal(8), wholeLocal(9)];
  const stretch = [
    set(before, light),
    set(x, i32.add(x, stepX)),
    set(y, i32.add(y, stepY)),
    readMap(plane),
    set(step, i16x8.shrS(sub(light, before), i32.sub(bits, Number(inTwos)))),
    set(stop, i32.add(from, i32.shl(Int32Array.BYTES_PER_ELEMENT, bits))),
    set(stop, select(stop, end, i32.ltU(stop, end))),
    multiply(before, from, inTwos),
  ];
  return [
    start,
    set(end, i32.add(from, bytes)),
    // The last step may run over the end, so what lies there is put back.
    set(beyondEnd, v128.load(end)),
    set(furtherBeyond, v128.load(end, VECTOR_BYTES)),
    readMap(plane),
    doWhile(stretch, i32.ltU(from, end)),
    v128.store(end, beyondEnd),
    v128.store(i32.add(end, VECTOR_BYTES), furtherBeyond),
  ];
}

function compile(): Kernels | undefined {
  try {
    const functions = { lightTexels: lightTexels(), lightPixels: lightPixels(false), lightPairs: lightPixels(true) };
    return wasmMemory && assemble(functions, PARAMETERS, wasmMemory);
  } catch {
    return undefined;
  }
}

/** Missing where WebAssembly or its SIMD is switched off, as in Lockdown Mode. Every scene is then drawn unlit. */
export const kernels = compile();
