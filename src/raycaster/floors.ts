// Floor and ceiling. A row of either is at one depth, so it has one light and one level of detail,
// and it crosses the tiles in a straight line at a steady rate.
import { sheetOf } from './atlas.ts';
import { ALMOST_NOTHING, COARSEST, detailLevel, eye, lightAt } from './eye.ts';
import { gapBottoms, gapTops, layerBottoms, layerTops } from './gaps.ts';
import { detailOf, type Material, materialOf } from './materials.ts';
import { MAX_SIDE, PICTURE_SIZE, type Picture, type Scene } from './scene.ts';
import { simd } from './simd/kernels.ts';
import { drawSky } from './sky.ts';
import { drawBySpans } from './spans.ts';
import { drawAcross, line } from './tile-row.ts';
import { wallBottoms, wallTops } from './walls.ts';

/** Where a texel is at least this many pixels wide, one read serves two pixels and still no texel is skipped. */
const PAIRED_TEXEL_WIDTH = 2;

const imageTops = new Int32Array(MAX_SIDE);
const imageBottoms = new Int32Array(MAX_SIDE);
const tiles: Material[] = [];

/** The floor or the ceiling, whichever is being drawn. */
const plane = { grid: new Uint8Array(0) as Uint8Array, width: 0, fromEye: 0, isTextured: false, skyTile: -1 };

export function drawFloors(scene: Scene, isTextured: boolean, hasLayers: boolean): void {
  if (tiles.length > scene.tiles.length) tiles.length = scene.tiles.length;
  for (let index = 0; index < scene.tiles.length; index++) {
    const picture = scene.tiles[index];
    if (picture) tiles[index] = materialOf(picture, false);
  }
  plane.width = scene.width;
  plane.isTextured = isTextured;
  plane.skyTile = scene.sky.length > 0 ? scene.tiles.indexOf(scene.sky[0] as Picture) : -1;

  plane.grid = scene.ceilings;
  line.isCeiling = true;
  plane.fromEye = 1 - eye.aboveFloor;
  drawBySpans(gapTops, wallTops, eye.columns, drawSpan);
  if (hasLayers) drawBySpans(imageTops, layerTops, eye.columns, drawSpan);

  plane.grid = scene.floors;
  line.isCeiling = false;
  plane.fromEye = eye.aboveFloor;
  drawBySpans(wallBottoms, gapBottoms, eye.columns, drawSpan);
  if (hasLayers) drawBySpans(layerBottoms, imageBottoms.fill(eye.rows, 0, eye.columns), eye.columns, drawSpan);
}

function aimLine(row: number): void {
  const nearness = 1 / (Math.abs(row + 0.5 - eye.horizon) || 0.5);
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
  line.isPaired =
    simd.isUsable && eye.filters && PICTURE_SIZE * blocksPerColumn * PAIRED_TEXEL_WIDTH <= 1 << line.level;
  line.light = lightAt(depth, 1);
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
    const to = Math.max(Math.ceil(crossing) | 0, from | 0);
    if (to > from) drawTile(tile, row, from, to);
    tile = nextTile;
    from = to;
  }
  drawTile(tile, row, from, right);
}

/** Rounding can put a span's end just off the grid, and a negative index would slow this read for good. */
function tileAt(x: number, y: number): number {
  return plane.grid[Math.max((y * plane.width + x) | 0, 0)] ?? 0;
}

function drawTile(tile: number, row: number, left: number, right: number): void {
  const material = tiles[tile] ?? tiles[0];
  if (tile === plane.skyTile) drawSky(row, left, right);
  else if (material) drawAcross(sheetOf(material, detailOf(line.level, line.level), line.light), left, right);
}
