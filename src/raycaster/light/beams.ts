// Adds one light to the map, or takes it out again. The sums are whole numbers, so that leaves no trace.
import { MAP_SIDE, memory, SAMPLES_PER_BLOCK } from '../memory.ts';
import { type Lamp, MAX_REACH } from '../scene.ts';
import { lesser } from '../whole.ts';

export const CLEAR = 128;
const CLEAR_BITS = 7;

/** For each sample, how much light passes through it, up to CLEAR. One that stops light is still lit itself. */
export const clearness = new Uint8Array(MAP_SIDE * MAP_SIDE);

/** A light shines into four quarters, each a bit: 1 north-west, 2 north-east, 4 south-west and 8 south-east. */
export const ALL_QUARTERS = 0b1111;
export const WESTERN = 0b0101;
export const NORTHERN = 0b0011;

const SPAN = MAX_REACH * SAMPLES_PER_BLOCK + 1;
const WHOLE = 256;
const MAX_STRENGTH = 2;
/** Keeps two channels, each a product of two bytes less its lowest seven bits. */
const TWO_CHANNELS = 0x01ff01ff;

/** The light that reaches each sample of the row in hand, and the light that leaves it, up to WHOLE. */
const reaching = new Int32Array(SPAN);
const leaving = new Int32Array(SPAN);

/** The light being drawn, in samples. `inside` is how many samples round it let light pass, whatever they hold. */
export const beam = { x: 0, y: 0, inside: 0, mapWidth: 0, mapHeight: 0, samplesDone: 0 };

/** Its pool, with the reach in samples and the strength from 0 to 1. */
const pool: Lamp = { colour: 0, strength: 0, reach: 0, upwards: 0 };

/** The row in hand: its first sample, the way to the next, and how far that first one is from the light. */
const run = { first: 0, step: 0, length: 0, across: 0, down: 0 };

/** `sign` is 1 to add and -1 to take out. */
export function shine(lamp: Lamp, quarters: number, sign: number): void {
  pool.colour = lamp.colour;
  pool.strength = Math.min(lamp.strength, MAX_STRENGTH) / MAX_STRENGTH;
  pool.upwards = lamp.upwards;
  pool.reach = Math.min(lamp.reach, MAX_REACH) * SAMPLES_PER_BLOCK;
  for (let quarter = 1; quarter <= ALL_QUARTERS; quarter *= 2) {
    if (quarters & quarter) sweep(quarter & WESTERN ? -1 : 1, quarter & NORTHERN ? -1 : 1, sign);
  }
}

/** Goes through a quarter row by row, outwards from the corner of samples that is nearest to the light. */
function sweep(stepX: number, stepY: number, sign: number): void {
  const firstX = (Math.round(beam.x) + (stepX >> 1)) | 0;
  const firstY = (Math.round(beam.y) + (stepY >> 1)) | 0;
  const columns = stepX > 0 ? beam.mapWidth - firstX : firstX + 1;
  const rows = stepY > 0 ? beam.mapHeight - firstY : firstY + 1;
  run.step = stepX;
  run.across = (firstX + 0.5 - beam.x) * stepX;
  run.down = (firstY + 0.5 - beam.y) * stepY;
  leaving[0] = WHOLE;
  for (let row = 0; row < rows && run.down < pool.reach; row++, run.down++) {
    run.first = (firstY + row * stepY + 1) * MAP_SIDE + firstX + 1;
    run.length = lesser(Math.sqrt(pool.reach * pool.reach - run.down * run.down) - run.across + 1, columns);
    beam.samplesDone += run.length;
    const goesOn = passRow(row);
    addRow(0, sign);
    addRow(1, sign);
    if (!goesOn) return;
  }
}

/**
 * What reaches a sample is a mix of what left the two that lie between it and the light. That takes no ray, softens a
 * shadow as it lengthens, and dims a wall that the light only grazes. Returns whether any light leaves the row.
 */
function passRow(row: number): boolean {
  const { step, length, down } = run;
  const { inside } = beam;
  let { across } = run;
  let sample = run.first;
  let left = leaving[0] as number;
  let aboveLeft = left;
  let anyLeaves = 0;
  for (let column = 0; column < length; column++, across++, sample = (sample + step) | 0) {
    const above = leaving[column] as number;
    let light = across > down ? left : above;
    if (aboveLeft !== light && row > 0) {
      const slant = (CLEAR * (across > down ? down / across : across / down)) | 0;
      light += Math.imul(aboveLeft - light, slant) >> CLEAR_BITS;
    }
    left = (row | column) < inside ? light : Math.imul(light, clearness[sample] as number) >> CLEAR_BITS;
    reaching[column] = light;
    leaving[column] = left;
    aboveLeft = above;
    anyLeaves |= left;
  }
  return anyLeaves !== 0;
}

/** `plane` is 0 for the floor and 1 for the ceiling. A pool is half a wide skirt and half a bright heart. */
function addRow(plane: number, sign: number): void {
  const { map } = memory;
  const { step, length } = run;
  const { colour } = pool;
  const share = plane === 0 ? 1 : pool.upwards;
  const strength = (pool.strength * share) / 2;
  const fading = 1 / (pool.reach * pool.reach * share);
  const nearest = 1 - run.down * run.down * fading;
  const redGreen = ((colour >> 16) & 0xff) | ((colour & 0xff00) << 8);
  let word = (run.first << 2) + 2 * plane;
  let { across } = run;
  for (let column = 0; column < length; column++, across++, word = (word + (step << 2)) | 0) {
    const near = nearest - across * across * fading;
    if (!(near > 0)) return;
    const skirt = near * near;
    const middle = skirt * skirt * skirt;
    const light = ((skirt + middle * middle) * strength * (reaching[column] as number)) | 0;
    map[word] = (map[word] as number) + Math.imul((Math.imul(light, redGreen) >> 7) & TWO_CHANNELS, sign);
    map[word + 1] = (map[word + 1] as number) + Math.imul(Math.imul(light, colour & 0xff) >> 7, sign);
  }
}
