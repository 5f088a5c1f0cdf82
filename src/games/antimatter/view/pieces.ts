import { circle, fill, fillPath, roundedSquare, stroke, strokePath, withStops } from '../../../engine/painting.ts';
import type { Context2D, Sprite } from '../../../engine/sprites.ts';
import type { Point } from '../../../lib/geometry.ts';
import { at, range, TURN } from '../../../lib/numbers.ts';
import { SIZES } from '../rules/chamber.ts';
import { ball, cross, glint, halo, line } from './paint.ts';
import { COLOURS, faded, PAIR_COLOURS } from './palette.ts';
import { SUPPOSED_LETTERS } from './sketch.ts';

const BALL = 0.37;
const MARKER = 0.41;
const MOST_PAIRS = 2 * SIZES.most;
/** Text is set large and scaled down, as browsers round or refuse a font of less than a pixel. */
const TEXT_SCALE = 100;

/** Pieces are measured in squares. Their glow spills over into the next. */
function piece(paint: (context: Context2D) => void): Sprite {
  return { width: 1.5, height: 1.5, paint };
}

function lettering(context: Context2D, text: string, height: number, colour: string): void {
  context.scale(1 / TEXT_SCALE, 1 / TEXT_SCALE);
  context.font = `800 ${height * TEXT_SCALE}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.fillStyle = colour;
  context.fillText(text, 0, context.measureText(text).actualBoundingBoxAscent / 2);
}

function atomOf(light: string, colour: string, dark: string): Sprite {
  return piece((context) => {
    halo(context, colour, 0.72, 0.5);
    for (const tilt of [-1, 1, 3]) {
      context.beginPath();
      context.ellipse(0, 0, 0.43, 0.17, (tilt * TURN) / 12, 0, TURN);
      stroke(context, faded(light, 0.85), 0.035);
    }
    ball(context, 0.23, light, colour, dark);
    glint(context, 0.23);
  });
}

export const GUESS = atomOf('#d9f9ff', COLOURS.glow, '#0a5f9e');
export const ATOM = atomOf('#fff1cf', COLOURS.atom, '#a8440a');

export const SUPPOSED = SUPPOSED_LETTERS.map((letter) =>
  piece((context) => {
    halo(context, COLOURS.hint, 0.7, 0.35);
    circle(context, BALL);
    fill(context, COLOURS.floor);
    context.setLineDash([0.1, 0.133]);
    stroke(context, COLOURS.hint, 0.06);
    lettering(context, letter, 0.48, COLOURS.hint);
  }),
);

/** Where a badge sits on a square or a marker. */
export function onCorner({ x, y }: Point): Point {
  return { x: x + 0.29, y: y - 0.29 };
}

function badge(colour: string, sign: string): Sprite {
  return piece((context) => {
    circle(context, 0.22);
    fill(context, colour);
    stroke(context, COLOURS.ink, 0.04);
    strokePath(context, sign, COLOURS.ink, 0.06);
  });
}

const TICK_SIGN = 'M-.1 .01L-.03 .08L.1-.08';
export const AGREES = badge(COLOURS.spark, TICK_SIGN);
export const DISAGREES = badge(COLOURS.astray, 'M-.08-.08L.08 .08M.08-.08L-.08 .08');

/** Lies over the marker of a ray that has been ticked off. */
export const TICKED = piece((context) => {
  roundedSquare(context, 0.88, 0.26);
  fill(context, faded(COLOURS.steel, 0.45));
  context.translate(0.26, 0.24);
  context.scale(1.7, 1.7);
  strokePath(context, TICK_SIGN, COLOURS.ink, 0.11);
  strokePath(context, TICK_SIGN, COLOURS.white, 0.055);
});

/** On a square that has changed since the bookmark. */
export const RIBBON = piece((context) => fillPath(context, 'M-.42-.45h.2v.3l-.1-.09-.1 .09z', COLOURS.hint));

/** Closes an entrance that cannot be fired from. */
export const SHUTTER = piece((context) => {
  ball(context, 0.33, '#39456d', COLOURS.steel, COLOURS.steelDark);
  strokePath(context, 'M-.13 0h.26', COLOURS.steelDark, 0.06);
});

export const NOTE = piece((context) => {
  roundedSquare(context, 0.94, 0.12);
  fill(context, faded(COLOURS.floor, 0.85));
  cross(context, 0.13);
  stroke(context, COLOURS.note, 0.06);
});

export const FOUND = piece((context) => {
  const bands = 5;
  const edge = (index: number): number => -BALL * Math.cos((index * Math.PI) / bands);
  halo(context, '#3dff9e', 0.74, 0.6);
  context.save();
  circle(context, BALL);
  fill(context, '#f2fff8');
  context.clip();
  context.rotate(0.3);
  context.beginPath();
  // Overlapping meridians and parallels, filled even-odd, make the chequers.
  for (const index of range(bands)) {
    context.rect(-BALL, edge(index), 2 * BALL, 2 * BALL);
    context.moveTo(0, -BALL);
    context.ellipse(0, 0, Math.abs(edge(index)), BALL, 0, -Math.PI / 2, Math.PI / 2, edge(index) < 0);
    context.lineTo(BALL, BALL);
    context.lineTo(BALL, -BALL);
  }
  context.fillStyle = COLOURS.found;
  context.fill('evenodd');
  context.restore();
  ball(context, BALL, faded(COLOURS.white, 0.3), faded(COLOURS.ink, 0), faded(COLOURS.ink, 0.45));
  glint(context, BALL);
});

export const MISSED = piece((context) => {
  halo(context, '#ff2d3d', 0.74, 0.6);
  ball(context, BALL, '#ff9d94', COLOURS.missed, '#7d0715');
  glint(context, BALL);
  lettering(context, '!', 0.52, COLOURS.white);
});

export const WRONG = piece((context) => {
  ball(context, BALL * 0.9, COLOURS.white, COLOURS.wrong, '#98a1bd');
  cross(context, 0.13);
  stroke(context, COLOURS.steel, 0.08);
});

export const ABSORBED_MARKER = piece((context) => {
  ball(context, MARKER - 0.02, '#2b2d38', COLOURS.absorbed, '#000000');
  stroke(context, withStops(context.createLinearGradient(-0.3, -0.3, 0.3, 0.3), '#dfe5fa', '#7783ab'), 0.05);
  circle(context, 0.06);
  fill(context, '#7783ab');
});

export const REFLECTED_MARKER = piece((context) => {
  ball(context, MARKER, COLOURS.white, COLOURS.white, '#b4bdd8');
  context.beginPath();
  context.moveTo(0.14, 0.18);
  context.arc(0.02, -0.07, 0.12, 0, Math.PI, true);
  context.lineTo(-0.1, 0.16);
  stroke(context, COLOURS.steel, 0.07);
  line(context, [
    { x: -0.2, y: 0.07 },
    { x: -0.1, y: 0.19 },
    { x: 0, y: 0.07 },
  ]);
  stroke(context, COLOURS.steel, 0.07);
});

function pairColour(pair: number): string {
  return at(PAIR_COLOURS, pair % PAIR_COLOURS.length);
}

export const PAIR_MARKERS = range(MOST_PAIRS).map((pair) =>
  piece((context) => {
    const gloss = [faded(COLOURS.white, 0.5), faded(COLOURS.white, 0), faded(COLOURS.ink, 0.2)];
    halo(context, pairColour(pair), 0.72, 0.35);
    roundedSquare(context, 2 * MARKER, 0.24);
    fill(context, pairColour(pair));
    fill(context, withStops(context.createLinearGradient(0, -MARKER, 0, MARKER), ...gloss));
    lettering(context, `${pair + 1}`, pair < 9 ? 0.6 : 0.52, COLOURS.ink);
  }),
);

/** Points along the x axis. */
export const LASER = piece((context) => {
  const steel = withStops(context.createLinearGradient(0, -0.3, 0, 0.3), '#7f8cb8', '#f3f6ff', '#8f9bc4', '#3b4568');
  halo(context, COLOURS.laser, 0.74, 0.55);
  for (const [from, length, breadth] of [
    [0.05, 0.4, 0.24],
    [-0.44, 0.54, 0.6],
    [0.3, 0.12, 0.4],
  ] as const) {
    context.beginPath();
    context.roundRect(from, -breadth / 2, length, breadth, 0.07);
    fill(context, steel);
    stroke(context, COLOURS.ink, 0.025);
  }
  for (const x of [-0.3, -0.17, -0.04]) {
    line(context, [
      { x, y: -0.19 },
      { x, y: 0.19 },
    ]);
    stroke(context, COLOURS.laser, 0.06);
  }
});
