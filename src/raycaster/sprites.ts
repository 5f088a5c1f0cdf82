// Sprites and overlays: squares that face the camera, drawn row by row.
import { sheetOf } from './atlas.ts';
import { clearness, detailLevel, eye, FULL_LIGHT, firstPixel } from './eye.ts';
import { hitDepth } from './hits.ts';
import { curtain, drawLayers } from './layers.ts';
import { detailOf, materialOf, reductionOf } from './materials.ts';
import { MAX_SPRITES, type Overlay, PICTURE_SIZE, type Picture, type Sprite } from './scene.ts';
import { drawSolidRuns, ONE_TEXEL, strip } from './strip.ts';

/** A sprite nearer than this would be a few huge texels across the view. */
export const NEAREST_SPRITE = 0.1;

/** The sprites in view, from far to near. */
const order = new Int32Array(MAX_SPRITES);
const depths = new Float64Array(MAX_SPRITES);

/** The square about to be drawn, in pixels. */
const square = { left: 0, top: 0, size: 0, depth: 0, light: 0 };

/** Draws the sprites, each after the see-through layers that lie behind it. */
export function drawSprites(sprites: readonly Sprite[]): void {
  const count = sortSpritesInView(sprites);
  for (let rank = 0; rank < count; rank++) {
    const sprite = sprites[order[rank] ?? 0];
    if (sprite && project(sprite)) drawSprite(sprite);
  }
}

export function drawOverlays(overlays: readonly Overlay[]): void {
  for (let index = 0; index < overlays.length; index++) {
    const overlay = overlays[index];
    if (!overlay) continue;
    square.size = overlay.size * eye.rows;
    square.left = (eye.columns - square.size) / 2 + overlay.right * eye.rows;
    square.top = (1 + overlay.down) * eye.rows - square.size;
    square.light = FULL_LIGHT;
    drawSquare(
      overlay.picture,
      firstPixel(square.left, eye.columns),
      firstPixel(square.left + square.size, eye.columns),
    );
  }
}

/** An insertion sort needs no memory and keeps ties in order, and few sprites are left once the hidden are dropped. */
function sortSpritesInView(sprites: readonly Sprite[]): number {
  let count = 0;
  for (let index = 0; index < sprites.length && count < MAX_SPRITES; index++) {
    const sprite = sprites[index];
    if (!sprite || !project(sprite)) continue;
    const right = firstPixel(square.left + square.size, eye.columns);
    if (skipHidden(firstPixel(square.left, eye.columns), right) >= right) continue;
    let rank = count++;
    for (; rank > 0 && (depths[rank - 1] ?? 0) < square.depth; rank--) {
      depths[rank] = depths[rank - 1] ?? 0;
      order[rank] = order[rank - 1] ?? 0;
    }
    depths[rank] = square.depth;
    order[rank] = index;
  }
  return count;
}

/** Makes the square the sprite's, unless it is behind the camera. */
function project(sprite: Sprite): boolean {
  const east = sprite.x - eye.x;
  const south = sprite.y - eye.y;
  const depth = east * eye.forwardX + south * eye.forwardY;
  if (!(depth >= NEAREST_SPRITE)) return false;
  const right = south * eye.forwardX - east * eye.forwardY;
  const pixelsPerBlock = eye.focal / depth;
  square.depth = depth;
  square.size = sprite.size * pixelsPerBlock;
  square.left = eye.columns / 2 + right * pixelsPerBlock - square.size / 2;
  square.top = eye.rows / 2 + (eye.aboveFloor - sprite.elevation) * pixelsPerBlock - square.size;
  return true;
}

/** Walls cut a sprite into upright slices. */
function drawSprite(sprite: Sprite): void {
  square.light = sprite.glows ? FULL_LIGHT : (FULL_LIGHT * clearness(square.depth) + 0.5) | 0;
  curtain.depth = square.depth;
  const right = firstPixel(square.left + square.size, eye.columns);
  let from = skipHidden(firstPixel(square.left, eye.columns), right);
  while (from < right) {
    let to = from + 1;
    while (to < right && !isHidden(to)) to++;
    drawLayers(from, to);
    drawSquare(sprite.picture, from, to);
    from = skipHidden(to, right);
  }
}

function isHidden(column: number): boolean {
  return (hitDepth[column] ?? 0) <= square.depth;
}

function skipHidden(left: number, right: number): number {
  let column = left;
  while (column < right && isHidden(column)) column++;
  return column;
}

function drawSquare(picture: Picture, left: number, right: number): void {
  const material = materialOf(picture, false);
  const level = detailLevel(PICTURE_SIZE / square.size);
  const detail = detailOf(level, level);
  const length = PICTURE_SIZE >> level;
  const sheet = sheetOf(material, detail, square.light);
  const { runs } = reductionOf(material, detail);
  const step = (length * ONE_TEXEL - 1) / Math.max(square.size, 1);
  strip.first = left;
  strip.end = right;
  strip.place = ((left + 0.5 - square.left) * step) | 0;
  strip.step = Math.max(step | 0, 1);
  const bottom = firstPixel(square.top + square.size, eye.rows);
  for (let row = firstPixel(square.top, eye.rows); row < bottom; row++) {
    strip.line = (((row + 0.5 - square.top) * step) / ONE_TEXEL) | 0;
    strip.source = sheet + strip.line * length;
    drawSolidRuns(runs, row * eye.columns, 1);
  }
}
