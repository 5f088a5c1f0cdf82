import { circle, fill, graded, stroke, strokePath } from '../../../engine/painting.ts';
import type { Brush, Sprite } from '../../../engine/sprites.ts';
import { TURN } from '../../../lib/numbers.ts';
import type { Piece, Valence } from '../rules/board.ts';
import { COLOURS, type ColourSet, GLAZES, type Glaze, JOKER_GLAZE } from './palette.ts';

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

function paintBall(brush: Brush, glaze: Glaze): void {
  const radius = ATOM_RADIUS;
  const shadow = brush.createRadialGradient(0.02, 0.06, radius * 0.7, 0.02, 0.06, radius * 1.18);
  circle(brush, radius * 1.18, { x: 0.02, y: 0.06 });
  fill(brush, graded(shadow, '#00000090', '#00000000'));

  const body = brush.createRadialGradient(-0.11, -0.14, 0, -0.03, -0.04, radius * 1.2);
  circle(brush, radius);
  fill(brush, graded(body, glaze.light, glaze.body, glaze.body, glaze.shade));

  // Light thrown back by the tray, which also lifts a dark ball off it.
  const bounce = brush.createRadialGradient(-0.05, -0.07, radius * 1.02, -0.05, -0.07, radius * 1.32);
  fill(brush, graded(bounce, `${glaze.light}00`, `${glaze.light}b0`));

  brush.beginPath();
  brush.ellipse(-0.14, -0.2, 0.115, 0.055, -0.62, 0, TURN);
  fill(brush, graded(brush.createLinearGradient(-0.18, -0.26, -0.11, -0.15), '#fffffff5', '#ffffff30'));
}

export function ballSprite(glaze: Glaze, glyph: Glyph): Sprite {
  return {
    width: 0.84,
    height: 0.92,
    paint(brush): void {
      paintBall(brush, glaze);
      brush.scale(GLYPH_SCALE, GLYPH_SCALE);
      strokePath(brush, GLYPHS[glyph], glaze.ink, 3.7);
    },
  };
}

function spritesOf(glazes: Record<Valence, Glaze>): Record<Piece, Sprite> {
  return {
    1: ballSprite(glazes[1], 1),
    2: ballSprite(glazes[2], 2),
    3: ballSprite(glazes[3], 3),
    4: ballSprite(glazes[4], 4),
    joker: ballSprite(JOKER_GLAZE, 'joker'),
  };
}

export const ATOMS: Record<ColourSet, Record<Piece, Sprite>> = { 1: spritesOf(GLAZES[1]), 2: spritesOf(GLAZES[2]) };

function glint(colour: string, radius: number): Sprite {
  return {
    width: 2.4 * radius,
    height: 2.4 * radius,
    paint(brush): void {
      brush.scale(radius, radius);
      const rays = new Path2D('M0 -1 Q.2 -.2 1 0 Q.2 .2 0 1 Q-.2 .2 -1 0 Q-.2 -.2 0 -1');
      // The dark edge keeps a star visible as it passes over a pale ball or a bond.
      stroke(brush, `${COLOURS.tray}b0`, 0.3, rays);
      brush.fillStyle = graded(brush.createRadialGradient(0, 0, 0, 0, 0, 1), COLOURS.white, colour, colour);
      brush.fill(rays);
    },
  };
}

export const STAR = glint(COLOURS.star, 0.125);

function rod(upright: boolean, length: number, ...colours: string[]): Sprite {
  const thickness = 0.15;
  return {
    width: upright ? thickness : length,
    height: upright ? length : thickness,
    paint(brush): void {
      if (upright) brush.rotate(-TURN / 4);
      brush.beginPath();
      brush.roundRect(-length / 2, -thickness / 2, length, thickness, 0.03);
      fill(brush, graded(brush.createLinearGradient(0, -thickness / 2, 0, thickness / 2), ...colours));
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
