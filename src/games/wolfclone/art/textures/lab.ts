import {
  BLUE,
  CYAN,
  cycle,
  GREEN,
  IRON,
  ORANGE,
  PAPER,
  PARTY_COLOURS,
  RED,
  STEEL,
  WHITE,
  YELLOW,
} from '../paint/colours.ts';
import { CLOUDS, GRIT } from '../paint/noise.ts';
import { mount } from '../paint/rig.ts';
import { box, disc, line, oval, path, polygon, rim, within } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import {
  backdrop,
  band,
  crack,
  EVERYWHERE,
  grime,
  lit,
  masonry,
  metal,
  screen,
  stain,
  steps,
  writing,
} from './parts.ts';
import { markedWalls } from './signs.ts';

const TEAL = 0x2a9d94;
const ENAMEL = 0xc9d3d2;
const LIMESCALE = 0x5d6b60;

const wall = backdrop('lab', (sheet) => {
  masonry(sheet, {
    width: 8,
    height: 8,
    colours: [0xd3dcda, 0xccd8d8],
    mortar: 0xa3b0ae,
    finish: { gloss: 0.5, mottle: 0.05, level: 0.35 },
  });
  sheet.paint(
    steps(0, 64, 8).map((x) => box(x, 40, 7, 7)),
    { colour: TEAL, gloss: 0.7, mottle: 0.25 },
  );
  sheet.paint(band(48, 16), { colour: TEAL, opacity: 0.22 });
  metal(sheet, band(0, 4), STEEL, 2);
  metal(sheet, band(59, 5), 0x35565a, 2, 2);
  grime(sheet, LIMESCALE, 0.16);
});

function wear(sheet: Sheet): void {
  const missing = [box(16, 16, 16, 8), box(24, 24, 16, 8), box(24, 32, 8, 8), box(48, 48, 8, 8)];
  sheet.paint(missing, { colour: 0x85806f, level: -1.2, mottle: 0.4, rough: 0.8 });
  sheet.paint(oval(40, 38, 22, 14, 1), { colour: 0x7f9a3a, grain: CLOUDS, cover: 0.6, soft: 8, opacity: 0.4 });
  crack(sheet, 42, 5, 6);
  crack(sheet, 22, 36, 5);
}

function cabinet(sheet: Sheet): void {
  wall(sheet);
  metal(sheet, box(3, 6, 58, 56, 1), ENAMEL, 6);
  sheet.paint(box(6, 9, 52, 32), { colour: 0x2b474d, level: 0 });
  for (const bottom of [23, 40]) {
    for (const x of steps(11, 56, 8.5)) {
      const liquid = { colour: cycle(PARTY_COLOURS, sheet.any(0, 6)), gloss: 1, glow: 0.35 };
      const bottle = mount(sheet, x, bottom);
      const height = sheet.any(5, 9);
      bottle.drum(0, height, 3.4, liquid, height > 7 ? 1.2 : 3);
      bottle.drum(height, height + 3, 1.4, { colour: PAPER });
    }
    metal(sheet, box(6, bottom, 52, 2), ENAMEL, 4);
  }
  sheet.paint(within(line(30, 4, 8, 40, 7), box(6, 9, 52, 32)), { colour: WHITE, opacity: 0.18 });
  metal(sheet, [box(6, 44, 25, 15), box(33, 44, 25, 15)], 0xa9c4c2, 7);
  metal(sheet, [box(14, 47, 9, 2), box(41, 47, 9, 2)], IRON, 8.5);
}

