import type { Grid } from '../../../../lib/geometry.ts';
import type { Level } from '../../level/format.ts';
import type { Desk } from '../desk.ts';
import { startsWires } from '../edits/wires.ts';
import { endOf, roomOf, sourceOf } from '../tools.ts';
import { forgetFigures } from './figures.ts';
import { Ground } from './ground.ts';
import {
  drawCursor,
  drawFaults,
  drawMessages,
  drawRoomSize,
  drawRounds,
  drawSights,
  drawSource,
  drawThings,
  drawWires,
} from './marks.ts';
import { DARK, Pen } from './pen.ts';

/** A level seen from above, on a canvas. Grids are in CSS pixels from the canvas's corner. */
export class Plan {
  private readonly context: CanvasRenderingContext2D;
  private readonly pixelRatio: number;
  private readonly ground = new Ground();

  constructor(canvas: HTMLCanvasElement, pixelRatio: number) {
    this.context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
    this.pixelRatio = pixelRatio;
  }

  forget(): void {
    this.ground.forget();
    forgetFigures();
  }

  drawBlocks(level: Level, grid: Grid): Pen {
    const { context, pixelRatio } = this;
    const fine = { ...grid, x: grid.x * pixelRatio, y: grid.y * pixelRatio, cell: grid.cell * pixelRatio };
    context.fillStyle = DARK;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    // Tiles are painted at about the size that they are shown, so smoothing them would only cost time.
    context.imageSmoothingEnabled = false;
    this.ground.draw(context, level, fine);
    context.imageSmoothingEnabled = true;
    return new Pen(context, fine, pixelRatio);
  }

  drawDesk(desk: Desk, grid: Grid, kids: boolean): void {
    const preview = desk.preview.value;
    const kit = desk.kit.value;
    const level = preview?.level ?? desk.level;
    const pen = this.drawBlocks(level, grid);
    drawRounds(pen, level);
    drawThings(pen, level, kids);
    drawWires(pen, level);
    drawMessages(pen, level);
    drawFaults(pen, desk.faults.value);

    const source = preview ? sourceOf(level, preview.stroke, kit) : kit.source;
    if (kit.tool === 'wire' && source && startsWires(level, source)) drawSource(pen, source);
    if (preview && kit.tool === 'room') drawRoomSize(pen, roomOf(level, preview.stroke));
    else if (preview) drawSights(pen, endOf(preview.stroke));
    if (desk.cursor.value) drawCursor(pen, desk.cursor.value);
  }
}
