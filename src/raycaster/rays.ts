// Walks one ray through the grid for each column, and notes what it meets.
import { ALMOST_NOTHING, detailLevel, eye, lightAt, NEAREST_WALL } from './eye.ts';
import { EDGE, HAS_HOLES, HAS_JAMB, has, IS_PANE, JAMB, materialOfFace } from './faces.ts';
import { CROSSES_X, FIRST_LAYER, hitDepth, hitLook, layersEnd, layersStart, MOST_LAYERS, packLook } from './hits.ts';
import { DOOR_STAGES, EAST, EMPTY, PICTURE_SIZE, type Scene, SOUTH, WEST } from './scene.ts';
import { greater, lesser } from './whole.ts';

/** Faces that look north or south get this share of the light, so that corners show. */
export const SIDE_LIGHT = 0.8125;
/** Walls are halved in width a little early: they slide past sideways, where skipped texels show most. */
export const SLANT_CAUTION = 1.5;

/** The ray being cast. Its direction is one block long in depth. */
const ray = { x: 0, y: 0, depthPerX: 0, depthPerY: 0 };

/** Where the ray has just met a face. `along` is how far east or south of the block's corner that is. */
const contact = { depth: 0, along: 0, crossesX: false };

/** Returns whether any ray met a see-through layer. */
export function castRays(scene: Scene): boolean {
  let layers = FIRST_LAYER;
  for (let column = 0; column < eye.columns; column++) {
    const right = (column + 0.5 - eye.columns * 0.5) * eye.spread;
    ray.x = eye.forwardX - eye.forwardY * right || ALMOST_NOTHING;
    ray.y = eye.forwardY + eye.forwardX * right || ALMOST_NOTHING;
    ray.depthPerX = 1 / Math.abs(ray.x);
    ray.depthPerY = 1 / Math.abs(ray.y);
    layersStart[column] = layers;
    layersEnd[column] = layers;
    castRay(scene, column);
    layers = layersEnd[column] ?? 0;
  }
  return layers > FIRST_LAYER;
}

function castRay(scene: Scene, column: number): void {
  const { cells, width, height } = scene;
  const { depthPerX, depthPerY } = ray;
  const stepX = ray.x > 0 ? 1 : -1;
  const stepY = ray.y > 0 ? 1 : -1;
  let x = eye.x | 0;
  let y = eye.y | 0;
  let nextX = (stepX > 0 ? x + 1 - eye.x : eye.x - x) * depthPerX;
  let nextY = (stepY > 0 ? y + 1 - eye.y : eye.y - y) * depthPerY;
  let kind = cells[y * width + x] ?? EMPTY;
  if (kind !== EMPTY && meetsPart(scene, x, y, kind) && stopsAt(column, kind, kind)) return;

  // One side at a time, even through an exact corner, so that no ray slips between two blocks that touch there.
  for (;;) {
    const crossesX = nextX < nextY;
    const depth = crossesX ? nextX : nextY;
    if (crossesX) {
      x += stepX;
      nextX += depthPerX;
    } else {
      y += stepY;
      nextY += depthPerY;
    }
    if (x >>> 0 >= width >>> 0 || y >>> 0 >= height >>> 0) {
      hitDepth[column] = Math.max(depth, NEAREST_WALL);
      hitLook[column] = packLook(EDGE, 0, 0, 0);
      return;
    }
    const kindBefore = kind;
    kind = cells[y * width + x] ?? EMPTY;
    if (kind === EMPTY) continue;
    contact.depth = depth;
    contact.crossesX = crossesX;
    if (stopsInCell(scene, column, x, y, kind, kindBefore)) return;
  }
}

function stopsInCell(scene: Scene, column: number, x: number, y: number, kind: number, kindBefore: number): boolean {
  const isWhole = !has(kind, IS_PANE) && scene.stages[y * scene.width + x] === 0;
  if (!isWhole) return meetsPart(scene, x, y, kind) && stopsAt(column, kind, kind);
  contact.along = contact.crossesX ? eye.y + contact.depth * ray.y - y : eye.x + contact.depth * ray.x - x;
  const showsJamb = has(kindBefore, HAS_JAMB) && !has(kind, HAS_HOLES);
  return stopsAt(column, kind, showsJamb ? JAMB + kindBefore : kind);
}

/** Tests the ray against a block that does not fill its cell: a box cut off at the cell's edge, and flat if a pane. */
function meetsPart(scene: Scene, x: number, y: number, kind: number): boolean {
  const cell = y * scene.width + x;
  const stage = scene.stages[cell] ?? 0;
  if (stage >= DOOR_STAGES) return false;
  const way = scene.ways[cell];
  const slidesInX = way === EAST || way === WEST;
  const slid = (way === EAST || way === SOUTH ? stage : 0 - stage) / DOOR_STAGES;
  const inset = has(kind, IS_PANE) ? 0.5 : 0;

  // "Length" is along the way of sliding and "breadth" across it, both from the cell's corner.
  const eyeLength = slidesInX ? eye.x - x : eye.y - y;
  const eyeBreadth = slidesInX ? eye.y - y : eye.x - x;
  const rayLength = slidesInX ? ray.x : ray.y;
  const rayBreadth = slidesInX ? ray.y : ray.x;
  const start = Math.max(slid, 0);
  const end = Math.min(1 + slid, 1);

  const sideDepth = ((rayBreadth > 0 ? inset : 1 - inset) - eyeBreadth) / rayBreadth;
  const length = eyeLength + sideDepth * rayLength;
  if (sideDepth >= 0 && length >= start && length <= end) {
    contact.depth = sideDepth;
    contact.along = length - slid;
    contact.crossesX = !slidesInX;
    return true;
  }
  if (inset > 0) return false;
  contact.depth = ((rayLength > 0 ? start : end) - eyeLength) / rayLength;
  contact.along = eyeBreadth + contact.depth * rayBreadth;
  contact.crossesX = slidesInX;
  return contact.depth >= 0 && contact.along >= 0 && contact.along <= 1;
}

/** Notes the contact: as the column's wall, or as one more layer if the ray can see through it. */
function stopsAt(column: number, kind: number, face: number): boolean {
  const { crossesX } = contact;
  const depth = Math.max(contact.depth, NEAREST_WALL);
  const fromCorner = lesser(greater(contact.along * PICTURE_SIZE, 0), PICTURE_SIZE - 1);
  const readsForwards = crossesX ? ray.x > 0 : ray.y < 0;
  const across = readsForwards ? fromCorner : PICTURE_SIZE - 1 - fromCorner;
  const slant = crossesX ? ray.depthPerX : ray.depthPerY;
  const level = detailLevel(PICTURE_SIZE * SLANT_CAUTION * slant * depth * eye.spread);
  const light = lightAt(depth, crossesX ? 1 : SIDE_LIGHT);

  const layer = layersEnd[column] ?? 0;
  const layersInFront = layer - (layersStart[column] ?? 0);
  // A window's frame hides as much as a wall does. Bars behind another layer are too thin to be worth it:
  // they would only cut the floor and the sprites into slivers.
  const stops =
    !has(kind, HAS_HOLES) || (layersInFront === 0 && level < (materialOfFace(face).solidLevels[across] ?? 0));
  if (!stops && layersInFront >= MOST_LAYERS) return false;
  const hit = stops ? column : layer;
  hitDepth[hit] = depth;
  hitLook[hit] = packLook(face, level, across >> level, light) | (crossesX ? CROSSES_X : 0);
  if (!stops) layersEnd[column] = layer + 1;
  return stops;
}
