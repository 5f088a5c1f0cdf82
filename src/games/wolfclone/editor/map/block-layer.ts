// Draws a level's blocks. They are kept as square patches of pixels, and only a patch whose blocks changed is painted
// again, so a frame costs about the same on any level and at any zoom.
import type { Grid } from '../../../../lib/geometry.ts';
import { clamp } from '../../../../lib/numbers.ts';
import { PICTURE_SIZE } from '../../art/catalogue.ts';
import type { Block, Level } from '../../level/format.ts';
import { isSameBlock } from '../edits/legend.ts';
import { PATCH_PX, paintPatch } from './patch.ts';

const SMALLEST_TILE_PX = 4;
/** A tile may be stretched this far before the next size up is used. */
const STRETCH = 1.5;

interface Patch {
  context: OffscreenCanvasRenderingContext2D;
  /** Its rows, with the blocks round them, as last painted. */
  symbols: string;
  /** The rows that `symbols` was last held against. */
  rows: readonly string[];
}

export class BlockLayer {
  private patches = new Map<string, Patch>();
  private legend: Level['legend'] = {};
  private readonly image = new ImageData(PATCH_PX, PATCH_PX);

  /** The grid is in the canvas's own pixels. */
  draw(context: CanvasRenderingContext2D, level: Level, grid: Grid): void {
    this.followLegend(level.legend);
    const tileSize = clamp(2 ** Math.ceil(Math.log2(grid.cell / STRETCH)), SMALLEST_TILE_PX, PICTURE_SIZE);
    const span = PATCH_PX / tileSize;
    const side = span * grid.cell;
    const shown = new Map<string, Patch>();
    for (const row of patchesInView(grid.y, side, grid.rows / span, context.canvas.height)) {
      for (const column of patchesInView(grid.x, side, grid.columns / span, context.canvas.width)) {
        const name = `${tileSize}/${column}/${row}`;
        const patch = this.patches.get(name) ?? newPatch();
        this.refresh(patch, level, column * span, row * span, tileSize);
        shown.set(name, patch);
        // Whole pixels, or seams would show between patches.
        const left = Math.round(grid.x + column * side);
        const top = Math.round(grid.y + row * side);
        const right = Math.round(grid.x + (column + 1) * side);
        const bottom = Math.round(grid.y + (row + 1) * side);
        context.drawImage(patch.context.canvas, left, top, right - left, bottom - top);
      }
    }
    this.patches = shown;
  }

  /** A phone may discard what canvases hold while the page is hidden. */
  forget(): void {
    this.patches.clear();
  }

  private followLegend(legend: Level['legend']): void {
    const hasNewMeaning = ([symbol, block]: [string, Block]): boolean =>
      !isSameBlock(block, this.legend[symbol] ?? block);
    if (legend !== this.legend && Object.entries(legend).some(hasNewMeaning)) this.forget();
    this.legend = legend;
  }

  private refresh(patch: Patch, level: Level, left: number, top: number, tileSize: number): void {
    if (patch.rows === level.rows) return;
    const span = PATCH_PX / tileSize;
    const symbols = level.rows
      .slice(Math.max(0, top - 1), top + span + 1)
      .map((row) => row.slice(Math.max(0, left - 1), left + span + 1))
      .join('\n');
    patch.rows = level.rows;
    if (symbols === patch.symbols) return;
    patch.symbols = symbols;
    paintPatch(new Uint32Array(this.image.data.buffer), level, { x: left, y: top }, tileSize);
    patch.context.putImageData(this.image, 0, 0);
  }
}

function newPatch(): Patch {
  const context = new OffscreenCanvas(PATCH_PX, PATCH_PX).getContext('2d') as OffscreenCanvasRenderingContext2D;
  return { context, symbols: '', rows: [] };
}

/** Along one axis, where the level starts at `start` and is `count` patches long. */
function patchesInView(start: number, side: number, count: number, viewLength: number): number[] {
  const first = Math.max(0, Math.floor(-start / side));
  const end = Math.ceil(Math.min(count, (viewLength - start) / side));
  return Array.from({ length: end - first }, (_, index) => first + index);
}
