import { BLACK, IRON, ORANGE, PAPER, RED, RUBBER, RUST, STEEL, shade, WOOD, YELLOW } from '../paint/colours.ts';
import { BRUSHED, CLOUDS, DRIPS, GRIT } from '../paint/noise.ts';
import { mount } from '../paint/rig.ts';
import { box, line, rim } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import {
  backdrop,
  band,
  crack,
  EVERYWHERE,
  grime,
  hazard,
  masonry,
  metal,
  pipe,
  post,
  rivets,
  stain,
  steps,
  writing,
} from './parts.ts';
import { markedWalls } from './signs.ts';

const DUST = 0x3d3226;
const CARDBOARD = 0xc09a62;
const RACK_BLUE = 0x2f5f9e;

const wall = backdrop('store', (sheet) => {
  const finish = { mottle: 0.14, rough: 0.35 };
  masonry(sheet, { width: 16, height: 8, stagger: 8, colours: [0xcdbf9f, 0xc4b594], mortar: 0x968a72, finish });
  sheet.paint(band(43, 21), { colour: 0x2f6f72, opacity: 0.88, gloss: 0.2 });
  sheet.paint(band(39, 3), { colour: ORANGE, opacity: 0.9 });
  sheet.paint(band(39, 25), { colour: 0xb5a88c, cover: 0.17 });
  metal(sheet, band(60, 4), IRON, 2);
  grime(sheet, DUST, 0.25);
});

function wear(sheet: Sheet): void {
  const bare = [box(16, 16, 15, 7), box(32, 16, 15, 7), box(24, 24, 15, 7), box(8, 8, 15, 7), box(40, 24, 15, 7)];
  sheet.paint(bare, { colour: 0x9c5a3c, grain: CLOUDS, cover: 0.66, rise: -0.5, rough: 0.6, mottle: 0.5 });
  crack(sheet, 36, 2, 8);
  crack(sheet, 26, 28, 8);
}

function carton(sheet: Sheet, left: number, bottom: number, width: number, height: number): void {
  const top = bottom - height;
  const colour = shade(CARDBOARD, sheet.any(0.8, 1.1));
  sheet.paint(box(left, top, width, height), { colour, level: sheet.any(3, 5) });
  sheet.paint(box(left + (width >> 1) - 1, top, 3, 5), { colour: 0xe6cf9a, gloss: 0.5 });
  sheet.paint(box(left + 2, bottom - 6, 7, 5), { colour: PAPER });
  writing(sheet, left + 3, bottom - 5, 5, 2, { colour: IRON });
}

function tin(sheet: Sheet, x: number, bottom: number, colour: number): void {
  const label = { colour, gloss: 0.5, marking: { colour: STEEL, where: ({ y }: { y: number }) => Math.abs(y) > 3.5 } };
  mount(sheet, x, bottom).drum(0, 11, 4, label);
}

function shelves(sheet: Sheet): void {
  sheet.paint(EVERYWHERE, { colour: 0x3a352f, level: -2, mottle: 0.4 });
  carton(sheet, 6, 19, 17, 14);
  carton(sheet, 24, 19, 12, 10);
  carton(sheet, 42, 19, 16, 16);
  carton(sheet, 36, 40, 22, 13);
  carton(sheet, 5, 61, 24, 16);
  carton(sheet, 31, 61, 13, 12);
  tin(sheet, 10, 40, RED);
  tin(sheet, 19, 40, RED);
  tin(sheet, 29, 40, 0x3f9a58);
  tin(sheet, 53, 61, YELLOW);
  metal(sheet, [band(19, 3), band(40, 3), band(61, 3)], 0xd9701f, 6);
  metal(sheet, [post(0, 3), post(61, 3)], RACK_BLUE, 7);
  sheet.paint(
    steps(2, 64, 4).flatMap((y) => [box(1, y, 1, 2), box(62, y, 1, 2)]),
    { colour: BLACK },
  );
  stain(sheet, DUST, 0.15);
}

