import { circle, fill, ORIGIN, withStops } from '../../../engine/painting.ts';
import type { Context2D } from '../../../engine/sprites.ts';
import type { Point } from '../../../lib/geometry.ts';
import { COLOURS, faded } from './palette.ts';

export function line(context: Context2D, points: readonly Point[]): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
}

export function cross(context: Context2D, reach: number): void {
  context.beginPath();
  for (const side of [-reach, reach]) {
    context.moveTo(side, -reach);
    context.lineTo(-side, reach);
  }
}

export function halo(context: Context2D, colour: string, radius: number, opacity: number, at: Point = ORIGIN): void {
  const gradient = context.createRadialGradient(at.x, at.y, 0, at.x, at.y, radius);
  circle(context, radius, at);
  fill(context, withStops(gradient, faded(colour, opacity), faded(colour, opacity * 0.45), faded(colour, 0)));
}

/** Lit from the top left, in colours from its brightest to its darkest. */
export function ball(context: Context2D, radius: number, ...colours: string[]): void {
  const light = -0.35 * radius;
  circle(context, radius);
  fill(context, withStops(context.createRadialGradient(light, light, 0, 0, 0, radius * 1.05), ...colours));
}

export function glint(context: Context2D, radius: number): void {
  halo(context, COLOURS.white, radius * 0.4, 0.8, { x: -0.38 * radius, y: -0.45 * radius });
}
