import { TURN } from '../../../../lib/numbers.ts';
import {
  blend,
  type Colour,
  cycle,
  LAMPLIGHT,
  PAPER,
  PINK,
  RED,
  shade,
  VIOLET,
  WHITE,
  WOOD,
  YELLOW,
} from '../paint/colours.ts';
import { BRUSHED, CLOUDS, GRIT } from '../paint/noise.ts';
import { mount } from '../paint/rig.ts';
import { box, disc, line, oval, polar, rim, within } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import {
  backdrop,
  band,
  crack,
  downFrom,
  EVERYWHERE,
  grime,
  leaf,
  masonry,
  metal,
  post,
  stain,
  steps,
} from './parts.ts';
import { markedWalls } from './signs.ts';

const MOSS = 0x4f7a2c;
const DARK_LEAF = 0x1f5230;
const YOUNG_LEAF = 0x78b83e;
const SOIL = 0x3d2c1e;
const GLAZING_BAR = 0xb9c9b4;

function foliage(sheet: Sheet, x: number, y: number, size: number): void {
  const youth = sheet.any(0, 1);
  leaf(sheet, x, y, size, blend(DARK_LEAF, YOUNG_LEAF, youth), 2 + youth * 3);
}

/** A leafy stem that hangs from the top of the picture. */
export function creeper(sheet: Sheet, x: number, bottom: number): void {
  const sway = (y: number): number => x + Math.sin(x + (y * TURN) / 32) * 2.5;
  for (const y of steps(3, bottom, 4)) {
    sheet.paint(line(sway(y - 2), y - 2, sway(y + 2), y + 2, 1.8), { colour: 0x5a5428, level: 2 });
  }
  for (const y of steps(4, bottom, 4)) {
    foliage(sheet, sway(y) + (y % 8 ? 3 : -3), y, sheet.any(2.6, 4.2));
  }
}

function flower(sheet: Sheet, x: number, y: number, colour: Colour): void {
  const petals = steps(0, 5, 1).map((petal) => disc(...polar(x, y, 1.9, (petal * TURN) / 5), 1.4));
  sheet.paint(petals, { colour, level: 7, glow: 0.3 });
  sheet.paint(disc(x, y, 1), { colour: YELLOW, glow: 0.5 });
}

const wall = backdrop('greenhouse', (sheet) => {
  const finish = { level: 1.6, bevel: 2.5, rough: 0.9, mottle: 0.25 };
  const colours = [0xb3a583, 0xa39a80, 0xbba27a, 0x979478];
  masonry(sheet, { width: 64 / 3, height: 64 / 6, colours, mortar: 0x55553a, corner: 3, stagger: 9, finish });
  sheet.paint(downFrom(26), { colour: MOSS, grain: CLOUDS, cover: 0.55, soft: 30, mottle: 0.6 });
  grime(sheet, DARK_LEAF, 0.25);
  creeper(sheet, 12, 18);
  creeper(sheet, 45, 10);
});

function wear(sheet: Sheet): void {
  crack(sheet, 34, 12, 12);
  creeper(sheet, 22, 50);
  creeper(sheet, 52, 38);
}

function hedge(sheet: Sheet): void {
  sheet.paint(EVERYWHERE, { colour: 0x12301e, level: 0, mottle: 0.9 });
  for (const y of steps(0, 64, 5.4)) {
    for (const x of steps(0, 64, 5.4)) {
      foliage(sheet, x + sheet.any(-2, 2), y + sheet.any(-2, 2), sheet.any(3, 4.4));
    }
  }
  flower(sheet, 14, 16, PINK);
  flower(sheet, 47, 27, WHITE);
  flower(sheet, 27, 43, PINK);
  sheet.paint(downFrom(48), { colour: 0x0c1e14, soft: 20, opacity: 0.7 });
}

function nightSky(sheet: Sheet): void {
  sheet.paint(EVERYWHERE, { colour: 0x182850, level: 0, glow: 1, grain: CLOUDS, mottle: 0.5 });
  for (let star = 0; star < 18; star++) {
    const dot = box(Math.floor(sheet.any(0, 64)), Math.floor(sheet.any(0, 64)), 1, 1);
    sheet.paint(dot, { colour: LAMPLIGHT, glow: 1, opacity: sheet.any(0.3, 1) });
  }
}

