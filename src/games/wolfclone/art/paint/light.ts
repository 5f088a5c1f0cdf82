import { clamp, mix } from '../../../../engine/numbers.ts';
import type { Picture } from '../catalogue.ts';
import { HOLE, type Sheet, SOLID } from './sheet.ts';

// One warm lamp above, to the left and in front, and cool light from all round.
const LAMP = { x: -0.42, y: -0.6, z: 0.68 };
const LAMP_STRENGTH = 0.82;
const AMBIENT = 0.47;
const WARMTH = 0.07;
/** The facing at which the lamp is mirrored towards the eye. */
const GLINT = { x: -0.25, y: -0.4, z: 0.88 };
const GLINT_STRENGTH = 170;
/** A back light on the right-hand edge lifts a solid off a dark wall. */
const BACK_LIGHT = 46;

const SHADOW_REACH = 4;
const SHADOW_DARKNESS = 0.72;
const CREVICE_REACH = 2;
const CREVICE_DARKNESS = 0.11;
/** Beside a hole, relief falls away by this much. */
const EDGE_DROP = 1.5;
const OPAQUE = 0xff000000;

/** How far the pixel at `x`, `y` stands above a height. */
function above(sheet: Sheet, x: number, y: number, height: number): number {
  const index = sheet.indexOf(x, y);
  return sheet.kind[index] === HOLE ? -EDGE_DROP : (sheet.height[index] as number) - height;
}

/** Only a lower neighbour tilts a pixel, which keeps the lit edge of a step one pixel wide. */
function tilt(before: number, after: number): number {
  return clamp(Math.min(before, 0) - Math.min(after, 0), -2, 2) * 0.8;
}

/** The share of the lamp's light that gets past whatever stands between. */
function unshadowed(sheet: Sheet, x: number, y: number, height: number): number {
  let blocked = 0;
  for (let step = 1; step <= SHADOW_REACH; step++) {
    blocked = Math.max(blocked, above(sheet, x - ((step + 1) >> 1), y - step, height) - step * 1.1 + 0.4);
  }
  return 1 - Math.min(blocked, 1) * SHADOW_DARKNESS;
}

/** The share of the light from all round that reaches into a crevice. */
function openness(sheet: Sheet, x: number, y: number, height: number): number {
  const across = above(sheet, x - CREVICE_REACH, y, height) + above(sheet, x + CREVICE_REACH, y, height);
  const down = above(sheet, x, y - CREVICE_REACH, height) + above(sheet, x, y + CREVICE_REACH, height);
  return 1 - (clamp(across, 0, 4) + clamp(down, 0, 4)) * 0.5 * CREVICE_DARKNESS;
}

function channel(paint: number, brightness: number, shine: number, glow: number): number {
  return clamp(mix(paint * brightness + shine, paint, glow), 0, 255);
}

function litPixel(sheet: Sheet, x: number, y: number, index: number): number {
  const height = sheet.height[index] as number;
  const isSolid = sheet.kind[index] === SOLID;
  let facingX = sheet.facingX[index] as number;
  let facingY = sheet.facingY[index] as number;
  if (!isSolid) {
    facingX = tilt(above(sheet, x - 1, y, height), above(sheet, x + 1, y, height));
    facingY = tilt(above(sheet, x, y - 1, height), above(sheet, x, y + 1, height));
    const span = Math.sqrt(facingX * facingX + facingY * facingY + 1);
    facingX /= span;
    facingY /= span;
  }
  const facingZ = Math.sqrt(Math.max(0, 1 - facingX * facingX - facingY * facingY));

  const reached = unshadowed(sheet, x, y, height);
  const lamp = Math.max(0, facingX * LAMP.x + facingY * LAMP.y + facingZ * LAMP.z) * reached * LAMP_STRENGTH;
  const brightness = (AMBIENT + lamp) * openness(sheet, x, y, height);
  const warmth = (lamp - AMBIENT) * WARMTH * 2;
  const mirrored = Math.max(0, (facingX * GLINT.x + facingY * GLINT.y + facingZ * GLINT.z - 0.88) / 0.12);
  const glint = mirrored * mirrored * reached * (sheet.gloss[index] as number) * GLINT_STRENGTH;
  const back = isSolid ? Math.max(0, facingX * 2.5 - 1.5) * BACK_LIGHT : 0;

  const glow = sheet.glow[index] as number;
  const red = channel(sheet.red[index] as number, brightness + warmth, glint + back * 0.6, glow);
  const green = channel(sheet.green[index] as number, brightness, glint + back * 0.8, glow);
  const blue = channel(sheet.blue[index] as number, brightness - warmth, glint + back, glow);
  return OPAQUE | (blue << 16) | (green << 8) | red;
}

/** Lights a sheet: slopes, cast shadows, dark crevices, glints and whatever glows. */
export function light(sheet: Sheet): Picture {
  const picture = new Uint32Array(sheet.size * sheet.size);
  for (let y = 0; y < sheet.size; y++) {
    for (let x = 0; x < sheet.size; x++) {
      const index = y * sheet.size + x;
      if (sheet.kind[index] !== HOLE) picture[index] = litPixel(sheet, x, y, index);
    }
  }
  return picture;
}
