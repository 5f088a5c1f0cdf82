import { circle, fill, graded, ORIGIN } from '../../../engine/painting.ts';
import type { Brush } from '../../../engine/sprites.ts';
import type { Point } from '../../../lib/geometry.ts';
import { COLOURS, faded } from './palette.ts';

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

export function halo(brush: Brush, colour: string, radius: number, opacity: number, at: Point = ORIGIN): void {
  const gradient = brush.createRadialGradient(at.x, at.y, 0, at.x, at.y, radius);
  circle(brush, radius, at);
  fill(brush, graded(gradient, faded(colour, opacity), faded(colour, opacity * 0.45), faded(colour, 0)));
}

/** Lit from the top left, in colours from its brightest to its darkest. */
export function ball(brush: Brush, radius: number, ...colours: string[]): void {
  const light = -0.35 * radius;
  circle(brush, radius);
  fill(brush, graded(brush.createRadialGradient(light, light, 0, 0, 0, radius * 1.05), ...colours));
}

export function glint(brush: Brush, radius: number): void {
  halo(brush, COLOURS.white, radius * 0.4, 0.8, { x: -0.38 * radius, y: -0.45 * radius });
}
