import { fillPath, strokePath, translated, withStops } from '../../../engine/painting.ts';
import type { Context2D, Sprite } from '../../../engine/sprites.ts';
import { range } from '../../../lib/numbers.ts';
import type { Tones } from './tones.ts';

export const OUTLINE = 'rgb(8 6 24 / 0.85)';
export const SOOT = '#1a1430';
export const SHEEN = 'rgb(255 255 255 / 0.55)';

export function sprite(width: number, height: number, paint: Sprite['paint']): Sprite {
  return { width, height, paint };
}

/** Colours spread evenly from one height to another. */
export function downwards(context: Context2D, top: number, bottom: number, colours: readonly string[]): CanvasGradient {
  return withStops(context.createLinearGradient(0, top, 0, bottom), ...colours);
}

/** Fills a large shape as a casing: lit from above, with a bright edge on the left and a shaded one on the right. */
export function casing(
  context: Context2D,
  path: string,
  [light, middle, dark]: Tones,
  top: number,
  bottom: number,
): void {
  strokePath(context, path, OUTLINE, 1.8);
  fillPath(context, path, downwards(context, top, bottom + (bottom - top) / 5, [light, middle, middle, dark]));
  context.save();
  context.clip(new Path2D(path));
  context.translate(-1.2, -1.2);
  strokePath(context, path, 'rgb(20 10 50 / 0.25)', 2.2);
  context.translate(2, 2);
  strokePath(context, path, 'rgb(255 255 255 / 0.3)', 0.9);
  context.restore();
}

/** A rectangle with round corners, by its top left. */
export function box(x: number, y: number, width: number, height: number, corner = 1): string {
  const [across, down] = [width - 2 * corner, height - 2 * corner];
  const arc = `a${corner} ${corner} 0 0 1`;
  return `M${x + corner} ${y}h${across}${arc} ${corner} ${corner}v${down}${arc} ${-corner} ${corner}h${-across}${arc} ${-corner} ${-corner}v${-down}${arc} ${corner} ${-corner}z`;
}

/** A `casing` in the shape of a `box`. */
export function block(
  context: Context2D,
  tones: Tones,
  ...[x, y, width, height, corner]: Parameters<typeof box>
): void {
  casing(context, box(x, y, width, height, corner), tones, y, y + height);
}

/** One path, made of a piece for each of `count` places. */
export function repeated(count: number, piece: (index: number) => string): string {
  return range(count).map(piece).join('');
}

/** Paints about a point, turned and scaled, and leaves the context as it was. */
export function placed(context: Context2D, x: number, y: number, angle: number, size: number, paint: () => void): void {
  translated(context, { x, y }, () => {
    context.rotate(angle);
    context.scale(size, size);
    paint();
  });
}

/** A line with an outline, such as a cable or a pipe. */
export function tube(context: Context2D, path: string, colour: string, width: number): void {
  strokePath(context, path, OUTLINE, width + 1.3);
  strokePath(context, path, colour, width);
  strokePath(context, path, 'rgb(255 255 255 / 0.3)', width / 3);
}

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

/** A figure that can be read over any sky. */
export function lettering(text: string, size: number): Sprite {
  return sprite(size * (text.length * 0.75 + 1), size * 1.5, (context) => {
    context.font = `italic 800 ${size}px system-ui, sans-serif`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.lineJoin = 'round';
    context.lineWidth = size / 4;
    context.strokeStyle = OUTLINE;
    context.strokeText(text, 0, 0);
    context.fillStyle = '#ffe9a0';
    context.fillText(text, 0, 0);
  });
}
