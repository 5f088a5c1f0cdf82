import { ORIGIN } from '../../../engine/painting.ts';
import type { Sprite } from '../../../engine/sprites.ts';
import { type Box, fitInside, type Point } from '../../../lib/geometry.ts';
import { at, TURN } from '../../../lib/numbers.ts';
import { VALENCES } from '../rules/board.ts';
import { BOND, ballSprite, type Glyph } from './atom-art.ts';
import { type Painter, placed } from './painter.ts';
import { ATOM_SHADES, type ColourSet } from './palette.ts';
import { drawStars, starsRound } from './stars.ts';

const LETTERS: Glyph[] = ['A', 'T', 'O', 'M', 'I', 'N', 'O'];
const STEP = 0.72;
const ZIGZAG = 0.27;
const SWAY = 0.04;
const WIDTH = (LETTERS.length - 1) * STEP + 1.2;
const HEIGHT = 1.8;

function lettersOf(colours: ColourSet): Sprite[] {
  return LETTERS.map((letter, index) =>
    ballSprite(ATOM_SHADES[colours][at(VALENCES, index % VALENCES.length)], letter),
  );
}

const BALLS = { 1: lettersOf('1'), 2: lettersOf('2') };

/** Where the logo lies, and how many CSS pixels make one of its units. */
export function layOutLogo(room: Box): { box: Box; unit: number } {
  const box = fitInside(room, WIDTH, HEIGHT);
  return { box, unit: box.width / WIDTH };
}

/** The game's name as a chain of atoms, with a free hand at each end. */
export function drawLogo(painter: Painter, spin: number): void {
  const { context } = painter;
  const centres = LETTERS.map(
    (_, index): Point => ({
      x: 0.6 + index * STEP,
      y: HEIGHT / 2 + (index % 2 === 0 ? ZIGZAG : -ZIGZAG) + SWAY * Math.sin(TURN * spin + index),
    }),
  );
  centres.slice(1).forEach((to, index) => {
    const from = at(centres, index);
    placed(context, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, 1, () => {
      context.rotate(Math.atan2(to.y - from.y, to.x - from.x));
      painter.sprite(BOND.across, ORIGIN);
    });
  });
  centres.forEach((centre, index) => {
    placed(context, centre, 1, () => painter.sprite(at(BALLS[painter.colours], index), ORIGIN));
    if (index === 0 || index === LETTERS.length - 1) drawStars(painter, starsRound(centre, 1, spin));
  });
}
