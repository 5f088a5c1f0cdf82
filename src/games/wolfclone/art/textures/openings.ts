// Walls that can be seen through.
import { IRON, RUST, STEEL, WOOD } from '../paint/colours.ts';
import { DRIPS } from '../paint/noise.ts';
import { box, line, rim } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import { creeper } from './greenhouse.ts';
import { band, EVERYWHERE, grime, hazard, metal, pipe, plate, post, rivets, slats, steps } from './parts.ts';

const GLASS_GLINT = { colour: 0xcfeaf2, level: 0, glow: 0.8 };

function glazing(sheet: Sheet): void {
  plate(sheet, 0, 0, 64, 46, 0x8d99a3);
  plate(sheet, 0, 46, 64, 18, 0x66737e);
  slats(sheet, 20, 51, 24, 9, 0x66737e);
  metal(sheet, box(3, 5, 58, 40, 4), IRON, 3);
  grime(sheet, 0x2a2a28, 0.3);
  sheet.cut(box(5, 7, 54, 36, 3));
  metal(sheet, box(1, 44, 62, 3), STEEL, 6);
  sheet.paint([line(8, 18, 16, 10), line(9, 22, 14, 17), line(50, 40, 56, 34)], GLASS_GLINT);
}

function bars(sheet: Sheet): void {
  for (const x of steps(3.5, 64, 64 / 6)) pipe(sheet, post(Math.round(x), 3), 3, 0x7d8590);
  metal(sheet, [band(0, 5), band(42, 4), band(59, 5)], IRON, 5);
  rivets(sheet, steps(5.5, 64, 64 / 6), [2.5, 44, 61.5]);
  sheet.paint(EVERYWHERE, { colour: RUST, cover: 0.36, opacity: 0.8 });
}

function mesh(sheet: Sheet): void {
  const wires = steps(-56, 64, 8).flatMap((x) => [line(x, 0, x + 64, 64, 0.9), line(x, 64, x + 64, 0, 0.9)]);
  sheet.paint(wires, { colour: 0x8a939b, level: 0, mottle: 0.4, glow: 0.6 });
  metal(sheet, [rim(box(0, 0, 64, 64), 3), band(55, 9)], 0x6c7680, 3);
  hazard(sheet, band(57, 5));
  sheet.paint(EVERYWHERE, { colour: RUST, cover: 0.3, opacity: 0.7 });
}

function vines(sheet: Sheet): void {
  const timber = { colour: WOOD, level: 1, grain: DRIPS, mottle: 0.5 };
  sheet.paint([post(0, 2), post(31, 2), post(62, 2), band(0, 3), band(20, 2), band(41, 2), band(61, 3)], timber);
  creeper(sheet, 6, 60);
  creeper(sheet, 20, 24);
  creeper(sheet, 35, 60);
  creeper(sheet, 47, 14);
  creeper(sheet, 57, 44);
}

export const OPENINGS = { window: glazing, bars, mesh, vines };
