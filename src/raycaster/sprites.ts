// Where sprites and overlays go on the image, in what order, and what hides them.
import { eye, FULL_LIGHT, firstPixel, lightAt } from './eye.ts';
import { gapBottoms, gapTops } from './gaps.ts';
import { hitDepth, layersEnd, layersStart } from './hits.ts';
import { depthLimit, drawLayers } from './layers.ts';
import { standing } from './light/surfaces.ts';
import { type Billboard, MAX_SPRITES, type Overlay } from './scene.ts';
import { drawSquare, square, stretchSquare } from './squares.ts';

/** A sprite nearer than this would be a few huge texels across the view. */
export const NEAREST_SPRITE = 0.1;

/** What is in the hand can be made out however dark it is. */
export const LEAST_ON_OVERLAYS = 0.45;

/** The sprites in view, from far to near. */
const order = new Int32Array(MAX_SPRITES);
const depths = new Float64Array(MAX_SPRITES);

/** The rows in which a slice of a sprite can show through the layers in front of it. */
const gap = { top: 0, bottom: 0 };

/** Draws the sprites, each after the see-through layers that lie behind it. */
export function drawSprites(sprites: readonly Billboard[]): void {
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
    standing.x = eye.x;
    standing.y = eye.y;
    standing.least = LEAST_ON_OVERLAYS;
    stretchSquare(overlay.picture);
    drawSquare(0, eye.columns, 0, eye.rows);
  }
}

/** An insertion sort needs no memory and keeps ties in order, and few sprites are left once the hidden are dropped. */
function sortSpritesInView(sprites: readonly Billboard[]): number {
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
function project(sprite: Billboard): boolean {
  const east = sprite.x - eye.x;
  const south = sprite.y - eye.y;
  const depth = east * eye.forwardX + south * eye.forwardY;
  if (!(depth >= NEAREST_SPRITE)) return false;
  const right = south * eye.forwardX - east * eye.forwardY;
  const pixelsPerBlock = eye.focal / depth;
  square.depth = depth;
  square.size = sprite.size * pixelsPerBlock;
  square.left = eye.columns / 2 + right * pixelsPerBlock - square.size / 2;
  square.top = eye.horizon + (eye.aboveFloor - sprite.elevation) * pixelsPerBlock - square.size;
  return true;
}

/** Walls cut a sprite into upright slices, and the floor and ceiling cut off what pokes through them. */
function drawSprite(sprite: Billboard): void {
  square.light = sprite.glows ? FULL_LIGHT : lightAt(square.depth, 1);
  standing.x = sprite.x;
  standing.y = sprite.y;
  standing.least = sprite.glows ? 1 : 0;
  depthLimit.depth = square.depth;
  stretchSquare(sprite.picture);
  const pixelsPerBlock = eye.focal / square.depth;
  const top = firstPixel(eye.horizon - (1 - eye.aboveFloor) * pixelsPerBlock, eye.rows);
  const bottom = firstPixel(eye.horizon + eye.aboveFloor * pixelsPerBlock, eye.rows);
  const right = firstPixel(square.left + square.size, eye.columns);
  let from = skipHidden(firstPixel(square.left, eye.columns), right);
  while (from < right) {
    let to = from + 1;
    while (to < right && !isHidden(to)) to++;
    drawLayers(from, to);
    measureGap(from, to);
    drawSquare(from, to, Math.max(top, gap.top), Math.min(bottom, gap.bottom));
    from = skipHidden(to, right);
  }
}

/** After `drawLayers`, any layer still to be drawn is in front of the sprite. */
function measureGap(left: number, right: number): void {
  let top = eye.rows;
  let bottom = 0;
  for (let column = left; column < right; column++) {
    const isCovered = (layersEnd[column] ?? 0) > (layersStart[column] ?? 0);
    top = Math.min(top, isCovered ? (gapTops[column] ?? 0) : 0);
    bottom = Math.max(bottom, isCovered ? (gapBottoms[column] ?? 0) : eye.rows);
  }
  gap.top = top;
  gap.bottom = bottom;
}

function isHidden(column: number): boolean {
  return (hitDepth[column] ?? 0) <= square.depth;
}

function skipHidden(left: number, right: number): number {
  let column = left;
  while (column < right && isHidden(column)) column++;
  return column;
}
