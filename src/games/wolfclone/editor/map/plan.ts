import type { Grid } from '../../../../lib/geometry.ts';
import { at } from '../../../../lib/numbers.ts';
import type { Level } from '../../level/format.ts';
import { boundsOf } from '../edits/area.ts';
import { boxBetween } from '../edits/places.ts';
import { startsWires } from '../edits/wires.ts';
import type { EditorSession } from '../session.ts';
import { endOf, roomOf, sourceOf } from '../tools.ts';
import { BlockLayer } from './block-layer.ts';
import { forgetFigures } from './figures.ts';
import {
  drawArea,
  drawCursor,
  drawFaults,
  drawLamplight,
  drawMessages,
  drawRoomSize,
  drawRounds,
  drawSights,
  drawSource,
  drawSources,
  drawThings,
  drawWires,
} from './marks.ts';
import { DARK, PlanPainter } from './plan-painter.ts';

/** The area as a stroke under way would leave it. */
function drawSelection(painter: PlanPainter, { selection, preview }: EditorSession): void {
  const stroke = preview.value?.stroke;
  const area = stroke ? selection.draggedBy(stroke) : selection.value;
  if (area) drawArea(painter, boundsOf(area));
  else if (stroke) drawRoomSize(painter, boxBetween(at(stroke, 0), endOf(stroke)));
}

/** A level seen from above, on a canvas. Grids are in CSS pixels from the canvas's corner. */
export class Plan {
  private readonly context: CanvasRenderingContext2D;
  private readonly pixelRatio: number;
  private readonly blockLayer = new BlockLayer();

  constructor(canvas: HTMLCanvasElement, pixelRatio: number) {
    this.context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
    this.pixelRatio = pixelRatio;
  }

  forget(): void {
    this.blockLayer.forget();
    forgetFigures();
  }

  drawBlocks(level: Level, grid: Grid): PlanPainter {
    const { context, pixelRatio } = this;
    const fine = { ...grid, x: grid.x * pixelRatio, y: grid.y * pixelRatio, cell: grid.cell * pixelRatio };
    context.fillStyle = DARK;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    // Tiles are painted at about the size that they are shown, so smoothing them would only cost time.
    context.imageSmoothingEnabled = false;
    this.blockLayer.draw(context, level, fine);
    context.imageSmoothingEnabled = true;
    return new PlanPainter(context, fine, pixelRatio);
  }

  drawSession(session: EditorSession, grid: Grid, kids: boolean): void {
    const preview = session.preview.value;
    const toolState = session.toolState.value;
    const level = preview?.level ?? session.level;
    const painter = this.drawBlocks(level, grid);
    drawLamplight(painter, level);
    drawRounds(painter, level);
    drawThings(painter, level, kids);
    drawWires(painter, level);
    drawSources(painter, level);
    drawMessages(painter, level);
    drawFaults(painter, session.faults.value);

    const source = preview ? sourceOf(level, preview.stroke, toolState) : toolState.source;
    if (toolState.tool === 'wire' && source && startsWires(level, source)) drawSource(painter, source);
    if (toolState.tool === 'area') drawSelection(painter, session);
    else if (preview && toolState.tool === 'room') drawRoomSize(painter, roomOf(level, preview.stroke));
    else if (preview) drawSights(painter, endOf(preview.stroke));
    if (session.cursor.value) drawCursor(painter, session.cursor.value);
  }
}
