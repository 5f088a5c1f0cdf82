// Safari has SIMD from 16.4 on, but has miscompiled it on iPhones (WebKit bug 258302). So each kernel is given a fixed
// task, and if the answer is ever wrong they are all given up. That is repeated, as an engine compiles hot code anew.
import { below, seededChance } from '../../lib/chance.ts';
import { opaque } from '../colours.ts';
import { BAND_ROWS, MAP_SIDE, memory, ONE_TEXEL, SAMPLE_BYTES, TEXEL_MARGIN, TEXELS_ADDRESS, WORD } from '../memory.ts';
import { ARGUMENT, INDEX_SHIFT, X_FRACTION_BITS } from './arguments.ts';
import { kernels, simd } from './kernels.ts';

/** The kernels use only whole numbers, so every engine must agree. A unit test prints this anew when one changes. */
export const RIGHT_CHECKSUM = 49_456_300;
export const FRAMES_BETWEEN_TESTS = 64;

const COLUMNS = 32;
const PIXELS = COLUMNS * BAND_ROWS;
/** The sheet is 2^4 texels a side. */
const SHEET_BITS = 4;
const SHEET_SIDE = 1 << SHEET_BITS;
const SHEET_ADDRESS = TEXELS_ADDRESS + TEXEL_MARGIN * WORD;
const SAMPLE_WORDS = SAMPLE_BYTES / WORD;
/** Numbers are kept small, so that no engine puts one on the heap. */
const CHECKSUM_MASK = 0xffffff;

const chance = seededChance('kernels');
const noise = (length: number, limit: number): Int32Array => new Int32Array(length).map(() => below(chance, limit));

const SHEET = noise(SHEET_SIDE ** 2, 2 ** 30);
const SOURCES = noise(COLUMNS, SHEET.length / 2).map((start) => TEXEL_MARGIN + start);
const STEPS = noise(COLUMNS, ONE_TEXEL);
/** The four samples in the map's corner, with a byte in each lane. */
const samples = noise(4 * SAMPLE_WORDS, 2 ** 24).map((word) => word & 0xff00ff);

const TASK: Record<Exclude<keyof typeof ARGUMENT, 'source'>, number> = {
  to: 0,
  end: (COLUMNS - 2) * WORD,
  place: 0x123456,
  step: 0x2345678,
  mask: ((SHEET_SIDE - 1) << X_FRACTION_BITS) | ((SHEET_SIDE - 1) << (INDEX_SHIFT + SHEET_BITS)),
  x: 1000,
  y: 30_000,
  clear: 29_000,
  haze: opaque(16, 32, 48),
  share: 500,
  shareStep: 1000,
  least: 6000,
  stretchBits: 3,
  stretchX: 7000,
  stretchY: -6000,
  plane: 0,
  row: BAND_ROWS,
  stride: COLUMNS * WORD,
};
const ARGUMENTS = new Int32Array(memory.args.length);
for (const [name, value] of Object.entries(TASK)) ARGUMENTS[ARGUMENT[name as keyof typeof TASK]] = value;

let framesToTest = 0;

/** Call it before each frame. */
export function testKernelsIfDue(): void {
  if (!simd.isUsable || --framesToTest > 0) return;
  framesToTest = FRAMES_BETWEEN_TESTS;
  try {
    simd.isUsable = checksumOfKernels() === RIGHT_CHECKSUM;
  } catch {
    simd.isUsable = false;
  }
}

/** It spoils only memory that each frame fills afresh. */
export function checksumOfKernels(): number {
  memory.args.set(ARGUMENTS);
  memory.texels.set(SHEET, TEXEL_MARGIN);
  memory.sources.set(SOURCES);
  memory.placesAtRowZero.set(STEPS);
  memory.steps.set(STEPS);
  memory.ambient.fill(40);
  swapSamples();
  const checksum =
    checksumOf(kernels.lightTexels, SHEET_ADDRESS) +
    checksumOf(kernels.drawBand, 0) +
    checksumOf(kernels.drawPairedBand, 0) +
    checksumOf(kernels.drawPairs, SHEET_ADDRESS) +
    checksumOf(kernels.drawLitPairs, SHEET_ADDRESS) +
    checksumOf(kernels.drawLitSingles, SHEET_ADDRESS);
  swapSamples();
  return checksum;
}

function checksumOf(kernel: () => void, source: number): number {
  const { pixels, args } = memory;
  pixels.fill(0, 0, PIXELS);
  args[ARGUMENT.source] = source;
  kernel();
  let checksum = 0;
  for (let index = 0; index < PIXELS; index++) {
    const pixel = pixels[index] ?? 0;
    checksum = (checksum * 31 + (pixel & CHECKSUM_MASK) + (pixel >>> 24)) & CHECKSUM_MASK;
  }
  return checksum;
}

/** The map lasts from frame to frame, so its corner is only borrowed. */
function swapSamples(): void {
  const { map } = memory;
  const rowWords = samples.length / 2;
  for (let index = 0; index < samples.length; index++) {
    const word = index < rowWords ? index : MAP_SIDE * SAMPLE_WORDS + index - rowWords;
    const kept = map[word] ?? 0;
    map[word] = samples[index] ?? 0;
    samples[index] = kept;
  }
}
