import { TURN } from '../../../../lib/numbers.ts';
import {
  BLACK,
  BLUE,
  BRASS,
  CYAN,
  cycle,
  GREEN,
  ORANGE,
  RED,
  RUBBER,
  STEEL,
  shade,
  VIOLET,
  YELLOW,
} from '../paint/colours.ts';
import { box, disc, oval, path, polygon, rim } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import {
  backdrop,
  band,
  EVERYWHERE,
  grime,
  lit,
  masonry,
  metal,
  pipe,
  plate,
  post,
  slats,
  stain,
  steps,
} from './parts.ts';
import { markedWalls } from './signs.ts';

const INDIGO = 0x5d63a3;
const MIDNIGHT = 0x14152a;
const CABLES = [RED, BLUE, YELLOW, 0x3aa565, VIOLET, STEEL];

export const panelling = backdrop('core', (sheet) => {
  sheet.paint(EVERYWHERE, { colour: MIDNIGHT, level: 0 });
  for (const left of [0, 32]) {
    metal(sheet, box(left + 1, 9, 30, 35, 4), INDIGO, 2, 2);
    metal(sheet, rim(polygon(left + 16, 26, 10, 6, 0), 1), shade(INDIGO, 0.65), 1.4);
    metal(sheet, box(left + 1, 50, 30, 14, 2), shade(INDIGO, 0.75), 2);
    slats(sheet, left + 6, 53, 20, 8, INDIGO);
    lit(sheet, box(left + 14, 25, 4, 2), left ? VIOLET : CYAN, 2);
  }
  metal(sheet, band(0, 7), shade(INDIGO, 0.8), 3);
  grime(sheet, MIDNIGHT, 0.25);
  lit(sheet, band(46, 2), CYAN, 4);
});

function wear(sheet: Sheet): void {
  sheet.paint(oval(44, 24, 22, 19), { colour: BLACK, soft: 10, opacity: 0.7, mottle: 0.8 });
  sheet.paint(box(35, 12, 26, 29, 2), { colour: 0x14382c, level: -1, mottle: 0.9 });
  for (const x of steps(39, 58, 4)) {
    pipe(
      sheet,
      path(x, 13, [0, 0, sheet.any(-3, 3), 11, sheet.any(-5, 4), sheet.any(18, 34)], 2),
      2,
      cycle(CABLES, x / 4),
    );
  }
  lit(sheet, disc(47, 33, 1.5), YELLOW, 4);
}

function racks(sheet: Sheet): void {
  sheet.paint(EVERYWHERE, { colour: BLACK, level: 0 });
  for (const left of [0, 32]) {
    for (const top of steps(4, 60, 8)) {
      metal(sheet, box(left + 3, top, 26, 7), shade(0x5a607c, sheet.any(0.6, 1.2)), 2);
      sheet.paint(
        steps(left + 5, left + sheet.any(12, 19), 2).map((x) => box(x, top + 2, 1, 3)),
        { colour: BLACK },
      );
      for (const x of [20, 23, 26]) {
        const colour = cycle([GREEN, GREEN, CYAN, ORANGE, RED], sheet.any(0, 5));
        if (sheet.any(0, 1) < 0.65) lit(sheet, box(left + x, top + 2, 1, 2), colour, 1);
      }
    }
    metal(sheet, rim(box(left, 0, 32, 64), 3), INDIGO, 3);
  }
}

function cables(sheet: Sheet): void {
  panelling(sheet);
  sheet.paint(post(6, 52), { colour: MIDNIGHT, level: 0 });
  for (const [index, x] of steps(10, 56, 4.9).entries()) {
    const slack = sheet.any(-4, 4);
    const run = path(x, 0, [0, 3, 0, 14, slack, 26, slack, 38, 0, 50, 0, 61], 4);
    pipe(sheet, run, 4, shade(cycle(CABLES, index), 0.75));
  }
  for (const top of [0, 11, 48, 58]) plate(sheet, 4, top, 56, 6, INDIGO, 6);
}

function circuit(sheet: Sheet): void {
  sheet.paint(EVERYWHERE, { colour: 0x14564a, level: 0, mottle: 0.3 });
  for (const offset of steps(-9, 10, 3)) {
    const bend = Math.round(offset * 0.8);
    const across = path(0, 32.5 + offset, [0, bend, 8, bend, 15, 0, 49, 0, 56, bend, 63, bend]);
    const down = path(32.5 + offset, 0, [bend, 1, bend, 8, 0, 15, 0, 49, bend, 56, bend, 63]);
    sheet.paint([...across, ...down], offset % 2 ? { colour: BRASS, rise: 0.3 } : { colour: CYAN, glow: 0.7 });
  }
  for (const [x, y] of [
    [4, 5],
    [50, 51],
  ] as const) {
    metal(
      sheet,
      steps(x + 1, x + 10, 2).map((pin) => box(pin, y - 1, 1, 10)),
      STEEL,
      1,
    );
    metal(sheet, box(x, y + 1, 11, 6), RUBBER, 2.5);
    pipe(sheet, disc(x + 5, 64 - y - 4, 4), 6, BLUE);
  }
  metal(sheet, box(19, 19, 27, 27, 2), RUBBER, 3);
  metal(sheet, box(24, 24, 17, 17, 1), STEEL, 4);
  lit(sheet, polygon(32.5, 32.5, 3.5, 4, TURN / 8), VIOLET, 4);
  metal(sheet, rim(box(0, 0, 64, 64), 2), INDIGO, 3);
}

function accessFloor(sheet: Sheet): void {
  masonry(sheet, {
    width: 32,
    height: 32,
    corner: 3,
    colours: [0x36404f, 0x313a49],
    mortar: MIDNIGHT,
    finish: { gloss: 0.4 },
  });
  for (const y of steps(8, 26, 4)) {
    sheet.paint(
      steps(8, 26, 4).flatMap((x) => [box(x, y, 2, 2), box(x + 32, y + 32, 2, 2)]),
      { colour: MIDNIGHT, opacity: 0.6 },
    );
  }
  stain(sheet, MIDNIGHT, 0.18);
  lit(sheet, disc(31.5, 31.5, 1.5), CYAN);
}

function lightFloor(sheet: Sheet): void {
  masonry(sheet, { width: 64, height: 64, colours: [0x32325a], mortar: MIDNIGHT });
  metal(sheet, polygon(32, 32, 20, 8, 0), 0x44447a, 1.5, 2);
  stain(sheet, MIDNIGHT, 0.2);
  lit(sheet, rim(polygon(32, 32, 26, 8, 0), 2), shade(VIOLET, 0.85), 4);
}

function ceiling(sheet: Sheet): void {
  masonry(sheet, { width: 16, height: 16, corner: 2, colours: [0x22243a], mortar: BLACK });
  for (const x of [8, 12, 16]) pipe(sheet, post(x, 3), 3, shade(cycle(CABLES, x / 4), 0.4));
  metal(sheet, box(6, 30, 15, 4), shade(INDIGO, 0.6), 5);
  lit(sheet, box(45, 14, 3, 36, 1), 0x6f8cf0, 5);
}

export const CORE = {
  ...markedWalls('core', { wall: panelling, wear, board: MIDNIGHT, lettering: { colour: CYAN, glow: 1 } }),
  'core-racks': racks,
  'core-cables': cables,
  'core-circuit': circuit,
  'core-floor': accessFloor,
  'core-floor-2': lightFloor,
  'core-ceiling': ceiling,
};
