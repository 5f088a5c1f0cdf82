import { range, TURN } from '../../../../lib/numbers.ts';
import { blend, type Colour, PINK, YELLOW } from '../paint/colours.ts';
import { type Rig, stage } from '../paint/rig.ts';
import { disc, line, oval, type Point, polar } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import { leaf, steps } from '../textures/parts.ts';
import { banded, CHROME, matt, SIDES } from './materials.ts';

const SHADED_GREEN = 0x23662f;
const FRESH_GREEN = 0x7cc242;

function pot(sheet: Sheet, radius: number, colour: Colour): Rig {
  const rig = stage(sheet, radius * 0.8);
  rig.drum(0, 12, radius * 0.72, matt(colour), radius * 0.92);
  rig.drum(11, 14, radius, matt(colour));
  rig.drum(13, 14.3, radius - 1.5, matt(0x33251a));
  return rig;
}

/** A stem that sets off at an angle from upright, droops, and bears leaflets on both sides. */
function frond(sheet: Sheet, root: Point, angle: number, joints: number, level: number): void {
  const coat = { colour: blend(SHADED_GREEN, FRESH_GREEN, sheet.any(0.1, 1)), level };
  let point = root;
  for (const joint of range(joints)) {
    const heading = angle * (1 + joint * 0.11) - TURN / 4;
    const next = polar(...point, 2.6, heading);
    const size = 0.9 + 2 * Math.sin(((joint + 1) / (joints + 1)) * Math.PI);
    const leaflets = SIDES.map((side) => oval(...polar(...next, size, heading + side), size, 0.9, heading + side));
    sheet.paint([line(...point, ...next, 1.2), ...leaflets], coat);
    point = next;
  }
}

function palm(sheet: Sheet): void {
  const rig = pot(sheet, 10, 0xbd6238);
  rig.rod([0, 13, 0], [1, 42, 0], 3.2, banded(0x8a6538, 0x5e4224, 1.5), 2.2);
  for (const [layer, angle] of [0.15, -0.35, 0.65, -0.85, 1.2, -1.35].entries()) {
    frond(sheet, rig.pixel([1, 42, 0]), angle, layer < 2 ? 7 : 9, layer);
  }
}

function fern(sheet: Sheet): void {
  const rig = pot(sheet, 11, 0x3f77a8);
  for (const [layer, angle] of [0.05, -0.25, 0.35, -0.6, 0.7, -1, 1.05].entries()) {
    frond(sheet, rig.pixel([angle * 3, 14, 0]), angle, 10 - (layer >> 1), layer);
  }
}

function sunflowers(sheet: Sheet): void {
  pot(sheet, 12, 0x8d8f86);
  for (const [x, y] of [
    [33, 11],
    [20, 22],
    [44, 27],
  ] as const) {
    const foot = 32 + (x - 32) / 3;
    sheet.paint(line(foot, 49, x, y, 1.8), { colour: 0x4f8a30, level: 0 });
    for (const side of SIDES) leaf(sheet, (x + foot) / 2 + side * 3.5, y / 2 + 27 + side * 3, 4.2, 0x4a9a38, 2);
    const petals = steps(0, TURN, TURN / 12).map((angle) => oval(...polar(x, y, 5.5, angle), 3, 1.4, angle));
    sheet.paint(petals, { colour: YELLOW, level: 4, glow: 0.4, mottle: 0.3 });
    sheet.paint(disc(x, y, 3.8), { colour: 0x5a3418, level: 6, bevel: 3, mottle: 0.8 });
  }
}

function basket(sheet: Sheet): void {
  const rig = stage(sheet, 0);
  for (const side of SIDES) rig.rod([0, 64, 0], [side * 8, 51, 0], 0.6, CHROME);
  rig.drum(44, 51, 5, banded(0x9a7040, 0x6b4a28, 1.2), 9.5);
  for (const count of range(30)) {
    const x = 32 + sheet.any(-11, 11);
    const y = sheet.any(9, 13) + (Math.abs(x - 32) > 6 ? sheet.any(0, 12) : 0);
    leaf(sheet, x, y, 2.6, blend(SHADED_GREEN, FRESH_GREEN, sheet.any(0, 1)), 10 + count / 10);
    if (count % 4 === 1) sheet.paint(disc(x, y, 1.5), { colour: PINK, level: 16, glow: 0.4 });
  }
}

export const PLANTS = { palm, fern, sunflowers, basket };