function glass(sheet: Sheet): void {
  nightSky(sheet);
  sheet.paint(downFrom(18), { colour: 0x4a7396, soft: 30, glow: 1 });
  const trees = steps(0, 64, 8).map((x) => disc(x, sheet.any(40, 47), sheet.any(5, 8)));
  sheet.paint(trees, { colour: 0x10262c, glow: 1, mottle: 0.6 });
  sheet.paint([line(28, 8, 10, 40, 5), line(58, 12, 44, 38, 3)], { colour: WHITE, opacity: 0.1, glow: 1 });
  const arches = [0, 32].map((x) => rim(box(x, 2, 32, 70, 16), 2));
  metal(sheet, [...arches, post(15.5, 1), post(47.5, 1), band(22, 2), band(0, 3)], GLAZING_BAR, 3);
  sheet.paint(band(50, 14), { colour: 0x5e4a38, level: 2 });
  for (const y of [52, 56, 60]) {
    sheet.paint(
      steps(y % 8, 64, 8).map((x) => box(x, y, 7, 3)),
      { colour: 0xa65f3e, level: 2.6, mottle: 0.4 },
    );
  }
  metal(sheet, band(48, 3), GLAZING_BAR, 5);
  grime(sheet, MOSS, 0.25);
}

function planters(sheet: Sheet): void {
  sheet.paint(EVERYWHERE, { colour: 0x2a3324, level: -1 });
  sheet.paint(
    steps(0, 64, 8).map((x) => post(x, 7)),
    { colour: 0x4d5c40, level: 0, mottle: 0.3 },
  );
  for (const shelf of [28, 59]) {
    for (const x of [11, 32, 53]) {
      for (let count = 0; count < 10; count++) {
        foliage(sheet, x + sheet.any(-6, 6), shelf - sheet.any(11, 21), 3.4);
      }
      const colour = cycle([RED, PINK, VIOLET, WHITE], x + shelf);
      flower(sheet, x - 3, shelf - sheet.any(14, 22), colour);
      flower(sheet, x + 4, shelf - sheet.any(14, 22), colour);
      const pot = mount(sheet, x, shelf).move(0, 0, 2);
      pot.drum(0, 8, 4.5, { colour: 0xbd6238, gloss: 0 }, 6);
      pot.drum(7, 10, 7, { colour: 0xc97244, gloss: 0 });
    }
    sheet.paint(band(shelf, 4), { colour: WOOD, level: 8, grain: BRUSHED, mottle: 0.5 });
  }
}

function flagstones(sheet: Sheet): void {
  const finish = { level: 0.8, bevel: 2, rough: 0.5, mottle: 0.2 };
  masonry(sheet, {
    width: 32,
    height: 16,
    stagger: 13,
    corner: 3,
    colours: [0x8f8a76, 0x9a8a6e, 0x82857a],
    mortar: 0x3c5426,
    finish,
  });
  stain(sheet, MOSS, 0.4);
}

function lawn(sheet: Sheet): void {
  sheet.paint(EVERYWHERE, { colour: 0x44722c, level: 0, grain: GRIT, mottle: 0.35, rough: 0.4 });
  stain(sheet, SOIL, 0.35);
  for (let tuft = 0; tuft < 70; tuft++) {
    const blade = oval(sheet.any(0, 64), sheet.any(0, 64), 2.6, 0.8, sheet.any(0, TURN));
    sheet.paint(blade, { colour: shade(YOUNG_LEAF, sheet.any(0.6, 0.9)), rise: 0.6 });
  }
  sheet.paint([disc(12, 20, 1), disc(44, 9, 1), disc(37, 50, 1)], { colour: PAPER });
}

function ceiling(sheet: Sheet): void {
  nightSky(sheet);
  sheet.paint(within(line(0, 64, 64, 0, 12), box(2, 2, 60, 60)), { colour: WHITE, opacity: 0.06, glow: 1 });
  metal(sheet, [post(31, 2), band(31, 2), rim(box(0, 0, 64, 64), 2)], shade(GLAZING_BAR, 0.65), 3);
}

export const GREENHOUSE = {
  ...markedWalls('greenhouse', { wall, wear, board: 0x6b4423, lettering: { colour: 0xf3e6b8 } }),
  'greenhouse-hedge': hedge,
  'greenhouse-glass': glass,
  'greenhouse-planters': planters,
  'greenhouse-floor': flagstones,
  'greenhouse-floor-2': lawn,
  'greenhouse-ceiling': ceiling,
};
