import { fraction, seededChance } from '../../../../lib/chance.ts';
import { PICTURE_SIZE } from '../catalogue.ts';

/** Values from 0 to 1 over a picture. A field tiles, and is worked out when first asked for. */
export type Field = () => Float32Array;

const LAST = PICTURE_SIZE - 1;

export function sample(values: Float32Array, x: number, y: number): number {
  return values[(y & LAST) * PICTURE_SIZE + (x & LAST)] as number;
}

function field(fill: (values: Float32Array) => void): Field {
  let values: Float32Array | undefined;
  return () => {
    if (!values) {
      values = new Float32Array(PICTURE_SIZE ** 2);
      fill(values);
    }
    return values;
  };
}

/** Every pixel on its own, as in sand. */
export const GRIT = field((values) => {
  const chance = seededChance('grit');
  for (let index = 0; index < values.length; index++) values[index] = fraction(chance);
});

/** Adds the swings of grit that is stretched over cells of the given size. */
function addLayer(values: Float32Array, width: number, height: number, weight: number): void {
  const grit = GRIT();
  const columns = PICTURE_SIZE / width;
  const rows = PICTURE_SIZE / height;
  for (let y = 0; y < PICTURE_SIZE; y++) {
    const row = Math.floor(y / height);
    const down = y / height - row;
    let before = 0;
    for (let column = 0; column <= columns; column++) {
      const after =
        sample(grit, column % columns, row) * (1 - down) + sample(grit, column % columns, (row + 1) % rows) * down;
      for (let step = 0; column > 0 && step < width; step++) {
        const index = y * PICTURE_SIZE + (column - 1) * width + step;
        values[index] = (values[index] as number) + (before + ((after - before) * step) / width - 0.5) * weight;
      }
      before = after;
    }
  }
}

function layered(width: number, height: number): Field {
  return field((values) => {
    const grit = GRIT();
    for (let index = 0; index < values.length; index++) values[index] = 0.39 + (grit[index] as number) * 0.22;
    addLayer(values, width, height, 0.8);
    addLayer(values, width / 2, height / 2, 0.5);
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
export const STRIPES = field((values) => {
  for (let index = 0; index < values.length; index++) {
    values[index] = (index + Math.floor(index / PICTURE_SIZE)) % 8 < 4 ? 1 : 0;
  }
});
