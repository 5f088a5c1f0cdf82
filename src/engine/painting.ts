// The strokes that every game's art is made of.
import type { Point } from '../lib/geometry.ts';
import { TURN } from '../lib/numbers.ts';
import type { Context2D, Sprite } from './sprites.ts';

export const ORIGIN: Point = { x: 0, y: 0 };

export type Paint = string | CanvasGradient;

export function circle(context: Context2D, radius: number, { x, y }: Point = ORIGIN): void {
  context.beginPath();
  context.arc(x, y, radius, 0, TURN);
}

export function roundedSquare(context: Context2D, side: number, corner: number, { x, y }: Point = ORIGIN): void {
  context.beginPath();
  context.roundRect(x - side / 2, y - side / 2, side, side, corner);
}

export function fill(context: Context2D, paint: Paint): void {
  context.fillStyle = paint;
  context.fill();
}

/** With round ends and joins. Without a path, it strokes the one that has just been traced. */
export function stroke(context: Context2D, paint: Paint, width: number, path?: Path2D): void {
  context.strokeStyle = paint;
  context.lineWidth = width;
  context.lineCap = 'round';
  context.lineJoin = 'round';
  if (path) context.stroke(path);
  else context.stroke();
}

/** `path` is SVG path data. */
export function fillPath(context: Context2D, path: string, paint: Paint): void {
  context.fillStyle = paint;
  context.fill(new Path2D(path));
}

export function strokePath(context: Context2D, path: string, paint: Paint, width: number): void {
  stroke(context, paint, width, new Path2D(path));
}

/** Spreads colours evenly along a gradient. */
export function withStops(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

/** Draws about a point, and leaves the context as it was. */
export function translated(context: Context2D, { x, y }: Point, draw: () => void): void {
  context.save();
  context.translate(x, y);
  draw();
  context.restore();
}

/** Paints a sprite at a point, past any cache: for a picture that is painted only once. */
export function paintAt(context: Context2D, sprite: Sprite, point: Point): void {
  translated(context, point, () => sprite.paint(context));
}

/** A picture on a plain ground, as in a game's help. */
export function onBackground(width: number, height: number, ground: string, paint: Sprite['paint']): Sprite {
  return {
    width,
    height,
    paint(context): void {
      context.fillStyle = ground;
      context.fillRect(-width / 2, -height / 2, width, height);
      paint(context);
    },
  };
}
