// Floor and ceiling. A row of either is at one depth, so it has one light and one level of detail,
// and it crosses the tiles in a straight line at a steady pace.
import { sheetOf } from './atlas.ts';
import { COARSEST, clearness, detailLevel, eye, FULL_LIGHT } from './eye.ts';
import { detailOf, type Material, materialOf } from './materials.ts';
import { pixels, texels } from './memory.ts';
import { MAX_SIDE, PICTURE_SIZE, type Scene } from './scene.ts';
import { drawBySpans } from './spans.ts';
import { wallBottoms, wallTops } from './walls.ts';

/** A place on a tile is packed into one number, 16 bits for each axis, so that one addition moves it. */
const TILE = 2 ** 16;
/** So few bits drift, so the place is worked out afresh after this many pixels. */
const LONGEST_RUN = 128;
/** Stands in for a pace of 0, which spares a division its special case. */
const ALMOST_NOTHING = 1e-12;

const imageTops = new Int32Array(MAX_SIDE);
const imageBottoms = new Int32Array(MAX_SIDE);
const tiles: Material[] = [];

/** The floor or the ceiling, whichever is being drawn. */
const plane = { grid: new Uint8Array(0) as Uint8Array, width: 0, height: 0, fromEye: 0, isTextured: false };

/** The row being drawn: where column 0 is on the grid, and what each column adds. */
const line = { origin: 0, x: 0, y: 0, stepX: 0, stepY: 0, level: 0, light: 0 };

export function drawFloors(scene: Scene, isTextured: boolean): void {
  if (tiles.length > scene.tiles.length) tiles.length = scene.tiles.length;
  for (let index = 0; index < scene.tiles.length; index++) {
    const picture = scene.tiles[index];
    if (picture) tiles[index] = materialOf(picture, false);
  }
  imageBottoms.fill(eye.rows, 0, eye.columns);
  plane.width = scene.width;
  plane.height = scene.height;
  plane.isTextured = isTextured;

  plane.grid = scene.ceilings;
  plane.fromEye = 1 - eye.aboveFloor;
  drawBySpans(imageTops, wallTops, eye.columns, drawSpan);
  plane.grid = scene.floors;
  plane.fromEye = eye.aboveFloor;
  drawBySpans(wallBottoms, imageBottoms, eye.columns, drawSpan);
}

function aimLine(row: number): void {
  const nearness = 1 / Math.max(Math.abs(row + 0.5 - eye.rows / 2), 0.5);
  const blocksPerColumn = plane.fromEye * nearness;
  const depth = blocksPerColumn * eye.focal;
  const blocksPerRow = depth * nearness;
  const firstColumn = 0.5 - eye.columns / 2;
  line.origin = row * eye.columns;
  line.stepX = -eye.forwardY * blocksPerColumn || ALMOST_NOTHING;
  line.stepY = eye.forwardX * blocksPerColumn || ALMOST_NOTHING;
  line.x = eye.x + eye.forwardX * depth + line.stepX * firstColumn;
  line.y = eye.y + eye.forwardY * depth + line.stepY * firstColumn;
  line.level = plane.isTextured ? detailLevel(PICTURE_SIZE * Math.max(blocksPerColumn, blocksPerRow)) : COARSEST;
  line.light = (FULL_LIGHT * clearness(depth) + 0.5) | 0;
}

/** Follows the span from cell to cell, as a ray would, and draws each stretch of one tile in one go. */
function drawSpan(row: number, left: number, right: number): void {
  aimLine(row);
  const { stepX, stepY } = line;
  const columnsPerX = 1 / Math.abs(stepX);
  const columnsPerY = 1 / Math.abs(stepY);
  const startX = line.x + stepX * left;
  const startY = line.y + stepY * left;
  let x = startX | 0;
  let y = startY | 0;
  let nextX = left + (stepX > 0 ? x + 1 - startX : startX - x) * columnsPerX;
  let nextY = left + (stepY > 0 ? y + 1 - startY : startY - y) * columnsPerY;
  let tile = tileAt(x, y);
  let from = left;
  for (;;) {
    const crossesX = nextX < nextY;
    const crossing = crossesX ? nextX : nextY;
    if (!(crossing < right - 1)) break;
    if (crossesX) {
      x += stepX > 0 ? 1 : -1;
      nextX += columnsPerX;
    } else {
      y += stepY > 0 ? 1 : -1;
      nextY += columnsPerY;
    }
    const nextTile = tileAt(x, y);
    if (nextTile === tile) continue;
    const to = Math.max(Math.ceil(crossing) | 0, from);
    drawTile(tile, from, to);
    tile = nextTile;
    from = to;
  }
  drawTile(tile, from, right);
}

function tileAt(x: number, y: number): number {
  const cell = y * plane.width + x;
  return cell >= 0 && cell < plane.grid.length ? (plane.grid[cell] ?? 0) : 0;
}

function drawTile(tile: number, left: number, right: number): void {
  const material = tiles[tile] ?? tiles[0];
  if (!material) return;
  const { origin, level } = line;
  const sheet = sheetOf(material, detailOf(level, level), line.light);
  const step = ((Math.round(line.stepY * TILE) << 16) + Math.round(line.stepX * TILE)) | 0;
  const bits = COARSEST - level;
  if (bits === 0) {
    pixels.fill(texels[sheet] ?? 0, origin + left, origin + right);
    return;
  }
  // The mask keeps the top bits of each half. One multiplication then slides x's up against y's, to make the index.
  const mask = Math.imul((0xffff << (16 - bits)) & 0xffff, 0x10001);
  const gather = 1 + (1 << (16 - bits));
  const shift = 32 - 2 * bits;
  for (let from = left; from < right; from += LONGEST_RUN) {
    const end = origin + Math.min(from + LONGEST_RUN, right);
    let place = (((line.y + line.stepY * from) * TILE) << 16) | (((line.x + line.stepX * from) * TILE) & 0xffff);
    for (let pixel = origin + from; pixel < end; pixel++) {
      pixels[pixel] = texels[(sheet + (Math.imul(place & mask, gather) >>> shift)) | 0] ?? 0;
      place = (place + step) | 0;
    }
  }
}
