import type { Point } from '../../../engine/geometry.ts';
import type { Brush } from '../../../engine/sprites.ts';
import { COLOURS, faded } from './palette.ts';

export const FULL_TURN = 2 * Math.PI;
const CENTRE: Point = { x: 0, y: 0 };

type Paint = string | CanvasGradient;

/** Spreads the colours evenly along a gradient. */
export function shaded(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

export function circle(brush: Brush, radius: number, { x, y }: Point = CENTRE): void {
  brush.beginPath();
  brush.arc(x, y, radius, 0, FULL_TURN);
}

export function roundedSquare(brush: Brush, side: number, radius: number, { x, y }: Point = CENTRE): void {
  brush.beginPath();
  brush.roundRect(x - side / 2, y - side / 2, side, side, radius);
}

export function line(brush: Brush, points: readonly Point[]): void {
  brush.beginPath();
  for (const { x, y } of points) brush.lineTo(x, y);
}

export function cross(brush: Brush, reach: number): void {
  brush.beginPath();
  for (const side of [-reach, reach]) {
    brush.moveTo(side, -reach);
    brush.lineTo(-side, reach);
  }
}

export function fill(brush: Brush, paint: Paint): void {
  brush.fillStyle = paint;
  brush.fill();
}

export function stroke(brush: Brush, paint: Paint, width: number): void {
  brush.strokeStyle = paint;
  brush.lineWidth = width;
  brush.lineCap = 'round';
  brush.lineJoin = 'round';
  brush.stroke();
}

export function halo(brush: Brush, colour: string, radius: number, opacity: number, at: Point = CENTRE): void {
  const gradient = brush.createRadialGradient(at.x, at.y, 0, at.x, at.y, radius);
  circle(brush, radius, at);
  fill(brush, shaded(gradient, faded(colour, opacity), faded(colour, opacity * 0.45), faded(colour, 0)));
}

/** Lit from the top left, in colours from its brightest to its darkest. */
export function ball(brush: Brush, radius: number, ...colours: string[]): void {
  const light = -0.35 * radius;
  circle(brush, radius);
  fill(brush, shaded(brush.createRadialGradient(light, light, 0, 0, 0, radius * 1.05), ...colours));
}

export function glint(brush: Brush, radius: number): void {
  halo(brush, COLOURS.white, radius * 0.4, 0.8, { x: -0.38 * radius, y: -0.45 * radius });
}

/** Draws about a point, and leaves the brush as it was. */
export function about(brush: Brush, { x, y }: Point, draw: () => void): void {
  brush.save();
  brush.translate(x, y);
  draw();
  brush.restore();
}
