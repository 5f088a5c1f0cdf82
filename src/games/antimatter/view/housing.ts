import type { Display } from '../../../contract/game.ts';
import { circle, fill, roundedSquare, stroke, translated, withStops } from '../../../engine/painting.ts';
import { type Context2D, createContext, type Sprite, SpriteCache } from '../../../engine/sprites.ts';
import { type Chance, fraction, seededChance } from '../../../lib/chance.ts';
import { range } from '../../../lib/numbers.ts';
import { type Entrance, entrances, inwards, pointOfEntrance, pointOfSquare, squares } from '../rules/chamber.ts';
import { ball, halo, line } from './paint.ts';
import { COLOURS, faded } from './palette.ts';

const MOTES = 90;
const TILE: Sprite = { width: 1, height: 1, paint: paintTile };
const PORT: Sprite = { width: 1, height: 1, paint: paintPort };

/** The dark hall round the chamber. It is soft, so one pixel for each CSS pixel is enough. */
export function paintHall({ width, height }: Display, haze: string): OffscreenCanvas {
  const context = createContext(width, height);
  const chance = seededChance('hall');
  context.fillStyle = COLOURS.night;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  halo(context, haze, Math.max(width, height, 1) * 0.7, 1, { x: width / 2, y: height * 0.42 });
  for (const _ of range(MOTES)) paintMote(context, chance);
  return context.canvas;
}

/** Smoothing so large a picture would take most of a frame where there is no graphics chip. */
export function drawHall(context: Context2D, hall: OffscreenCanvas): void {
  context.imageSmoothingEnabled = false;
  context.drawImage(hall, 0, 0);
  context.imageSmoothingEnabled = true;
}

function paintMote(context: Context2D, chance: Chance): void {
  const place = { x: fraction(chance) * context.canvas.width, y: fraction(chance) * context.canvas.height };
  const nearness = fraction(chance) ** 3;
  halo(context, COLOURS.glow, 1.5 + 5 * nearness, 0.22 - 0.14 * nearness, place);
}

export function angleOf(size: number, entrance: Entrance): number {
  const { x, y } = inwards(size, entrance);
  return Math.atan2(y, x);
}

/** The empty chamber in its steel ring, as one picture. */
export function housingOf(size: number): Sprite {
  const middle = (size - 1) / 2;
  return {
    width: size + 2,
    height: size + 2,
    paint(context): void {
      paintRing(context, size);
      context.translate(-middle, -middle);
      // Painting each of some 250 parts with its own gradients would hold up the first frame.
      const parts = new SpriteCache(context.getTransform().a);
      for (const square of squares(size)) {
        const { x, y } = pointOfSquare(size, square);
        parts.draw(context, TILE, x, y);
      }
      for (const entrance of entrances(size)) {
        translated(context, pointOfEntrance(size, entrance), () => {
          parts.draw(context, PORT, 0, 0);
          paintArrow(context, angleOf(size, entrance));
        });
      }
      for (const x of [-1, size]) {
        for (const y of [-1, size]) translated(context, { x, y }, () => paintBolt(context));
      }
      context.translate(middle, middle);
      paintField(context, size);
    },
  };
}

function paintRing(context: Context2D, size: number): void {
  const half = size / 2 + 1;
  const slant = (): CanvasGradient => context.createLinearGradient(-half * 0.4, -half, half * 0.4, half);
  roundedSquare(context, size + 1.94, 0.55);
  // The floor covers the middle, so no gradient need be worked out there.
  context.rect(0.1 - size / 2, 0.1 - size / 2, size - 0.2, size - 0.2);
  context.fillStyle = withStops(slant(), '#323d62', COLOURS.steel, '#1b2340');
  context.fill('evenodd');
  stroke(context, withStops(slant(), '#7583b3', COLOURS.steelLight, COLOURS.steel), 0.05);
  roundedSquare(context, size + 0.06, 0.14);
  fill(context, COLOURS.floor);
}

function paintTile(context: Context2D): void {
  const downwards = (): CanvasGradient => context.createLinearGradient(0, -0.5, 0, 0.5);
  roundedSquare(context, 0.9, 0.11);
  fill(context, withStops(downwards(), COLOURS.tileLight, COLOURS.tileDark));
  stroke(context, withStops(downwards(), '#34457a', '#1e2a52', '#19234a'), 0.025);
  circle(context, 0.03);
  fill(context, '#34457a');
}

function paintPort(context: Context2D): void {
  circle(context, 0.34);
  fill(context, withStops(context.createLinearGradient(0, -0.34, 0, 0.34), '#090d1c', COLOURS.steelDark));
  stroke(context, withStops(context.createLinearGradient(0, -0.34, 0, 0.34), '#121830', '#5b6996'), 0.04);
  halo(context, COLOURS.laser, 0.3, 0.3);
}

function paintArrow(context: Context2D, angle: number): void {
  context.rotate(angle);
  line(context, [
    { x: -0.05, y: -0.12 },
    { x: 0.08, y: 0 },
    { x: -0.05, y: 0.12 },
  ]);
  stroke(context, '#ff7d9f', 0.065);
}

function paintBolt(context: Context2D): void {
  ball(context, 0.15, '#8794c0', COLOURS.steelLight, COLOURS.steelDark);
  line(context, [
    { x: -0.07, y: 0.07 },
    { x: 0.07, y: -0.07 },
  ]);
  stroke(context, COLOURS.steelDark, 0.04);
}

/** The glow of the field that holds the atoms in. */
function paintField(context: Context2D, size: number): void {
  roundedSquare(context, size + 0.04, 0.14);
  stroke(context, faded(COLOURS.glow, 0.07), 0.3);
  stroke(context, faded(COLOURS.glow, 0.14), 0.13);
  stroke(context, faded(COLOURS.glow, 0.75), 0.03);
}
