import { circle, fill, roundedSquare, stroke, withStops } from '../../../engine/painting.ts';
import type { Context2D } from '../../../engine/sprites.ts';
import type { Point } from '../../../lib/geometry.ts';
import { at, mix } from '../../../lib/numbers.ts';
import { type Entrance, inwards, type Layout, pointOfEntrance } from '../rules/chamber.ts';
import { ABSORBED, fly, type Ray } from '../rules/rays.ts';
import { halo, line } from './paint.ts';
import { COLOURS, faded } from './palette.ts';
import { progress, type Scene } from './scene.ts';

/** Every shot takes this long to come out, whatever its path. */
export const FLIGHT_SECONDS = 0.22;
const FLASH_SECONDS = 0.4;
export const TRACE_SECONDS = 0.45;
/** How many squares from its entrance a flash fades into the dark. */
const FLASH_REACH = 2;

/** A beam is a wide glow, a narrow one and a white core. */
const LAYERS = [
  { colour: COLOURS.laser, width: 0.42, opacity: 0.16 },
  { colour: COLOURS.laser, width: 0.17, opacity: 0.75 },
  { colour: COLOURS.white, width: 0.06, opacity: 1 },
];

/** The point that lies this many squares in from an entrance. */
export function inFrom(size: number, entrance: Entrance, distance: number): Point {
  const { x, y } = pointOfEntrance(size, entrance);
  const heading = inwards(size, entrance);
  return { x: x + heading.x * distance, y: y + heading.y * distance };
}

/** A shot into the dark: a flash at the entrance, the whole chamber humming alike, and a flash at the exit. */
export function drawShot(scene: Scene, ray: Ray, age: number): void {
  const { context, status, calm } = scene;
  const { size } = status;
  const middle = (size - 1) / 2;
  if (!calm) {
    roundedSquare(context, size, 0.12, { x: middle, y: middle });
    fill(context, faded(COLOURS.laser, 0.06 * Math.sin(Math.PI * progress(age, 2 * FLIGHT_SECONDS))));
  }
  drawFlash(scene, ray.entrance, progress(age, FLASH_SECONDS));
  if (ray.exit !== ABSORBED) drawFlash(scene, ray.exit, progress(age, FLASH_SECONDS, FLIGHT_SECONDS));
}

function drawFlash({ context, status, calm }: Scene, entrance: Entrance, share: number): void {
  if (share <= 0 || share >= 1) return;
  const from = inFrom(status.size, entrance, 0.4);
  const to = inFrom(status.size, entrance, FLASH_REACH);
  const strength = 1 - share ** 2;
  line(context, [from, to]);
  for (const { colour, width, opacity } of LAYERS) {
    const gradient = context.createLinearGradient(from.x, from.y, to.x, to.y);
    stroke(context, withStops(gradient, faded(colour, opacity * strength), faded(colour, 0)), 1.3 * width);
  }
  halo(context, COLOURS.laser, 1, 0.7 * strength, from);
  if (calm) return;
  circle(context, 0.4 + 0.6 * share, pointOfEntrance(status.size, entrance));
  stroke(context, faded(COLOURS.laser, 1 - share), 0.06);
}

/** A ray that gets no further than its entrance is shown touching the wall. */
export function drawnPath(size: number, entrance: Entrance, path: Point[]): Point[] {
  return path.length > 1 ? path : [...path, inFrom(size, entrance, 0.6), ...path];
}

/** The true path of a ray among atoms that are in sight. */
export function drawPath({ context, calm }: Scene, layout: Layout, entrance: Entrance, age: number): void {
  const { path, exit } = fly(layout, entrance);
  const whole = drawnPath(layout.size, entrance, path);
  const share = calm ? 1 : progress(age, TRACE_SECONDS);
  const travelled = firstPart(whole, share);
  const head = at(travelled, travelled.length - 1);
  drawBeam(context, travelled);
  halo(context, COLOURS.laser, share === 1 && exit === ABSORBED ? 0.95 : 0.6, 0.9, head);
  halo(context, COLOURS.white, 0.22, 1, head);
  if (exit === entrance) drawTurningPoint(context, whole, share);
}

function drawTurningPoint(context: Context2D, path: Point[], share: number): void {
  if (share < 0.5) return;
  const point = at(path, (path.length - 1) / 2);
  halo(context, COLOURS.laser, 0.6, 0.8, point);
  circle(context, 0.11, point);
  fill(context, COLOURS.white);
}

export function drawBeam(context: Context2D, points: Point[]): void {
  line(context, points);
  for (const { colour, width, opacity } of LAYERS) stroke(context, faded(colour, opacity), width);
}

export function firstPart(path: Point[], share: number): Point[] {
  const reach = share * (path.length - 1);
  const last = at(path, Math.floor(reach));
  const next = at(path, Math.ceil(reach));
  const head = { x: mix(last.x, next.x, reach % 1), y: mix(last.y, next.y, reach % 1) };
  return [...path.slice(0, Math.floor(reach) + 1), head];
}
