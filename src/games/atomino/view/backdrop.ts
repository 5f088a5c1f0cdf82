import type { Display } from '../../../contract/game.ts';
import { stroke, withStops } from '../../../engine/painting.ts';
import type { Context2D } from '../../../engine/sprites.ts';
import type { Point } from '../../../lib/geometry.ts';
import { at, range, TURN } from '../../../lib/numbers.ts';
import { CHAPTERS, chapterOf } from '../rules/journey.ts';
import { LEVELS_PER_PLACE } from '../rules/levels.ts';
import type { State } from '../rules/state.ts';
import { COLOURS } from './palette.ts';

/** Adds one tile's lines to the path. `index` tells the tiles apart. */
type Motif = (context: Context2D, centre: Point, index: number) => void;

export interface Backdrop {
  top: string;
  bottom: string;
  lines: string;
  /** The rim of the tray. */
  rim: string;
  /** From one tile to the next, in CSS pixels. Every other row is shifted by half. */
  across: number;
  down: number;
  motif: Motif;
}

const HEXAGON_SIDE = 34;

function rays(context: Context2D, { x, y }: Point, count: number, length: number): void {
  for (const ray of range(count)) {
    const angle = TURN * (ray / count + 1 / 4);
    context.moveTo(x, y);
    context.lineTo(x + length * Math.cos(angle), y + length * Math.sin(angle));
  }
}

function oval(context: Context2D, { x, y }: Point, long: number, short = long, tilt = 0): void {
  context.moveTo(x + long * Math.cos(tilt), y + long * Math.sin(tilt));
  context.ellipse(x, y, long, short, tilt, 0, TURN);
}

/** Moves a tile's middle by a few pixels, each its own way. */
function strayed({ x, y }: Point, index: number): Point {
  return { x: x + 16 * Math.sin(index * 2.4), y: y + 16 * Math.cos(index * 1.7) };
}

const carbon: Motif = (context, centre) => rays(context, centre, 3, HEXAGON_SIDE);

const bubbles: Motif = (context, centre, index) => oval(context, strayed(centre, index), 4 + ((index * 7) % 15));

const crystals: Motif = (context, { x, y }) => {
  for (const width of [-30, -11, 11, 30]) {
    context.moveTo(x, y - 48);
    context.lineTo(x + width, y);
    context.lineTo(x, y + 48);
  }
};

const flames: Motif = (context, { x, y }) => {
  context.moveTo(x, y);
  context.bezierCurveTo(x + 30, y + 40, x - 30, y + 60, x, y + 100);
};

const orbits: Motif = (context, centre) => {
  oval(context, centre, 3);
  for (const orbit of range(3)) oval(context, centre, 42, 15, (TURN * orbit) / 6);
};

const starlight: Motif = (context, centre, index) => rays(context, strayed(centre, index), 4, 2 + ((index * 5) % 9));

/** In the order of the levels, whose names for them are in the text. */
const BACKDROPS: readonly Backdrop[] = [
  {
    top: COLOURS.skyTop,
    bottom: COLOURS.skyBottom,
    lines: COLOURS.lattice,
    rim: COLOURS.rim,
    across: HEXAGON_SIDE * Math.sqrt(3),
    down: HEXAGON_SIDE * 1.5,
    motif: carbon,
  },
  { top: '#06343f', bottom: '#041a33', lines: '#7de8ff2c', rim: '#2f8797', across: 62, down: 54, motif: bubbles },
  { top: '#2e1655', bottom: '#120d33', lines: '#d2a8ff22', rim: '#7d5cbd', across: 60, down: 48, motif: crystals },
  { top: '#1f0d20', bottom: '#4d1a10', lines: '#ffa0602a', rim: '#a35a38', across: 44, down: 100, motif: flames },
  { top: '#0a3320', bottom: '#06181c', lines: '#8dffb022', rim: '#3a8a5e', across: 116, down: 98, motif: orbits },
  { top: '#04040f', bottom: '#2b0f3a', lines: '#ffeccc3c', rim: '#a0609c', across: 66, down: 58, motif: starlight },
];

function placeOf({ history, puzzle }: State): number {
  const { mode, stage } = history.present;
  if (stage) return Math.floor((stage.level - 1) / LEVELS_PER_PLACE);
  if (!puzzle) return 0;
  return mode === 'journey' ? CHAPTERS.indexOf(chapterOf(puzzle.number)) : BACKDROPS.length - 1;
}

/** It changes with every five levels, and with each chapter of the journey. */
export function backdropOf(state: State): Backdrop {
  return at(BACKDROPS, placeOf(state));
}

export function drawBackdrop(context: Context2D, backdrop: Backdrop, { width, height }: Display): void {
  const { top, bottom, lines, across, down, motif } = backdrop;
  context.fillStyle = withStops(context.createLinearGradient(0, 0, 0, height), top, bottom);
  context.fillRect(0, 0, width, height);
  context.beginPath();
  let index = 0;
  for (let row = 0; (row - 1) * down < height; row++) {
    for (let x = ((row % 2) * across) / 2; x < width + across; x += across) {
      motif(context, { x, y: row * down }, index++);
    }
  }
  stroke(context, lines, 1);
}