function board(sheet: Sheet): void {
  wall(sheet);
  metal(sheet, box(4, 9, 56, 35, 1), STEEL, 3);
  sheet.paint(box(6, 11, 52, 31), { colour: 0x24493c, level: 2.5, grain: CLOUDS, mottle: 0.5 });
  sheet.paint([rim(polygon(16, 21, 6, 6, 0), 1), rim(polygon(27, 21, 6, 6, 0), 1), line(32, 17, 36, 14)], {
    colour: PAPER,
  });
  writing(sheet, 39, 15, 16, 4, { colour: PAPER, opacity: 0.8 });
  writing(sheet, 10, 32, 18, 4, { colour: CYAN, opacity: 0.7 });
  sheet.paint(path(35.5, 26.5, [0, 0, 0, 12, 19, 12]), { colour: PAPER });
  sheet.paint(path(36, 26, [1, 10, 6, 9, 9, 10, 14, 6, 17, 0]), { colour: YELLOW });
  metal(sheet, box(12, 44, 40, 2), STEEL, 6);
  sheet.paint(box(40, 42, 7, 2), { colour: RED, level: 6 });
}

function monitor(sheet: Sheet): void {
  wall(sheet);
  metal(sheet, box(5, 8, 54, 45, 3), ENAMEL, 3, 2);
  screen(sheet, 10, 13, 44, 26, CYAN);
  for (const y of steps(16, 37, 2)) {
    const twist = Math.sin(y / 3.2) * 6;
    sheet.paint(line(20 - twist, y + 0.5, 20 + twist, y + 0.5), { colour: BLUE, glow: 1 });
    sheet.paint(disc(20 - twist, y + 0.5, 1.2), { colour: CYAN, glow: 1 });
    sheet.paint(disc(20 + twist, y + 0.5, 1.2), { colour: ORANGE, glow: 1 });
  }
  writing(sheet, 32, 16, 19, 5, { colour: CYAN, glow: 1 });
  sheet.paint(path(32, 32.5, [0, 0, 6, 0, 8, -4, 10, 4, 12, 0, 19, 0]), { colour: GREEN, glow: 1 });
  metal(
    sheet,
    steps(11, 40, 6).map((x) => box(x, 45, 4, 4)),
    IRON,
    4.5,
  );
  lit(sheet, disc(50, 47, 2), GREEN);
}

function linoleum(sheet: Sheet): void {
  masonry(sheet, {
    width: 16,
    height: 16,
    colours: [0xa3b0ad],
    mortar: 0x74827f,
    finish: { level: 0.2, grain: GRIT, mottle: 0.08 },
  });
  for (const y of steps(0, 64, 16)) {
    sheet.paint(
      steps(y % 32, 64, 32).map((x) => box(x, y, 15, 15)),
      { colour: 0x5f8a8a, grain: GRIT },
    );
  }
  stain(sheet, LIMESCALE, 0.15);
}

function drain(sheet: Sheet): void {
  masonry(sheet, {
    width: 8,
    height: 8,
    colours: [0x6494ab, 0x5b8aa3, 0x6d9cb0],
    mortar: 0x4c6673,
    finish: { level: 0.3 },
  });
  metal(sheet, disc(31.5, 31.5, 8), STEEL, 1);
  sheet.paint(
    steps(27, 37, 3).map((y) => within(band(y, 1.5), disc(31.5, 31.5, 6))),
    { colour: 0x1c2428 },
  );
  stain(sheet, LIMESCALE, 0.2);
}

function ceiling(sheet: Sheet): void {
  masonry(sheet, {
    width: 32,
    height: 32,
    colours: [0x939c9b],
    mortar: 0x66706f,
    finish: { grain: GRIT, mottle: 0.14 },
  });
  sheet.paint(EVERYWHERE, { colour: LIMESCALE, grain: CLOUDS, cover: 0.3, opacity: 0.2 });
  metal(sheet, box(19, 23, 26, 18), STEEL, 2);
  lit(sheet, box(21, 26, 22, 4, 1), 0xd5f6f8, 4);
  lit(sheet, box(21, 34, 22, 4, 1), 0xd5f6f8, 4);
}

export const LAB = {
  ...markedWalls('lab', { wall, wear, board: 0x17756f, lettering: { colour: WHITE } }),
  'lab-cabinet': cabinet,
  'lab-board': board,
  'lab-screen': monitor,
  'lab-floor': linoleum,
  'lab-floor-2': drain,
  'lab-ceiling': ceiling,
};
