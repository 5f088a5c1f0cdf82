// The inner loops of light, in WebAssembly SIMD: they read the light map, and multiply four colours at a time by it.
// A vector of light has eight lanes of 16 bits: red, green, blue and a spare, twice.
import { range } from '../../lib/numbers.ts';
import { MAP_SIDE, memory, SAMPLE_BYTES, wasmMemory } from '../memory.ts';
import {
  assemble,
  type Code,
  doWhile,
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

/** A place on the map, in samples, and a share of the way from ceiling to floor, have this many bits below the point. */
export const PLACE_BITS = 15;
/** The light that shows a picture as it is: in the map, as a sum with the ambient light, and as a factor. */
export const ONE_IN_MAP = 256;
export const ONE_IN_SUM = 8192;
export const ONE_IN_FACTOR = 16_384;
/** More light than this makes nothing brighter. It leaves room for rounding below the top of a signed lane. */
export const BRIGHTEST_SUM = 28_000;

/** Addresses and lengths are in bytes. Both work in steps of four colours. */
export interface Kernels {
  /** Copies texels, lit as at one place, from `share` of the way down to the floor. No light is less than `least`. */
  lightTexels(
    from: number,
    bytes: number,
    x: number,
    y: number,
    to: number,
    share: number,
    step: number,
    least: number,
  ): void;
  /** Lights pixels where they lie, along a line on the map. It reads the map after every 2^`bits` pixels. */
  lightPixels(
    from: number,
    bytes: number,
    x: number,
    y: number,
    stepX: number,
    stepY: number,
    bits: number,
    plane: number,
  ): void;
}

const PARAMETERS = 8;
const VECTOR_BYTES = 16;
const ROW_BYTES = MAP_SIDE * SAMPLE_BYTES;

const [from, bytes, x, y] = [wholeLocal(0), wholeLocal(1), wholeLocal(2), wholeLocal(3)];
const [end, stop, address] = [wholeLocal(8), wholeLocal(9), wholeLocal(10)];
const [light, step, firstPair, secondPair] = [vectorLocal(0), vectorLocal(1), vectorLocal(2), vectorLocal(3)];
const [colours, opaque, spare, across] = [vectorLocal(4), vectorLocal(5), vectorLocal(6), vectorLocal(7)];
const [upper, before, beyondEnd] = [vectorLocal(8), vectorLocal(9), vectorLocal(10)];

const { add, sub, shl, splat, q15mulr } = i16x8;
const lowHalves = i8x16.shuffle(range(16).map((lane) => (lane < 8 ? lane : lane + 8)));
const highHalves = i8x16.shuffle(range(16).map((lane) => (lane < 8 ? lane + 8 : lane + 16)));

function mix(first: Code, second: Code, share: Code): Code {
  return [...set(spare, first), ...add(spare, q15mulr(sub(second, spare), share))];
}

/** Sets `light` to the mix of the four samples round (x, y). A place off the map reads its corner. */
function readMap(plane: Code | number): Code {
  const fraction = (place: Code): Code => splat(i32.and(place, 2 ** PLACE_BITS - 1));
  const sample = (offset: number): Code => {
    const stored = v128.load(address, memory.map.byteOffset + offset);
    return shl(i16x8.minU(stored, splat(4 * ONE_IN_MAP - 1)), Math.log2(ONE_IN_SUM / ONE_IN_MAP));
  };
  return [
    set(address, i32.add(i32.mul(i32.shrS(y, PLACE_BITS), MAP_SIDE), i32.shrS(x, PLACE_BITS))),
    set(address, select(address, 0, i32.ltU(address, MAP_SIDE * (MAP_SIDE - 1) - 1))),
    set(address, i32.add(i32.mul(address, SAMPLE_BYTES), plane)),
    set(across, fraction(x)),
    set(upper, mix(sample(0), sample(SAMPLE_BYTES), across)),
    set(light, mix(sample(ROW_BYTES), sample(ROW_BYTES + SAMPLE_BYTES), across)),
    set(light, add(mix(upper, light, fraction(y)), v128.load(memory.ambient.byteOffset))),
    set(light, i16x8.minU(light, splat(BRIGHTEST_SUM))),
    // The factor is sum - sum² / 8, so that pools which overlap level off and do not burn out.
    set(light, add(light, sub(light, q15mulr(light, light)))),
  ].flat();
}

/** Lights the colours from `from` up to `stop`, by `first` and then by `step` more for each. */
function multiply(first: Code, to: Code): Code {
  const lit = (extended: Code, pairsLight: Code, firstAlpha: number): Code => {
    // A texel's alpha is its glow. Moved to the high byte of each lane, it is the least light that the texel has.
    const alphas = range(16).map((lane) => (lane % 2 === 0 ? 0x80 : firstAlpha + (lane >> 3) * 4));
    return q15mulr(shl(extended, 1), i16x8.maxS(pairsLight, i8x16.swizzle(colours, v128.const(alphas))));
  };
  const four = i8x16.narrowU(
    lit(i16x8.extendLowU(colours), firstPair, 3),
    lit(i16x8.extendHighU(colours), secondPair, 11),
  );
  const body = [
    set(colours, v128.load(from)),
    v128.store(to, v128.or(four, opaque)),
    set(firstPair, add(firstPair, step)),
    set(secondPair, add(secondPair, step)),
    set(from, i32.add(from, VECTOR_BYTES)),
  ];
  return [
    set(opaque, i32x4.splat(0xff << 24)),
    set(firstPair, lowHalves(first, add(first, step))),
    set(step, shl(lowHalves(step, step), 1)),
    set(secondPair, add(firstPair, step)),
    set(step, shl(step, 1)),
    doWhile(body, i32.ltU(from, stop)),
  ].flat();
}

function lightTexels(): Code[] {
  const [to, share, shareStep, least] = [wholeLocal(4), wholeLocal(5), wholeLocal(6), wholeLocal(7)];
  return [
    readMap(0),
    set(light, i16x8.maxS(light, splat(least))),
    set(upper, highHalves(light, light)),
    set(step, q15mulr(sub(light, upper), splat(shareStep))),
    set(light, mix(upper, light, splat(share))),
    set(stop, i32.add(from, bytes)),
    set(to, i32.add(to, i32.mul(from, -1))),
    multiply(light, i32.add(from, to)),
  ];
}

function lightPixels(): Code[] {
  const [stepX, stepY, bits, plane] = [wholeLocal(4), wholeLocal(5), wholeLocal(6), wholeLocal(7)];
  const stretch = [
    set(before, light),
    set(x, i32.add(x, stepX)),
    set(y, i32.add(y, stepY)),
    readMap(plane),
    set(step, i16x8.shrS(sub(light, before), bits)),
    set(stop, i32.add(from, i32.shl(Int32Array.BYTES_PER_ELEMENT, bits))),
    set(stop, select(stop, end, i32.ltU(stop, end))),
    multiply(before, from),
  ];
  return [
    set(end, i32.add(from, bytes)),
    // The last step may run over the end, so what lies there is put back.
    set(beyondEnd, v128.load(end)),
    readMap(plane),
    doWhile(stretch, i32.ltU(from, end)),
    v128.store(end, beyondEnd),
  ];
}

function compile(): Kernels | undefined {
  try {
    return wasmMemory && assemble({ lightTexels: lightTexels(), lightPixels: lightPixels() }, PARAMETERS, wasmMemory);
  } catch {
    return undefined;
  }
}

/** Missing where WebAssembly or its SIMD is switched off, as in Lockdown Mode. Every scene is then drawn unlit. */
export const kernels = compile();
