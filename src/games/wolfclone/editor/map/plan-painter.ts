import type { Box, Grid, Point } from '../../../../lib/geometry.ts';
import type { Place } from '../../level/format.ts';

export const DARK = '#0d1015';

/** Draws marks on the plan. Places are in blocks, and the widths of lines in CSS pixels. */
export class PlanPainter {
  readonly context: CanvasRenderingContext2D;
  /** In the canvas's own pixels. */
  readonly grid: Grid;
  readonly pixelRatio: number;
  private readonly size: { width: number; height: number };

  constructor(context: CanvasRenderingContext2D, grid: Grid, pixelRatio: number) {
    this.context = context;
    this.grid = grid;
    this.pixelRatio = pixelRatio;
    this.size = { width: context.canvas.width, height: context.canvas.height };
  }

  /** The side of a block in CSS pixels. */
  get cell(): number {
    return this.grid.cell / this.pixelRatio;
  }

  middleOf({ x, y }: Place): Point {
    const { grid } = this;
    return { x: grid.x + (x + 0.5) * grid.cell, y: grid.y + (y + 0.5) * grid.cell };
  }

  sees(place: Place): boolean {
    const { x, y } = this.middleOf(place);
    const { cell } = this.grid;
    const { width, height } = this.size;
    return x > -cell && y > -cell && x < width + cell && y < height + cell;
  }

  figure(image: CanvasImageSource, place: Place, share = 1): void {
    const { x, y } = this.middleOf(place);
    const side = this.grid.cell * share;
    this.context.drawImage(image, x - side / 2, y - side / 2, side, side);
  }

  fill(box: Box, colour: string): void {
    this.context.fillStyle = colour;
    this.context.fillRect(...this.edgesOf(box));
  }

  /** Fades out from `alpha`, two hexadecimal digits, over `radius` blocks. `colour` is #rrggbb. */
  glow(place: Place, radius: number, colour: string, alpha: string): void {
    const { context } = this;
    const { x, y } = this.middleOf(place);
    const reach = radius * this.grid.cell;
    const gradient = context.createRadialGradient(x, y, 0, x, y, reach);
    gradient.addColorStop(0, colour + alpha);
    gradient.addColorStop(1, `${colour}00`);
    context.fillStyle = gradient;
    context.fillRect(x - reach, y - reach, 2 * reach, 2 * reach);
  }

  frame(box: Box, colour: string, width: number, dashes: number[] = []): void {
    const path = new Path2D();
    path.rect(...this.edgesOf(box));
    this.stroke(path, colour, width, dashes);
  }

  /** With a dark edge, so that it shows on any picture. */
  stroke(path: Path2D, colour: string, width: number, dashes: number[] = []): void {
    const { context, pixelRatio } = this;
    context.setLineDash(dashes.map((length) => length * pixelRatio));
    context.lineCap = 'round';
    context.lineJoin = 'round';
    context.strokeStyle = DARK;
    context.lineWidth = (width + 2) * pixelRatio;
    context.stroke(path);
    context.strokeStyle = colour;
    context.lineWidth = width * pixelRatio;
    context.stroke(path);
  }

  /** A short text on a plate, the same size at any zoom. */
  badge(text: string, place: Place, colour: string, height = 16): void {
    const { context, pixelRatio } = this;
    const { x, y } = this.middleOf(place);
    const high = height * pixelRatio;
    context.font = `700 ${high * 0.72}px system-ui, sans-serif`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    const wide = Math.max(high, context.measureText(text).width + high / 2);
    const plate = new Path2D();
    plate.roundRect(x - wide / 2, y - high / 2, wide, high, high / 2);
    this.stroke(plate, colour, 1);
    context.fillStyle = colour;
    context.fill(plate);
    context.fillStyle = DARK;
    context.fillText(text, x, y + high * 0.04);
  }

  private edgesOf({ x, y, width, height }: Box): [number, number, number, number] {
    const { grid } = this;
    return [grid.x + x * grid.cell, grid.y + y * grid.cell, width * grid.cell, height * grid.cell];
  }
}
