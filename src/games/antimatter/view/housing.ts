import type { Display } from '../../../contract/game.ts';
import { about, circle, fill, graded, roundedSquare, stroke } from '../../../engine/painting.ts';
import { type Brush, createBrush, type Sprite, SpriteCache } from '../../../engine/sprites.ts';
import { type Chance, fraction, seededChance } from '../../../lib/chance.ts';
import { range } from '../../../lib/numbers.ts';
import { type Entrance, entrances, inwards, pointOfEntrance, pointOfSquare, squares } from '../rules/chamber.ts';
import { ball, halo, line } from './paint.ts';
import { COLOURS, faded } from './palette.ts';

const MOTES = 90;
const TILE: Sprite = { width: 1, height: 1, paint: paintTile };
const PORT: Sprite = { width: 1, height: 1, paint: paintPort };

/** The dark hall round the chamber. It is soft, so one pixel for each CSS pixel is enough. */
export function paintHall({ width, height }: Display): OffscreenCanvas {
  const brush = createBrush(width, height);
  const chance = seededChance('hall');
  brush.fillStyle = COLOURS.night;
  brush.fillRect(0, 0, brush.canvas.width, brush.canvas.height);
  halo(brush, COLOURS.haze, Math.max(width, height, 1) * 0.7, 1, { x: width / 2, y: height * 0.42 });
  for (const _ of range(MOTES)) paintMote(brush, chance);
  return brush.canvas;
}

/** Smoothing so large a picture would take most of a frame where there is no graphics chip. */
export function drawHall(brush: Brush, hall: OffscreenCanvas): void {
  brush.imageSmoothingEnabled = false;
  brush.drawImage(hall, 0, 0);
  brush.imageSmoothingEnabled = true;
}

function paintMote(brush: Brush, chance: Chance): void {
  const place = { x: fraction(chance) * brush.canvas.width, y: fraction(chance) * brush.canvas.height };
  const nearness = fraction(chance) ** 3;
  halo(brush, COLOURS.glow, 1.5 + 5 * nearness, 0.22 - 0.14 * nearness, place);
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
    paint(brush): void {
      paintRing(brush, size);
      brush.translate(-middle, -middle);
      // Painting each of some 250 parts with its own gradients would hold up the first frame.
      const parts = new SpriteCache(brush.getTransform().a);
      for (const square of squares(size)) {
        const { x, y } = pointOfSquare(size, square);
        parts.draw(brush, TILE, x, y);
      }
      for (const entrance of entrances(size)) {
        about(brush, pointOfEntrance(size, entrance), () => {
          parts.draw(brush, PORT, 0, 0);
          paintArrow(brush, angleOf(size, entrance));
        });
      }
      for (const x of [-1, size]) {
        for (const y of [-1, size]) about(brush, { x, y }, () => paintBolt(brush));
      }
      brush.translate(middle, middle);
      paintField(brush, size);
    },
  };
}

function paintRing(brush: Brush, size: number): void {
  const half = size / 2 + 1;
  const slant = (): CanvasGradient => brush.createLinearGradient(-half * 0.4, -half, half * 0.4, half);
  roundedSquare(brush, size + 1.94, 0.55);
  // The floor covers the middle, so no gradient need be worked out there.
  brush.rect(0.1 - size / 2, 0.1 - size / 2, size - 0.2, size - 0.2);
  brush.fillStyle = graded(slant(), '#323d62', COLOURS.steel, '#1b2340');
  brush.fill('evenodd');
  stroke(brush, graded(slant(), '#7583b3', COLOURS.steelLight, COLOURS.steel), 0.05);
  roundedSquare(brush, size + 0.06, 0.14);
  fill(brush, COLOURS.floor);
}

function paintTile(brush: Brush): void {
  const downwards = (): CanvasGradient => brush.createLinearGradient(0, -0.5, 0, 0.5);
  roundedSquare(brush, 0.9, 0.11);
  fill(brush, graded(downwards(), COLOURS.tileLight, COLOURS.tileDark));
  stroke(brush, graded(downwards(), '#34457a', '#1e2a52', '#19234a'), 0.025);
  circle(brush, 0.03);
  fill(brush, '#34457a');
}

function paintPort(brush: Brush): void {
  circle(brush, 0.34);
  fill(brush, graded(brush.createLinearGradient(0, -0.34, 0, 0.34), '#090d1c', COLOURS.steelDark));
  stroke(brush, graded(brush.createLinearGradient(0, -0.34, 0, 0.34), '#121830', '#5b6996'), 0.04);
  halo(brush, COLOURS.laser, 0.3, 0.3);
}

function paintArrow(brush: Brush, angle: number): void {
  brush.rotate(angle);
  line(brush, [
    { x: -0.05, y: -0.12 },
    { x: 0.08, y: 0 },
    { x: -0.05, y: 0.12 },
  ]);
  stroke(brush, '#ff7d9f', 0.065);
}

function paintBolt(brush: Brush): void {
  ball(brush, 0.15, '#8794c0', COLOURS.steelLight, COLOURS.steelDark);
  line(brush, [
    { x: -0.07, y: 0.07 },
    { x: 0.07, y: -0.07 },
  ]);
  stroke(brush, COLOURS.steelDark, 0.04);
}

/** The glow of the field that holds the atoms in. */
function paintField(brush: Brush, size: number): void {
  roundedSquare(brush, size + 0.04, 0.14);
  stroke(brush, faded(COLOURS.glow, 0.07), 0.3);
  stroke(brush, faded(COLOURS.glow, 0.14), 0.13);
  stroke(brush, faded(COLOURS.glow, 0.75), 0.03);
}
