// The sky is infinitely far away: what a pixel shows of it depends only on the way that the pixel looks.
import { OPAQUE } from './colours.ts';
import { eye } from './eye.ts';
import { materialOfFace } from './faces.ts';
import { faceIn, hitLook } from './hits.ts';
import { memory } from './memory.ts';
import { MAX_SIDE, PICTURE_SIZE, type Picture, SKY_HORIZON } from './scene.ts';
import { drawBySpans } from './spans.ts';
import { wallBottoms, wallTops } from './walls.ts';

const TURN = 2 * Math.PI;

/** For each column of the image, the column of the panorama that it shows. */
const bearings = new Int32Array(MAX_SIDE);
const skyBottoms = new Int32Array(MAX_SIDE);
let panorama: readonly Picture[] = [];

/** Draws the sky over the walls that stand for it, and makes ready to draw it in place of ceilings. */
export function drawSkyWalls(sky: readonly Picture[]): void {
  panorama = sky;
  const length = sky.length * PICTURE_SIZE;
  const ahead = Math.atan2(eye.forwardY, eye.forwardX) + TURN;
  for (let column = 0; column < eye.columns; column++) {
    const angle = ahead + Math.atan((column + 0.5 - eye.columns / 2) * eye.spread);
    bearings[column] = (((angle / TURN) * length) | 0) % length;
    const isSky = materialOfFace(faceIn(hitLook[column] ?? 0)).picture === sky[0];
    skyBottoms[column] = (isSky ? wallBottoms : wallTops)[column] ?? 0;
  }
  drawBySpans(wallTops, skyBottoms, eye.columns, drawSky);
}

export function drawSky(row: number, left: number, right: number): void {
  const { pixels } = memory;
  const down = ((row + 0.5 - eye.horizon) * eye.spread * panorama.length * PICTURE_SIZE) / TURN;
  const line = Math.min(Math.max((SKY_HORIZON + down) | 0, 0), PICTURE_SIZE - 1) * PICTURE_SIZE;
  const origin = row * eye.columns;
  for (let column = left; column < right; column++) {
    const bearing = bearings[column] ?? 0;
    const picture = panorama[(bearing / PICTURE_SIZE) | 0] as Picture;
    pixels[origin + column] = (picture[line + (bearing % PICTURE_SIZE)] ?? 0) | OPAQUE;
  }
}
