import { circle, fill, stroke, strokePath, withStops } from '../../../engine/painting.ts';
import type { Context2D, Sprite } from '../../../engine/sprites.ts';
import { TURN } from '../../../lib/numbers.ts';
import type { Piece, Valence } from '../rules/board.ts';
import { ATOM_SHADES, COLOURS, type ColourSet, JOKER_SHADES, type Shades } from './palette.ts';

const ATOM_RADIUS = 0.335;

/** Pen strokes in a box of 20 by 20 about the origin, so that no font is needed. */
const GLYPHS = {
  1: 'M-4 -5 L1.5 -9 V9',
  2: 'M-5.5 -4.5 C-5 -10.5 6 -10.5 5.5 -3.5 C5 0.5 -2 4.5 -5.5 9 H6',
  3: 'M-5 -6 C-2 -11 6 -9.5 5 -4 C4.5 -1.5 2 -0.5 -0.5 -0.5 C8 -0.5 7 9 0 9 C-2.5 9 -4.5 8 -5.5 6',
  4: 'M2.5 9 V-9 L-7 4 H6.5',
  joker: 'M0 -9 V9 M-7.8 -4.5 L7.8 4.5 M-7.8 4.5 L7.8 -4.5',
  A: 'M-7 9 L0 -9 L7 9 M-4.5 4 H4.5',
  T: 'M-7 -8.5 H7 M0 -8.5 V9',
  O: 'M0 -9 A7.5 9 0 0 0 0 9 A7.5 9 0 0 0 0 -9',
  M: 'M-8 9 V-9 L0 3 L8 -9 V9',
  I: 'M0 -9 V9 M-3.5 -9 H3.5 M-3.5 9 H3.5',
  N: 'M-6.5 9 V-9 L6.5 9 V-9',
};
const GLYPH_SCALE = 0.0165;

export type Glyph = keyof typeof GLYPHS;

function paintBall(context: Context2D, shades: Shades): void {
  const radius = ATOM_RADIUS;
  const shadow = context.createRadialGradient(0.02, 0.06, radius * 0.7, 0.02, 0.06, radius * 1.18);
  circle(context, radius * 1.18, { x: 0.02, y: 0.06 });
  fill(context, withStops(shadow, '#00000090', '#00000000'));

  const body = context.createRadialGradient(-0.11, -0.14, 0, -0.03, -0.04, radius * 1.2);
  circle(context, radius);
  fill(context, withStops(body, shades.light, shades.body, shades.body, shades.shade));

  // Light thrown back by the tray, which also lifts a dark ball off it.
  const bounce = context.createRadialGradient(-0.05, -0.07, radius * 1.02, -0.05, -0.07, radius * 1.32);
  fill(context, withStops(bounce, `${shades.light}00`, `${shades.light}b0`));

  context.beginPath();
  context.ellipse(-0.14, -0.2, 0.115, 0.055, -0.62, 0, TURN);
  fill(context, withStops(context.createLinearGradient(-0.18, -0.26, -0.11, -0.15), '#fffffff5', '#ffffff30'));
}

export function ballSprite(shades: Shades, glyph: Glyph): Sprite {
  return {
    width: 0.84,
    height: 0.92,
    paint(context): void {
      paintBall(context, shades);
      context.scale(GLYPH_SCALE, GLYPH_SCALE);
      strokePath(context, GLYPHS[glyph], shades.ink, 3.7);
    },
  };
}

function spritesOf(shadesByValence: Record<Valence, Shades>): Record<Piece, Sprite> {
  return {
    1: ballSprite(shadesByValence[1], 1),
    2: ballSprite(shadesByValence[2], 2),
    3: ballSprite(shadesByValence[3], 3),
    4: ballSprite(shadesByValence[4], 4),
    joker: ballSprite(JOKER_SHADES, 'joker'),
  };
}

export const ATOMS: Record<ColourSet, Record<Piece, Sprite>> = {
  1: spritesOf(ATOM_SHADES[1]),
  2: spritesOf(ATOM_SHADES[2]),
};

function glint(colour: string, radius: number): Sprite {
  return {
    width: 2.4 * radius,
    height: 2.4 * radius,
    paint(context): void {
      context.scale(radius, radius);
      const rays = new Path2D('M0 -1 Q.2 -.2 1 0 Q.2 .2 0 1 Q-.2 .2 -1 0 Q-.2 -.2 0 -1');
      // The dark edge keeps a star visible as it passes over a pale ball or a bond.
      stroke(context, `${COLOURS.tray}b0`, 0.3, rays);
      context.fillStyle = withStops(context.createRadialGradient(0, 0, 0, 0, 0, 1), COLOURS.white, colour, colour);
      context.fill(rays);
    },
  };
}

export const STAR = glint(COLOURS.star, 0.125);

function rod(upright: boolean, length: number, ...colours: string[]): Sprite {
  const thickness = 0.15;
  return {
    width: upright ? thickness : length,
    height: upright ? length : thickness,
    paint(context): void {
      if (upright) context.rotate(-TURN / 4);
      context.beginPath();
      context.roundRect(-length / 2, -thickness / 2, length, thickness, 0.03);
      fill(context, withStops(context.createLinearGradient(0, -thickness / 2, 0, thickness / 2), ...colours));
    },
  };
}

export interface Rods {
  across: Sprite;
  down: Sprite;
}

function rods(length: number, ...colours: string[]): Rods {
  return { across: rod(false, length, ...colours), down: rod(true, length, ...colours) };
}

/** Its ends go under the balls. */
export const BOND = rods(0.42, '#8d9bbd', '#ffffff', '#aab6d4', '#4c5880');
/** It lies over everything, so it spans only the gap. */
export const NEW_BOND = rods(0.36, '#2fd394', '#f0fff8', COLOURS.cursor, '#17a06e');
