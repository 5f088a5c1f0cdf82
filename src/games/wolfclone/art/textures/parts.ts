// What walls, floors and doors are built from.
import { pick } from '../../../../lib/chance.ts';
import { TURN } from '../../../../lib/numbers.ts';
import { PICTURE_SIZE } from '../catalogue.ts';
import type { Coat } from '../paint/coat.ts';
import { BLACK, blend, type Colour, IRON, RUBBER, STEEL, shade, WHITE, YELLOW } from '../paint/colours.ts';
import { BRUSHED, CLOUDS, DRIPS, STRIPES } from '../paint/noise.ts';
import { box, disc, grown, line, oval, polar, type Shape, within } from '../paint/shapes.ts';
import type { Sheet, SheetCopy } from '../paint/sheet.ts';

export type TexturePainter = (sheet: Sheet) => void;

/** A wall that others are painted over. It is painted once, and copied from then on. */
export function backdrop(seed: string, painter: TexturePainter): TexturePainter {
  let painted: SheetCopy | undefined;
  return (sheet) => {
    if (painted) {
      sheet.restore(painted);
      return;
    }
    sheet.wipe(seed);
    painter(sheet);
    painted = sheet.snapshot();
  };
}

/** A strip from side to side, with no ends to show where the texture repeats. */
export function band(top: number, height: number): Shape {
  return box(-PICTURE_SIZE, top, 3 * PICTURE_SIZE, height);
}

/** The same, from top to bottom. */
export function post(left: number, width: number): Shape {
  return box(left, -PICTURE_SIZE, width, 3 * PICTURE_SIZE);
}

/** All that lies below a row. It is too tall to wrap round to the top. */
export function downFrom(top: number): Shape {
  return band(top, 3 * PICTURE_SIZE);
}

export const EVERYWHERE = downFrom(-PICTURE_SIZE);

/** The numbers from `first` up to but not including `end`. */
export function steps(first: number, end: number, step: number): number[] {
  return Array.from({ length: Math.ceil((end - first) / step) }, (_, index) => first + index * step);
}

interface Bond {
  width: number;
  height: number;
  colours: readonly Colour[];
  mortar: Colour;
  /** How far every other row is shifted. */
  stagger?: number;
  corner?: number;
  finish?: Partial<Coat>;
}

/** Fills the sheet with bricks, tiles or slabs, no two quite alike. */
export function masonry(sheet: Sheet, { width, height, colours, mortar, stagger = 0, corner = 0, finish }: Bond): void {
  sheet.paint(EVERYWHERE, { colour: mortar, level: 0, mottle: 0.4 });
  for (const [row, top] of steps(0, PICTURE_SIZE, height).entries()) {
    const shift = (row % 2) * stagger;
    for (const left of steps(shift, PICTURE_SIZE + shift, width)) {
      const colour = shade(pick(sheet.chance, colours), sheet.any(0.95, 1.05));
      sheet.paint(box(left, top, width - 1, height - 1, corner), { colour, level: 0.7, ...finish });
    }
  }
}

export function metal(sheet: Sheet, shape: Shape | Shape[], colour: Colour, level: number, bevel = 1): void {
  sheet.paint(shape, { colour, level, bevel, gloss: 0.4, grain: BRUSHED, mottle: 0.16 });
}

export function rivets(sheet: Sheet, columns: number[], rows: number[], colour = STEEL): void {
  const heads = columns.flatMap((x) => rows.map((y) => disc(x, y, 1.1)));
  sheet.paint(heads, { colour, rise: 1.2, gloss: 0.6 });
}

/** A plate with a rivet in each corner. */
export function plate(
  sheet: Sheet,
  left: number,
  top: number,
  width: number,
  height: number,
  colour: Colour,
  level = 2,
): void {
  metal(sheet, box(left, top, width, height, 1), colour, level);
  rivets(sheet, [left + 3, left + width - 3], [top + 3, top + height - 3], shade(colour, 1.1));
}

/** Rounds a strip or line into a pipe of that width. */
export function pipe(sheet: Sheet, shape: Shape | Shape[], width: number, colour: Colour): void {
  sheet.paint(shape, { colour, level: width / 2 + 2, bevel: width / 2, gloss: 0.6, mottle: 0.2 });
}

