// What is read from rendered sound.
import { range } from '../../src/lib/numbers.ts';

export const SAMPLE_RATE = 48_000;
const MOMENT_SECONDS = 0.4;
const BEAT_SLICE_SECONDS = 0.025;

function decibels(power: number): number {
  return 10 * Math.log10(power);
}

function powerOf(samples: Float32Array): number {
  return samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
}

function powersOver(samples: Float32Array, seconds: number, stride = seconds): number[] {
  const length = Math.round(seconds * SAMPLE_RATE);
  const step = Math.round(stride * SAMPLE_RATE);
  const count = 1 + Math.floor((samples.length - length) / step);
  return range(count).map((index) => powerOf(samples.subarray(index * step, index * step + length)));
}

/** In dB below full scale, as are the two levels. */
export function peakOf(samples: Float32Array): number {
  return decibels(samples.reduce((most, sample) => Math.max(most, sample * sample), 0));
}

export function meanLevel(samples: Float32Array): number {
  return decibels(powerOf(samples));
}

/** The loudest 400 ms, which is how the ear judges a short sound. */
export function momentaryLevel(samples: Float32Array): number {
  return decibels(Math.max(...powersOver(samples, MOMENT_SECONDS, MOMENT_SECONDS / 8)));
}

/** How sharply the sound swells in each slice of time: its beat. */
function onsetsOf(samples: Float32Array): number[] {
  const levels = powersOver(samples, BEAT_SLICE_SECONDS).map(Math.sqrt);
  return levels.map((level, slice) => Math.max(0, level - (levels[slice - 1] ?? 0)));
}

function centred(values: number[]): number[] {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return values.map((value) => value - mean);
}

function dot(one: number[], other: number[]): number {
  return one.reduce((sum, value, index) => sum + value * other[index], 0);
}

/** The correlation of two sounds' onsets: 1 for the same beat, 0 for none in common. */
export function beatLikeness(one: Float32Array, other: Float32Array): number {
  const [first, second] = [one, other].map((samples) => centred(onsetsOf(samples)));
  return dot(first, second) / Math.sqrt(dot(first, first) * dot(second, second));
}
