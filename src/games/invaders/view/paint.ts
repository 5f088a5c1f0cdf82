import { fillPath, strokePath } from '../../../engine/painting.ts';
import type { Context2D } from '../../../engine/sprites.ts';

/** A material's lit side, its own colour, and its shadow. */
export type Tones = readonly [light: string, middle: string, dark: string];

const OUTLINE = 'rgb(8 6 24 / 0.85)';

/** Fills a shape, given as SVG path data, as a rounded thing lit from the top left. */
export function solid(context: Context2D, path: string, [light, middle, dark]: Tones, radius = 8, y = 0): void {
  const shading = context.createRadialGradient(
    -0.35 * radius,
    y - 0.55 * radius,
    0,
    -0.1 * radius,
    y - 0.2 * radius,
    1.15 * radius,
  );
  shading.addColorStop(0, light);
  shading.addColorStop(0.45, middle);
  shading.addColorStop(1, dark);
  strokePath(context, path, OUTLINE, 0.7);
  fillPath(context, path, shading);
}

export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;
}

/** `colour` is red, green and blue, as in `255 128 0`. */
export function glow(context: Context2D, x: number, y: number, radius: number, colour: string, strength: number): void {
  const light = context.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, `rgb(${colour} / ${strength})`);
  light.addColorStop(0.4, `rgb(${colour} / ${strength * 0.4})`);
  light.addColorStop(1, `rgb(${colour} / 0)`);
  context.fillStyle = light;
  context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** Paints the right half of something, and its mirror image. */
export function mirrored(context: Context2D, paint: () => void): void {
  paint();
  context.save();
  context.scale(-1, 1);
  paint();
  context.restore();
}

export function eye(context: Context2D, x: number, y: number, radius: number, glance: number): void {
  strokePath(context, oval(x, y, radius), OUTLINE, 0.6);
  fillPath(context, oval(x, y, radius), '#fff');
  fillPath(context, oval(x + glance * radius * 0.3, y + radius * 0.25, radius * 0.56), '#140c2a');
  fillPath(context, oval(x + glance * radius * 0.3 - radius * 0.2, y, radius * 0.17), '#fff');
}
