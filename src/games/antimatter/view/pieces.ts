import { circle, fill, graded, roundedSquare, stroke } from '../../../engine/painting.ts';
import type { Brush, Sprite } from '../../../engine/sprites.ts';
import { at, range, TURN } from '../../../lib/numbers.ts';
import { SIZES } from '../rules/chamber.ts';
import { ball, cross, glint, halo, line } from './paint.ts';
import { COLOURS, faded, PAIR_COLOURS } from './palette.ts';

const BALL = 0.37;
const MARKER = 0.41;
const MOST_PAIRS = 2 * SIZES.most;
/** Text is set large and scaled down, as browsers round or refuse a font of less than a pixel. */
const TEXT_SCALE = 100;

/** Pieces are measured in squares. Their glow spills over into the next. */
function piece(paint: (brush: Brush) => void): Sprite {
  return { width: 1.5, height: 1.5, paint };
}

function lettering(brush: Brush, text: string, height: number, colour: string): void {
  brush.scale(1 / TEXT_SCALE, 1 / TEXT_SCALE);
  brush.font = `800 ${height * TEXT_SCALE}px system-ui, sans-serif`;
  brush.textAlign = 'center';
  brush.fillStyle = colour;
  brush.fillText(text, 0, brush.measureText(text).actualBoundingBoxAscent / 2);
}

function atomOf(light: string, colour: string, dark: string): Sprite {
  return piece((brush) => {
    halo(brush, colour, 0.72, 0.5);
    for (const tilt of [-1, 1, 3]) {
      brush.beginPath();
      brush.ellipse(0, 0, 0.43, 0.17, (tilt * TURN) / 12, 0, TURN);
      stroke(brush, faded(light, 0.85), 0.035);
    }
    ball(brush, 0.23, light, colour, dark);
    glint(brush, 0.23);
  });
}

export const GUESS = atomOf('#d9f9ff', COLOURS.glow, '#0a5f9e');
export const ATOM = atomOf('#fff1cf', COLOURS.atom, '#a8440a');

export const NOTE = piece((brush) => {
  roundedSquare(brush, 0.94, 0.12);
  fill(brush, faded(COLOURS.floor, 0.85));
  cross(brush, 0.13);
  stroke(brush, COLOURS.note, 0.06);
});

export const FOUND = piece((brush) => {
  const bands = 5;
  const edge = (index: number): number => -BALL * Math.cos((index * Math.PI) / bands);
  halo(brush, '#3dff9e', 0.74, 0.6);
  brush.save();
  circle(brush, BALL);
  fill(brush, '#f2fff8');
  brush.clip();
  brush.rotate(0.3);
  brush.beginPath();
  // Overlapping meridians and parallels, filled even-odd, make the chequers.
  for (const index of range(bands)) {
    brush.rect(-BALL, edge(index), 2 * BALL, 2 * BALL);
    brush.moveTo(0, -BALL);
    brush.ellipse(0, 0, Math.abs(edge(index)), BALL, 0, -Math.PI / 2, Math.PI / 2, edge(index) < 0);
    brush.lineTo(BALL, BALL);
    brush.lineTo(BALL, -BALL);
  }
  brush.fillStyle = COLOURS.found;
  brush.fill('evenodd');
  brush.restore();
  ball(brush, BALL, faded(COLOURS.white, 0.3), faded(COLOURS.ink, 0), faded(COLOURS.ink, 0.45));
  glint(brush, BALL);
});

export const MISSED = piece((brush) => {
  halo(brush, '#ff2d3d', 0.74, 0.6);
  ball(brush, BALL, '#ff9d94', COLOURS.missed, '#7d0715');
  glint(brush, BALL);
  lettering(brush, '!', 0.52, COLOURS.white);
});

export const WRONG = piece((brush) => {
  ball(brush, BALL * 0.9, COLOURS.white, COLOURS.wrong, '#98a1bd');
  cross(brush, 0.13);
  stroke(brush, COLOURS.steel, 0.08);
});

export const ABSORBED_MARKER = piece((brush) => {
  ball(brush, MARKER - 0.02, '#2b2d38', COLOURS.absorbed, '#000000');
  stroke(brush, graded(brush.createLinearGradient(-0.3, -0.3, 0.3, 0.3), '#dfe5fa', '#7783ab'), 0.05);
  circle(brush, 0.06);
  fill(brush, '#7783ab');
});

export const REFLECTED_MARKER = piece((brush) => {
  ball(brush, MARKER, COLOURS.white, COLOURS.white, '#b4bdd8');
  brush.beginPath();
  brush.moveTo(0.14, 0.18);
  brush.arc(0.02, -0.07, 0.12, 0, Math.PI, true);
  brush.lineTo(-0.1, 0.16);
  stroke(brush, COLOURS.steel, 0.07);
  line(brush, [
    { x: -0.2, y: 0.07 },
    { x: -0.1, y: 0.19 },
    { x: 0, y: 0.07 },
  ]);
  stroke(brush, COLOURS.steel, 0.07);
});

function pairColour(pair: number): string {
  return at(PAIR_COLOURS, pair % PAIR_COLOURS.length);
}

export const PAIR_MARKERS = range(MOST_PAIRS).map((pair) =>
  piece((brush) => {
    const gloss = [faded(COLOURS.white, 0.5), faded(COLOURS.white, 0), faded(COLOURS.ink, 0.2)];
    halo(brush, pairColour(pair), 0.72, 0.35);
    roundedSquare(brush, 2 * MARKER, 0.24);
    fill(brush, pairColour(pair));
    fill(brush, graded(brush.createLinearGradient(0, -MARKER, 0, MARKER), ...gloss));
    lettering(brush, `${pair + 1}`, pair < 9 ? 0.6 : 0.52, COLOURS.ink);
  }),
);

/** Points along the x axis. */
export const LASER = piece((brush) => {
  const steel = graded(brush.createLinearGradient(0, -0.3, 0, 0.3), '#7f8cb8', '#f3f6ff', '#8f9bc4', '#3b4568');
  halo(brush, COLOURS.laser, 0.74, 0.55);
  for (const [from, length, breadth] of [
    [0.05, 0.4, 0.24],
    [-0.44, 0.54, 0.6],
    [0.3, 0.12, 0.4],
  ] as const) {
    brush.beginPath();
    brush.roundRect(from, -breadth / 2, length, breadth, 0.07);
    fill(brush, steel);
    stroke(brush, COLOURS.ink, 0.025);
  }
  for (const x of [-0.3, -0.17, -0.04]) {
    line(brush, [
      { x, y: -0.19 },
      { x, y: 0.19 },
    ]);
    stroke(brush, COLOURS.laser, 0.06);
  }
});