function crate(sheet: Sheet, left: number, top: number, width: number, braced: boolean): void {
  const timber = { colour: shade(WOOD, sheet.any(0.9, 1.1)), grain: BRUSHED, mottle: 0.4, level: 3 };
  for (const x of steps(left, left + width - 2, 6)) {
    const colour = shade(WOOD, sheet.any(0.7, 0.88));
    sheet.paint(box(x, top, 5, 31), { colour, grain: DRIPS, mottle: 0.5, level: 1 });
  }
  if (braced) sheet.paint(line(left + 3, top + 28, left + width - 4, top + 3, 5), { ...timber, level: 2.4 });
  sheet.paint(rim(box(left, top, width - 1, 31), 4), timber);
  rivets(sheet, [left + 2, left + width - 3], [top + 2, top + 29], IRON);
}

function crates(sheet: Sheet): void {
  sheet.paint(EVERYWHERE, { colour: 0x2a1d12, level: 0 });
  crate(sheet, 0, 0, 32, true);
  crate(sheet, 32, 0, 32, false);
  crate(sheet, 0, 32, 38, false);
  crate(sheet, 38, 32, 26, true);
  sheet.paint(box(41, 9, 13, 12), { colour: PAPER, level: 1.5 });
  sheet.paint(box(41, 9, 13, 3), { colour: RED });
  writing(sheet, 43, 14, 9, 3, { colour: IRON });
  for (const x of [13.5, 23.5]) {
    sheet.paint([line(x, 42, x, 54, 2), line(x - 3, 45, x, 41, 2), line(x + 3, 45, x, 41, 2)], {
      colour: BLACK,
      opacity: 0.7,
    });
  }
  grime(sheet, DUST, 0.2);
}

function shutter(sheet: Sheet): void {
  sheet.paint(EVERYWHERE, { colour: RUBBER, level: 0 });
  metal(
    sheet,
    steps(8, 58, 5).map((y) => band(y, 4.4)),
    0x8d9ba0,
    2,
    2,
  );
  sheet.paint(band(30, 30), { colour: RUST, cover: 0.36, soft: 12, opacity: 0.7 });
  metal(sheet, band(57, 7), IRON, 3);
  hazard(sheet, band(58, 5));
  metal(sheet, [post(0, 4), post(60, 4)], RACK_BLUE, 5);
  pipe(sheet, band(0, 9), 9, RACK_BLUE);
  metal(sheet, box(26, 50, 12, 3, 1), RUBBER, 5);
  grime(sheet, DUST, 0.3);
}

function concrete(sheet: Sheet): void {
  const finish = { grain: GRIT, mottle: 0.1, level: 0.4 };
  masonry(sheet, { width: 64, height: 64, colours: [0x8b877d], mortar: 0x5e5a52, finish });
  stain(sheet, 0x5f594e, 0.3);
  sheet.paint(EVERYWHERE, { colour: 0xb0ab9e, cover: 0.22, opacity: 0.4 });
}

function boards(sheet: Sheet): void {
  const finish = { grain: BRUSHED, mottle: 0.4, level: 0.5 };
  masonry(sheet, { width: 64, height: 8, stagger: 27, colours: [0x98713f, 0x8a6538, 0xa17b49], mortar: DUST, finish });
  stain(sheet, DUST, 0.2);
}

function ceiling(sheet: Sheet): void {
  sheet.paint(EVERYWHERE, { colour: 0x4b4a47, level: 0 });
  metal(
    sheet,
    steps(1, 64, 8).map((x) => post(x, 5)),
    0x66655f,
    1,
    2,
  );
  metal(sheet, band(27, 10), 0x7d4630, 4);
  rivets(sheet, steps(4, 64, 8), [32], 0x8d563c);
  stain(sheet, DUST, 0.3);
}

export const STORE = {
  ...markedWalls('store', { wall, wear, board: YELLOW, lettering: { colour: RUBBER } }),
  'store-shelves': shelves,
  'store-crates': crates,
  'store-shutter': shutter,
  'store-floor': concrete,
  'store-floor-2': boards,
  'store-ceiling': ceiling,
};