export function slats(
  sheet: Sheet,
  left: number,
  top: number,
  width: number,
  height: number,
  colour: Colour,
  pitch = 3,
): void {
  sheet.paint(box(left, top, width, height), { colour: shade(colour, 0.2), level: 0 });
  const bars = steps(top + 1, top + height - 1, pitch).map((y) => box(left, y, width, pitch - 1));
  metal(sheet, bars, colour, pitch / 3, pitch / 3);
}

export function hazard(sheet: Sheet, shape: Shape): void {
  sheet.paint(shape, { colour: YELLOW, mottle: 0.25 });
  sheet.paint(shape, { colour: RUBBER, grain: STRIPES, cover: 0.5 });
  sheet.paint(shape, { colour: IRON, cover: 0.22, opacity: 0.8 });
}

/** Something lit, with the light that it spills round it. */
export function lit(sheet: Sheet, shape: Shape, colour: Colour, spill = 3): void {
  sheet.paint(grown(shape, spill), { colour, soft: spill * 2, opacity: 0.6, glow: 1 });
  sheet.paint(shape, { colour, glow: 1, mottle: 0 });
  sheet.paint(shape, { colour: blend(colour, WHITE, 0.7), glow: 1, soft: 3, mottle: 0 });
}

/** A dark screen in its bezel, ready for a picture. */
export function screen(sheet: Sheet, left: number, top: number, width: number, height: number, colour: Colour): void {
  const glass = box(left, top, width, height, 2);
  metal(sheet, box(left - 2, top - 2, width + 4, height + 4, 2), 0x3a3f4a, 4);
  sheet.paint(glass, { colour: shade(colour, 0.1), level: 3, glow: 1 });
  sheet.paint(glass, { colour: shade(colour, 0.3), soft: 9, glow: 1, grain: BRUSHED, mottle: 0.5 });
}

/** Rows of dashes that pass for writing. */
export function writing(sheet: Sheet, left: number, top: number, width: number, rows: number, coat: Coat): void {
  for (const y of steps(top, top + rows * 2, 2)) {
    const end = left + Math.round(width * sheet.any(0.55, 1));
    for (let x = left; x < end; ) {
      const word = Math.min(Math.floor(sheet.any(2, 6)), end - x);
      sheet.paint(box(x, y, word, 1), coat);
      x += word + 1;
    }
  }
}

export function gauge(sheet: Sheet, x: number, y: number, radius: number, angle: number): void {
  const dial = disc(x, y, radius - 1.5);
  metal(sheet, disc(x, y, radius), STEEL, 8, 2);
  sheet.paint(dial, { colour: 0xf2eedd, level: 7.6, glow: 0.5 });
  sheet.paint(within(disc(x + radius, y - radius / 2, radius * 0.75), dial), { colour: 0xd8382c });
  sheet.paint(line(x, y, ...polar(x, y, radius - 2.5, angle)), { colour: BLACK });
}

export function leaf(sheet: Sheet, x: number, y: number, size: number, colour: Colour, level: number): void {
  const angle = TURN / 4 + sheet.any(-1.2, 1.2);
  sheet.paint(oval(x, y, size, size * 0.58, angle), { colour, level, bevel: 2, gloss: 0.2, mottle: 0.25 });
  if (size < 3.5) return;
  const rib = line(...polar(x, y, -size * 0.7, angle), ...polar(x, y, size * 0.5, angle));
  sheet.paint(rib, { colour: shade(colour, 1.4), opacity: 0.6 });
}

/** Patches of dirt all over, as on a floor. */
export function stain(sheet: Sheet, colour: Colour, opacity: number): void {
  sheet.paint(EVERYWHERE, { colour, grain: CLOUDS, cover: 0.45, opacity });
}

/** Dirt that has run down a wall and gathered at its foot. */
export function grime(sheet: Sheet, colour: Colour, opacity: number): void {
  sheet.paint(band(-PICTURE_SIZE, PICTURE_SIZE + 40), { colour, grain: DRIPS, cover: 0.42, soft: 40, opacity });
  sheet.paint(downFrom(44), { colour, soft: 22, mottle: 0.8, opacity: opacity * 1.3 });
}

/** A crack that wanders down from a point. */
export function crack(sheet: Sheet, fromX: number, fromY: number, joints: number): void {
  let x = fromX;
  let y = fromY;
  for (let joint = 0; joint < joints; joint++) {
    const nextX = x + sheet.any(-4, 4);
    const nextY = y + sheet.any(2, 5);
    sheet.paint(line(x, y, nextX, nextY), { colour: BLACK, opacity: 0.6, rise: -0.8 });
    x = nextX;
    y = nextY;
  }
}
