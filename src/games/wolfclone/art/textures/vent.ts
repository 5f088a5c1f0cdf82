import { TURN } from '../../../../lib/numbers.ts';
import { BRASS, GREEN, IRON, PAPER, RED, RUBBER, RUST, STEEL, WHITE } from '../paint/colours.ts';
import { DRIPS } from '../paint/noise.ts';
import { box, disc, line, oval, rim } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import {
  backdrop,
  band,
  EVERYWHERE,
  gauge,
  grime,
  lit,
  masonry,
  metal,
  pipe,
  plate,
  post,
  rivets,
  slats,
  stain,
  steps,
} from './parts.ts';
import { markedWalls } from './signs.ts';

const ZINC = 0xa3bccd;
const DEEP_BLUE = 0x36648f;
const COPPER = 0xc06f3e;
const OIL = 0x1c232b;

const wall = backdrop('vent', (sheet) => {
  sheet.paint(EVERYWHERE, { colour: OIL, level: 0 });
  for (const left of [0, 32]) {
    plate(sheet, left, 0, 31, 45, ZINC, 1);
    metal(sheet, box(left + 6, 13, 19, 26, 3), 0x98b3c6, 0.2, 2);
    plate(sheet, left, 46, 31, 18, DEEP_BLUE, 1.5);
    slats(sheet, left + 8, 50, 15, 10, DEEP_BLUE);
  }
  sheet.paint(band(0, 45), { colour: WHITE, cover: 0.35, opacity: 0.1 });
  pipe(sheet, band(5, 4), 4, COPPER);
  metal(sheet, [box(14, 4, 3, 6), box(46, 4, 3, 6)], IRON, 5);
  grime(sheet, OIL, 0.22);
});

function wear(sheet: Sheet): void {
  sheet.paint(box(4, 8, 54, 46, 12), { colour: RUST, grain: DRIPS, cover: 0.55, soft: 12, opacity: 0.85 });
  sheet.paint(oval(20, 24, 10, 7, 1), { colour: 0x6b3418, cover: 0.65, rise: -1, soft: 2 });
  plate(sheet, 34, 20, 19, 16, 0xa9a48f, 2.5);
}

function ducts(sheet: Sheet): void {
  wall(sheet);
  for (const top of [12, 35]) {
    sheet.paint(band(top, 19), { colour: 0xb2bcc4, level: 12, bevel: 9.5, gloss: 0.7, mottle: 0.18 });
    sheet.paint(
      steps(2, 64, 8).map((x) => line(x, top + 1, x + 3, top + 18)),
      { colour: IRON, opacity: 0.35, rise: 0.5 },
    );
    sheet.paint(box(top, top - 1, 5, 21, 1), { colour: DEEP_BLUE, rise: 2, gloss: 0.5 });
  }
  grime(sheet, RUST, 0.2);
}

function louvre(sheet: Sheet): void {
  wall(sheet);
  plate(sheet, 4, 11, 56, 46, DEEP_BLUE, 4);
  slats(sheet, 10, 15, 44, 38, 0xa5b3bd, 6);
  metal(sheet, box(31, 15, 2, 38), DEEP_BLUE, 4);
  grime(sheet, OIL, 0.3);
}

function gauges(sheet: Sheet): void {
  wall(sheet);
  pipe(sheet, [post(10, 8), band(42, 6)], 7, 0x3f8a66);
  metal(sheet, [box(8, 14, 12, 3), box(8, 55, 12, 3), box(40, 40, 3, 10)], BRASS, 7);
  plate(sheet, 26, 13, 34, 25, 0xcfc8ae, 4);
  gauge(sheet, 36, 23, 7, -2.3);
  gauge(sheet, 51, 23, 7, -0.5);
  lit(sheet, disc(38, 34, 1.5), GREEN, 2);
  lit(sheet, disc(48, 34, 1.5), RED, 2);
  const wheel = [rim(disc(14, 33, 9), 2.5), line(8, 27, 20, 39, 2), line(8, 39, 20, 27, 2)];
  sheet.paint(wheel, { colour: RED, level: 10, bevel: 1.3, gloss: 0.6 });
  metal(sheet, disc(14, 33, 2.5), BRASS, 12, 2);
}

function treadPlate(sheet: Sheet): void {
  masonry(sheet, { width: 64, height: 64, colours: [0x6b6a66], mortar: OIL });
  for (const y of steps(4, 64, 8)) {
    const treads = steps(4, 64, 8).map((x) => oval(x, y, 3.2, 1.1, (x + y) % 16 ? TURN / 8 : -TURN / 8));
    sheet.paint(treads, { colour: 0x7d7c77, rise: 0.6 });
  }
  stain(sheet, OIL, 0.22);
}

function grating(sheet: Sheet): void {
  sheet.paint(EVERYWHERE, { colour: 0x23282e, level: 6 });
  pipe(sheet, band(18, 12), 12, 0x3d6a58);
  metal(sheet, [...steps(3, 64, 8).map((x) => post(x, 2)), ...steps(3, 64, 8).map((y) => band(y, 2))], 0x62666a, 9);
  metal(sheet, rim(box(0, 0, 64, 64), 4), 0x63625e, 10);

  stain(sheet, RUST, 0.2);
}

function ceiling(sheet: Sheet): void {
  masonry(sheet, { width: 32, height: 32, colours: [0x2f3842], mortar: RUBBER });
  metal(sheet, post(8, 20), 0x4a5560, 5, 3);
  metal(sheet, box(7, 30, 22, 3), 0x3d4650, 6);
  pipe(sheet, post(44, 4), 4, 0x8a5636);
  rivets(sheet, [12, 24], [6, 22, 40, 56], STEEL);
  stain(sheet, OIL, 0.25);
}

export const VENT = {
  ...markedWalls('vent', { wall, wear, board: 0x1c56a8, lettering: { colour: PAPER } }),
  'vent-ducts': ducts,
  'vent-louvre': louvre,
  'vent-gauges': gauges,
  'vent-floor': treadPlate,
  'vent-floor-2': grating,
  'vent-ceiling': ceiling,
};
