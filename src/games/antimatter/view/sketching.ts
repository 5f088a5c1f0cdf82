import { circle, fill, paintAt, stroke } from '../../../engine/painting.ts';
import type { Context2D } from '../../../engine/sprites.ts';
import type { Point } from '../../../lib/geometry.ts';
import { at } from '../../../lib/numbers.ts';
import { pointOfSquare } from '../rules/chamber.ts';
import { drawnPath, firstPart } from './beams.ts';
import { line } from './paint.ts';
import { COLOURS, faded } from './palette.ts';
import { AGREES, DISAGREES, onCorner, SUPPOSED } from './pieces.ts';
import type { Sketch, SketchedPath } from './sketch.ts';

const DASHES = [0.16, 0.24];

/** They lie under the pieces. `share` is how far along they have been drawn. */
export function paintPaths(context: Context2D, size: number, { paths }: Sketch, share = 1): void {
  for (const path of paths) {
    const whole = drawnPath(size, path.entrance, path.points);
    const points = firstPart(whole, share);
    const colour = colourOf(path);
    line(context, points);
    stroke(context, faded(colour, 0.18), 0.36);
    context.setLineDash(path.agrees === false ? DASHES : []);
    stroke(context, colour, 0.1);
    context.setLineDash([]);
    circle(context, 0.12, lastOf(points));
    fill(context, colour);
    if (share === 1 && isReflected(path)) paintTurningPoint(context, at(whole, (whole.length - 1) / 2), colour);
  }
}

/** They lie over the pieces: the supposed atoms, and a tick or a cross where each path ends. */
export function paintSigns(context: Context2D, size: number, { paths, supposed }: Sketch, share = 1): void {
  for (const [index, square] of supposed.entries()) paintAt(context, at(SUPPOSED, index), pointOfSquare(size, square));
  if (share < 1) return;
  for (const { points, agrees } of paths) {
    if (agrees !== null) paintAt(context, agrees ? AGREES : DISAGREES, onCorner(lastOf(points)));
  }
}

function colourOf({ agrees }: SketchedPath): string {
  if (agrees === null) return COLOURS.glow;
  return agrees ? COLOURS.spark : COLOURS.astray;
}

function lastOf(points: Point[]): Point {
  return at(points, points.length - 1);
}

function isReflected({ points, agrees }: SketchedPath): boolean {
  const [first, last] = [at(points, 0), lastOf(points)];
  return first.x === last.x && first.y === last.y && (agrees !== null || points.length > 1);
}

function paintTurningPoint(context: Context2D, point: Point, colour: string): void {
  circle(context, 0.15, point);
  fill(context, COLOURS.floor);
  stroke(context, colour, 0.08);
}
