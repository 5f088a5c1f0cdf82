// The strokes that every game's art is made of.
import type { Point } from '../lib/geometry.ts';
import { TURN } from '../lib/numbers.ts';
import type { Brush, Sprite } from './sprites.ts';

export const ORIGIN: Point = { x: 0, y: 0 };

export type Paint = string | CanvasGradient;

export function circle(brush: Brush, radius: number, { x, y }: Point = ORIGIN): void {
  brush.beginPath();
  brush.arc(x, y, radius, 0, TURN);
}

export function roundedSquare(brush: Brush, side: number, corner: number, { x, y }: Point = ORIGIN): void {
  brush.beginPath();
  brush.roundRect(x - side / 2, y - side / 2, side, side, corner);
}

export function fill(brush: Brush, paint: Paint): void {
  brush.fillStyle = paint;
  brush.fill();
}

/** With round ends and joins. Without a path, it strokes the one that has just been traced. */
export function stroke(brush: Brush, paint: Paint, width: number, path?: Path2D): void {
  brush.strokeStyle = paint;
  brush.lineWidth = width;
  brush.lineCap = 'round';
  brush.lineJoin = 'round';
  if (path) brush.stroke(path);
  else brush.stroke();
}

/** `path` is SVG path data. */
export function fillPath(brush: Brush, path: string, paint: Paint): void {
  brush.fillStyle = paint;
  brush.fill(new Path2D(path));
}

export function strokePath(brush: Brush, path: string, paint: Paint, width: number): void {
  stroke(brush, paint, width, new Path2D(path));
}

/** Spreads colours evenly along a gradient. */
export function graded(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

/** Draws about a point, and leaves the brush as it was. */
export function about(brush: Brush, { x, y }: Point, draw: () => void): void {
  brush.save();
  brush.translate(x, y);
  draw();
  brush.restore();
}

/** Paints a sprite at a point, past any cache: for a picture that is painted only once. */
export function put(brush: Brush, sprite: Sprite, point: Point): void {
  about(brush, point, () => sprite.paint(brush));
}

/** A picture on a plain ground, as in a game's help. */
export function plate(width: number, height: number, ground: string, paint: Sprite['paint']): Sprite {
  return {
    width,
    height,
    paint(brush): void {
      brush.fillStyle = ground;
      brush.fillRect(-width / 2, -height / 2, width, height);
      paint(brush);
    },
  };
}
