import { GLOW_STEPS } from '../../../../raycaster/scene.ts';
import { GUN_SIZE, type Picture } from '../catalogue.ts';
import { unit } from './shapes.ts';
import { HOLE, RELIEF, type Sheet, SOLID } from './sheet.ts';

// One warm lamp above, to the left and in front, and cool light from all round.
const LAMP = { x: -0.42, y: -0.6, z: 0.68 };
const LAMP_STRENGTH = 0.82;
const AMBIENT = 0.47;
const WARMTH = 0.14;
/** The facing at which the lamp is mirrored towards the eye. */
const GLINT = { x: -0.25, y: -0.4, z: 0.88 };
const GLINT_WIDTH = 0.12;
const GLINT_STRENGTH = 170;
/** A back light on the right-hand edge lifts a solid off a dark wall. */
const BACK_LIGHT = 30;

const SHADOW_REACH = 4;
/** How far a shadow falls for each pixel that it runs. */
const SHADOW_FALL = 1.1;
const SHADOW_DARKNESS = 0.72;
const CREVICE_DEPTH = 4;
const CREVICE_DARKNESS = 0.22;
const OUTLINE_BRIGHTNESS = 0.62;
const STEEPEST = 1.6;
const ABYSS = -1000;
const OPAQUE = 0xff;

/** The sheet's heights with a margin all round, so that a pixel's neighbours need no checks. */
const STRIDE = GUN_SIZE + 2 * SHADOW_REACH;
const terrain = new Float32Array(STRIDE * STRIDE);
// The light on each pixel of the row in hand.
const unshadowed = new Float32Array(GUN_SIZE);
const openness = new Float32Array(GUN_SIZE);

function terrainRow(y: number): number {
  return (y + SHADOW_REACH) * STRIDE + SHADOW_REACH;
}

function surveyRow({ size, kind, height }: Sheet, row: number, start: number, margin: number): void {
  for (let x = -margin; x < size + margin; x++) {
    const index = row + (x & (size - 1));
    if (kind[index] !== HOLE) terrain[start + x] = height[index] as number;
  }
}

function survey(sheet: Sheet): void {
  const { size, tiles } = sheet;
  terrain.fill(ABYSS, 0, terrainRow(size + SHADOW_REACH));
  const margin = tiles ? SHADOW_REACH : 0;
  for (let y = -margin; y < size + margin; y++) {
    surveyRow(sheet, sheet.indexOf(0, y), terrainRow(y), margin);
  }
}

/** Only a lower neighbour tilts a pixel, which keeps the lit edge of a step one pixel wide. */
function tiltRow({ size, kind, facingX, facingY }: Sheet, y: number): void {
  const start = terrainRow(y);
  for (let x = 0; x < size; x++) {
    const index = y * size + x;
    if (kind[index] !== RELIEF) continue;
    const here = start + x;
    const height = terrain[here] as number;
    const toLeft = unit((height - (terrain[here - 1] as number)) / 2);
    const toRight = unit((height - (terrain[here + 1] as number)) / 2);
    const upwards = unit((height - (terrain[here - STRIDE] as number)) / 2);
    const downwards = unit((height - (terrain[here + STRIDE] as number)) / 2);
    const across = (toRight - toLeft) * STEEPEST;
    const down = (downwards - upwards) * STEEPEST;
    const scale = 1 / Math.sqrt(across * across + down * down + 1);
    facingX[index] = across * scale;
    facingY[index] = down * scale;
  }
}

/** Finds how much of the lamp, and of the light from all round, gets past each pixel's neighbours. */
function shadeRow({ size }: Sheet, y: number): void {
  const start = terrainRow(y);
  for (let x = 0; x < size; x++) {
    const here = start + x;
    const height = terrain[here] as number;
    if (height === ABYSS) continue;
    let shadowTop = ABYSS;
    for (let step = 1; step <= SHADOW_REACH; step++) {
      const top = (terrain[here - step * STRIDE - ((step + 1) >> 1)] as number) - step * SHADOW_FALL;
      if (top > shadowTop) shadowTop = top;
    }
    unshadowed[x] = 1 - unit(shadowTop - height + 0.4) * SHADOW_DARKNESS;

    const across = (terrain[here - 2] as number) + (terrain[here + 2] as number) - 2 * height;
    const down = (terrain[here - 2 * STRIDE] as number) + (terrain[here + 2 * STRIDE] as number) - 2 * height;
    openness[x] = 1 - (unit(across / CREVICE_DEPTH) + unit(down / CREVICE_DEPTH)) * CREVICE_DARKNESS;
  }
}

/** Darkens the outline of a solid, so that it stands out from a wall of its own colour. */
function outlineRow({ size, kind }: Sheet, y: number): void {
  const start = terrainRow(y);
  for (let x = 0; x < size; x++) {
    if (kind[y * size + x] !== SOLID) continue;
    const here = start + x;
    const isEdge = terrain[here - 1] === ABYSS || terrain[here + 1] === ABYSS || terrain[here + STRIDE] === ABYSS;
    if (isEdge) openness[x] = OUTLINE_BRIGHTNESS;
  }
}

function lightRow(sheet: Sheet, y: number, bytes: Uint8ClampedArray): void {
  const { size, kind, red, green, blue, gloss, glow, facingX, facingY } = sheet;
  for (let x = 0; x < size; x++) {
    const index = y * size + x;
    if (kind[index] === HOLE) continue;
    const across = facingX[index] as number;
    const down = facingY[index] as number;
    const out = Math.sqrt(Math.abs(1 - across * across - down * down));
    const reached = unshadowed[x] as number;
    const own = glow[index] as number;
    const lent = 1 - own;

    const lamp = unit(across * LAMP.x + down * LAMP.y + out * LAMP.z) * reached * LAMP_STRENGTH;
    const brightness = (AMBIENT + lamp) * (openness[x] as number) * lent + own;
    const warmth = (lamp - AMBIENT) * WARMTH * lent;
    const mirrored = unit(1 - (1 - across * GLINT.x - down * GLINT.y - out * GLINT.z) / GLINT_WIDTH);
    const glint = mirrored * mirrored * reached * (gloss[index] as number) * GLINT_STRENGTH * lent;
    const back = kind[index] === SOLID ? unit(across * 2.5 - 1.5) * BACK_LIGHT * lent : 0;

    bytes[index * 4] = (red[index] as number) * (brightness + warmth) + glint + back * 0.6;
    bytes[index * 4 + 1] = (green[index] as number) * brightness + glint + back * 0.8;
    bytes[index * 4 + 2] = (blue[index] as number) * (brightness - warmth) + glint + back;
    bytes[index * 4 + 3] = OPAQUE - own * GLOW_STEPS;
  }
}

/** Lights a sheet: slopes, cast shadows, dark crevices, glints and whatever glows. */
export function light(sheet: Sheet): Picture {
  const picture = new Uint32Array(sheet.size * sheet.size);
  const bytes = new Uint8ClampedArray(picture.buffer);
  survey(sheet);
  for (let y = 0; y < sheet.size; y++) {
    tiltRow(sheet, y);
    shadeRow(sheet, y);
    if (!sheet.tiles) outlineRow(sheet, y);
    lightRow(sheet, y, bytes);
  }
  return picture;
}
