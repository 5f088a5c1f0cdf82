// Walks one ray through the grid for each column, and notes what it meets.
import { clearness, detailLevel, eye, FULL_LIGHT, NEAREST_WALL } from './eye.ts';
import {
  EDGE,
  FIRST_LAYER,
  HAS_HOLES,
  HAS_JAMB,
  hitColumn,
  hitDepth,
  hitFace,
  hitLevel,
  hitLight,
  IS_PANE,
  JAMB,
  layersEnd,
  layersStart,
  MOST_LAYERS,
  traits,
} from './hits.ts';
import { DOOR_STAGES, EAST, EMPTY, PICTURE_SIZE, type Scene, SOUTH, WEST } from './scene.ts';

/** Faces that look north or south get this share of the light, so that corners show. */
export const SIDE_LIGHT = 0.8125;
/** Walls are halved in width a little early: they slide past sideways, where skipped texels show most. */
export const SLANT_CAUTION = 1.5;
/** Stands in for 0 in a ray along an axis, which spares every division a special case. */
const ALMOST_NOTHING = 1e-12;

/** The ray being cast. Its direction is one block long in depth. */
const ray = { x: 0, y: 0, depthPerX: 0, depthPerY: 0 };

/** Where the ray has just met a face. `along` is how far east or south of the block's corner that is. */
const contact = { depth: 0, along: 0, crossesX: false };

export function castRays(scene: Scene): void {
  let layers = FIRST_LAYER;
  for (let column = 0; column < eye.columns; column++) {
    const right = (column + 0.5 - eye.columns / 2) / eye.focal;
    ray.x = eye.forwardX - eye.forwardY * right || ALMOST_NOTHING;
    ray.y = eye.forwardY + eye.forwardX * right || ALMOST_NOTHING;
    ray.depthPerX = 1 / Math.abs(ray.x);
    ray.depthPerY = 1 / Math.abs(ray.y);
    layersStart[column] = layers;
    layersEnd[column] = layers;
    castRay(scene, column);
    layers = layersEnd[column] ?? 0;
  }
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
      contact.depth = depth;
      stopAtEdge(column);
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
  const slid = (way === EAST || way === SOUTH ? stage : -stage) / DOOR_STAGES;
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
  if (!has(kind, HAS_HOLES)) {
    noteHit(column, face);
    return true;
  }
  const layer = layersEnd[column] ?? 0;
  if (layer - (layersStart[column] ?? 0) < MOST_LAYERS) {
    noteHit(layer, face);
    layersEnd[column] = layer + 1;
  }
  return false;
}

function noteHit(hit: number, face: number): void {
  const { crossesX } = contact;
  const depth = Math.max(contact.depth, NEAREST_WALL);
  const column = Math.min(Math.max((contact.along * PICTURE_SIZE) | 0, 0), PICTURE_SIZE - 1);
  const readsForwards = crossesX ? ray.x > 0 : ray.y < 0;
  const slant = crossesX ? ray.depthPerX : ray.depthPerY;
  hitDepth[hit] = depth;
  hitFace[hit] = face;
  hitColumn[hit] = readsForwards ? column : PICTURE_SIZE - 1 - column;
  hitLevel[hit] = detailLevel((PICTURE_SIZE * SLANT_CAUTION * slant * depth) / eye.focal);
  hitLight[hit] = FULL_LIGHT * clearness(depth) * (crossesX ? 1 : SIDE_LIGHT) + 0.5;
}

function stopAtEdge(column: number): void {
  hitDepth[column] = Math.max(contact.depth, NEAREST_WALL);
  hitFace[column] = EDGE;
  hitColumn[column] = 0;
  hitLevel[column] = 0;
  hitLight[column] = 0;
}

function has(kind: number, trait: number): boolean {
  return ((traits[kind] ?? 0) & trait) !== 0;
}
