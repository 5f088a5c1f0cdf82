import type { Picture } from '../../art/catalogue.ts';
import type { Block, Level, Place } from '../../level/format.ts';
import { isPlainWall } from '../edits/blocks.ts';
import { BURIED, SIDES, tilesOf } from './tiles.ts';

export const PATCH_PX = 256;

/** Paints as many blocks as fit into a square of pixels, from the one at `corner` on. */
export function paintPatch(pixels: Uint32Array, level: Level, corner: Place, tileSize: number): void {
  const span = PATCH_PX / tileSize;
  const stride = span + 2;
  const open = openCells(level, { x: corner.x - 1, y: corner.y - 1 }, stride);
  const kinds = new Map(
    Object.entries(level.legend).map(([symbol, block]) => [symbol, { block, tileFor: tilesOf(block, tileSize) }]),
  );
  pixels.fill(0);
  for (let y = 0; y < span; y++) {
    const row = level.rows[corner.y + y] ?? '';
    for (let x = 0; x < span; x++) {
      const kind = kinds.get(row.charAt(corner.x + x));
      if (!kind) break;
      const sides = sidesOf(kind.block, open, (y + 1) * stride + x + 1, stride);
      copyTile(kind.tileFor(sides), tileSize, pixels, (y * PATCH_PX + x) * tileSize);
    }
  }
}

/** A square of cells, row by row, with 1 for each floor or door. */
function openCells({ rows, legend }: Level, corner: Place, side: number): Uint8Array {
  const openSymbols = new Set(Object.keys(legend).filter((symbol) => legend[symbol]?.kind !== 'wall'));
  const open = new Uint8Array(side * side);
  for (let y = 0; y < side; y++) {
    const row = rows[corner.y + y] ?? '';
    for (let x = 0; x < side; x++) open[y * side + x] = Number(openSymbols.has(row.charAt(corner.x + x)));
  }
  return open;
}

function sidesOf(block: Block, open: Uint8Array, cell: number, stride: number): number {
  if (block.kind === 'door') return 0;
  const above = cell - stride;
  const below = cell + stride;
  const northWest = (open[above] ? SIDES.north : 0) | (open[cell - 1] ? SIDES.west : 0);
  // Light falls from the top left.
  if (block.kind === 'floor') return (SIDES.north | SIDES.west) ^ northWest;
  const sides = northWest | (open[cell + 1] ? SIDES.east : 0) | (open[below] ? SIDES.south : 0);
  const isSeen = sides || open[above - 1] || open[above + 1] || open[below - 1] || open[below + 1];
  return isSeen || !isPlainWall(block) ? sides : BURIED;
}

function copyTile(tile: Picture, size: number, pixels: Uint32Array, corner: number): void {
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) pixels[corner + y * PATCH_PX + x] = tile[y * size + x] as number;
  }
}
