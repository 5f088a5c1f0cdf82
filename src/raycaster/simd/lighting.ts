// The steps by which a kernel lights its colours: read the map, spread that light along the colours, and multiply.
// A vector of light has eight lanes of 16 bits: red, green, blue and a spare, twice.
import { range } from '../../lib/numbers.ts';
import { MAP_SIDE, memory, SAMPLE_BYTES, SHARE_BITS, WHOLE_SHARE, WORD } from '../memory.ts';
import { ARGUMENT, BRIGHTEST_SUM, ONE_IN_FACTOR, ONE_IN_MAP } from './arguments.ts';
import { argument, colours, pick } from './texels.ts';
import { type Code, i8x16, i16x8, i32, i32x4, select, set, v128, vectorLocal, wholeLocal } from './wasm.ts';

/** A factor loses this many bits before it multiplies a colour, and the product as many, so that it fits a lane. */
const HALF_FACTOR_BITS = 7;
const ROW_BYTES = MAP_SIDE * SAMPLE_BYTES;
/** A swizzle gives 0 for an index that is out of range. */
const NO_BYTE = 0x80;

/** The place on the map, and the address of the sample to its north-west. */
export const x = wholeLocal();
export const y = wholeLocal();
const address = wholeLocal();

/** What `readMap` found, and how much more light each colour gets than the one before. */
export const light = vectorLocal();
export const lightStep = vectorLocal();
/** The light for the first two of `colours`, and for the other two. */
const firstPair = vectorLocal();
const secondPair = vectorLocal();
const hazes = vectorLocal();
const northern = vectorLocal();
const mixStart = vectorLocal();

const { add, sub, shl, shrU, splat, q15mulr } = i16x8;

export const readLightArguments = [
  set(x, argument(ARGUMENT.x)),
  set(y, argument(ARGUMENT.y)),
  set(hazes, i32x4.splat(argument(ARGUMENT.haze))),
].flat();

/** first + (second - first) * share */
export function mix(first: Code, second: Code, share: Code): Code {
  return [...set(mixStart, first), ...add(mixStart, q15mulr(sub(second, mixStart), splat(share)))];
}

/** Sets `light` to the factor for colours at (x, y), from the four samples round it. `plane` is a byte of a sample. */
export function readMap(plane: Code | number): Code {
  const fraction = (place: Code): Code => i32.and(place, WHOLE_SHARE - 1);
  const sample = (offset: number): Code => v128.load(address, memory.map.byteOffset + offset);
  return [
    set(address, i32.add(i32.mul(i32.shrS(y, SHARE_BITS), MAP_SIDE), i32.shrS(x, SHARE_BITS))),
    // A place off the map reads its corner.
    set(address, select(address, 0, i32.ltU(address, MAP_SIDE * (MAP_SIDE - 1) - 1))),
    set(address, i32.add(i32.mul(address, SAMPLE_BYTES), plane)),
    set(northern, mix(sample(0), sample(SAMPLE_BYTES), fraction(x))),
    set(light, mix(sample(ROW_BYTES), sample(ROW_BYTES + SAMPLE_BYTES), fraction(x))),
    set(light, add(mix(northern, light, fraction(y)), v128.load(memory.ambient.byteOffset))),
    // The factor is sum - sum² / 8, so that pools which overlap level off and do not burn out. Haze then dims it.
    set(light, shl(i16x8.minU(light, splat(BRIGHTEST_SUM)), Math.log2(ONE_IN_FACTOR / ONE_IN_MAP / 2))),
    set(light, q15mulr(add(light, sub(light, q15mulr(light, light))), splat(argument(ARGUMENT.clear)))),
  ].flat();
}

/** Gives the next colour the light `first`, and each after it `lightStep` more. That then counts for four colours. */
export function spreadLight(first: Code): Code {
  const lowHalves = pick(0, 1, 4, 5);
  return [
    set(firstPair, lowHalves(first, add(first, lightStep))),
    set(lightStep, shl(lowHalves(lightStep, lightStep), 1)),
    set(secondPair, add(firstPair, lightStep)),
    set(lightStep, shl(lightStep, 1)),
  ].flat();
}

/** channels * max(light, glow), for two of `colours` from the one numbered `first`. */
function litPair(channels: Code, pairsLight: Code, first: number): Code {
  // A texel's alpha is its glow. Moved to the high byte of each lane, it is the least light that the texel has.
  const alphaOf = (texel: number): number => texel * WORD + 3;
  const alphas = range(16).map((byte) => (byte % 2 === 0 ? NO_BYTE : alphaOf(first + (byte >> 3))));
  const factor = i16x8.maxS(pairsLight, i8x16.swizzle(colours, v128.const(alphas)));
  return shrU(i16x8.mul(channels, shrU(factor, HALF_FACTOR_BITS)), HALF_FACTOR_BITS);
}

/** colours = colours * light + haze, and the light moves on to the next four. */
export const lightColours = [
  set(
    colours,
    i8x16.narrowU(litPair(i16x8.extendLowU(colours), firstPair, 0), litPair(i16x8.extendHighU(colours), secondPair, 2)),
  ),
  set(colours, i8x16.addSatU(colours, hazes)),
  set(firstPair, add(firstPair, lightStep)),
  set(secondPair, add(secondPair, lightStep)),
].flat();
