import { fraction, seededChance } from '../../../../engine/chance.ts';
import { mix } from '../../../../engine/numbers.ts';
import { PICTURE_SIZE } from '../catalogue.ts';

/** Values from 0 to 1 over a picture. A field tiles, and is worked out when first asked for. */
export type Field = () => Float32Array;

const LAST = PICTURE_SIZE - 1;

export function sample(values: Float32Array, x: number, y: number): number {
  return values[(y & LAST) * PICTURE_SIZE + (x & LAST)] as number;
}

function field(valueAt: (x: number, y: number) => number): Field {
  let values: Float32Array | undefined;
  return () => {
    values ??= new Float32Array(PICTURE_SIZE ** 2).map((_, index) =>
      valueAt(index & LAST, Math.floor(index / PICTURE_SIZE)),
    );
    return values;
  };
}

const gritChance = seededChance('grit');

/** Every pixel on its own, as in sand. */
export const GRIT = field(() => fraction(gritChance));

/** Grit stretched over cells of the given size. */
function stretched(x: number, y: number, width: number, height: number): number {
  const grit = GRIT();
  const left = Math.floor(x / width);
  const top = Math.floor(y / height);
  const right = (left + 1) % (PICTURE_SIZE / width);
  const bottom = (top + 1) % (PICTURE_SIZE / height);
  const across = x / width - left;
  const above = mix(sample(grit, left, top), sample(grit, right, top), across);
  const below = mix(sample(grit, left, bottom), sample(grit, right, bottom), across);
  return mix(above, below, y / height - top);
}

function layered(width: number, height: number): Field {
  return field((x, y) => {
    const coarse = stretched(x, y, width, height) - 0.5;
    const fine = stretched(x, y, width / 2, height / 2) - 0.5;
    return 0.5 + coarse * 0.8 + fine * 0.5 + (sample(GRIT(), x, y) - 0.5) * 0.22;
  });
}

/** Broad patches: damp, soot, moss. */
export const CLOUDS = layered(16, 16);
/** Small patches: stone, rust, chipped paint. */
export const BLOTCHES = layered(4, 4);
/** Upright streaks: drips, and the grain of a post. */
export const DRIPS = layered(2, 32);
/** Level streaks: brushed metal, and the grain of a plank. */
export const BRUSHED = layered(32, 2);
/** Slanting bars, for warnings. */
export const STRIPES = field((x, y) => ((x + y) % 8 < 4 ? 1 : 0));
