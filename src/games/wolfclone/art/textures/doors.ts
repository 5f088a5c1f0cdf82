import { TURN } from '../../../../lib/numbers.ts';
import { CIRCLE, type Lock, SQUARE, TRIANGLE } from '../keys.ts';
import {
  BLACK,
  type Colour,
  GREEN,
  IRON,
  ORANGE,
  PAPER,
  RED,
  RUBBER,
  RUST,
  STEEL,
  shade,
  WHITE,
} from '../paint/colours.ts';
import { box, disc, line, path, polygon, rim } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import { fanBlades, fanHousing, type Machine } from './machines.ts';
import { EVERYWHERE, grime, hazard, lit, metal, pipe, plate, post, rivets, slats, steps } from './parts.ts';

const DOOR_PAINT = 0x3a9aa6;
const OIL = 0x1d1b1a;

/** Every door has this slab with its striped foot, so that a door is known at a glance. */
function slab(sheet: Sheet, colour: Colour): void {
  metal(sheet, EVERYWHERE, colour, 1);
  metal(sheet, rim(box(0, 0, 64, 64), 4), shade(colour, 0.7), 3);
  metal(sheet, box(4, 53, 56, 7), IRON, 2);
  hazard(sheet, box(4, 54, 56, 6));
  rivets(sheet, [2, 62], steps(6, 64, 13));
  sheet.paint(EVERYWHERE, { colour: STEEL, cover: 0.13, opacity: 0.7 });
  grime(sheet, OIL, 0.22);
}

function handle(sheet: Sheet): void {
  metal(sheet, box(5, 24, 7, 18, 2), RUBBER, 1.5);
  pipe(sheet, box(7, 26, 3, 14, 1.5), 4, 0xd5dade);
}

function door(sheet: Sheet): void {
  slab(sheet, DOOR_PAINT);
  metal(sheet, [box(15, 8, 39, 20, 3), box(15, 32, 39, 17, 3)], shade(DOOR_PAINT, 1.12), 2.5, 2);
  metal(sheet, box(22, 11, 25, 13, 5), STEEL, 4);
  sheet.paint(box(24, 13, 21, 9, 4), { colour: 0x16303f, level: 2.5 });
  sheet.paint([line(29, 20, 33, 15, 2), line(34, 20, 38, 15)], { colour: WHITE, opacity: 0.35 });
  slats(sheet, 22, 36, 25, 10, DOOR_PAINT);
  handle(sheet);
}

function barred(sheet: Sheet): void {
  slab(sheet, DOOR_PAINT);
  sheet.cut(box(14, 6, 44, 44, 2));
  for (const x of steps(20, 54, 9)) pipe(sheet, box(x, 5, 3, 46), 3, STEEL);
  metal(sheet, box(13, 39, 46, 3), shade(DOOR_PAINT, 0.8), 5);
  sheet.paint(EVERYWHERE, { colour: RUST, cover: 0.25, opacity: 0.7 });
  handle(sheet);
}

function remote(sheet: Sheet): void {
  slab(sheet, 0x77716a);
  metal(
    sheet,
    steps(7, 50, 9).map((y) => box(6, y, 52, 7, 1)),
    0x878078,
    3,
    2,
  );
  metal(sheet, box(19, 14, 26, 28, 3), ORANGE, 5);
  sheet.paint([box(24, 34, 16, 4, 1), line(30, 35, 36, 23, 2.5), disc(36.5, 21.5, 3.5)], { colour: RUBBER });
}

function locked(sheet: Sheet, { colour, emblem }: Lock): void {
  slab(sheet, 0x6a707b);
  metal(sheet, [box(4, 12, 56, 7), box(4, 39, 56, 7)], shade(colour, 0.85), 3);
  rivets(sheet, [8, 14, 50, 56], [15.5, 42.5]);
  metal(sheet, emblem(32, 29, 18), RUBBER, 5);
  sheet.paint(emblem(32, 29, 14), { colour, level: 7, bevel: 2, gloss: 0.6, glow: 0.4 });
  sheet.paint([disc(32, 28, 3), box(31, 29, 2, 7)], { colour: BLACK, rise: -1 });
}

function jamb(sheet: Sheet): void {
  metal(sheet, EVERYWHERE, IRON, 0);
  for (const left of [1, 41]) plate(sheet, left, 0, 22, 64, 0x77808a);
  hazard(sheet, post(17, 5));
  hazard(sheet, post(42, 5));
  sheet.paint(post(27, 10), { colour: BLACK, level: -2 });
  pipe(
    sheet,
    steps(6, 64, 13).map((y) => disc(32, y, 3)),
    3,
    STEEL,
  );
  grime(sheet, OIL, 0.35);
}

/** Off, the lever is up under a red ring. On, it is down, and the ring is a green tick. */
function lever(sheet: Sheet, isOn: boolean): void {
  sheet.paint(EVERYWHERE, { colour: RUBBER, level: 0 });
  plate(sheet, 0, 0, 64, 64, 0x737d88, 1);
  pipe(sheet, [post(24, 4), post(36, 4)], 4, IRON);
  metal(sheet, box(11, 7, 42, 49, 3), ORANGE, 6, 2);
  hazard(sheet, rim(box(12, 8, 40, 47, 2), 3));
  grime(sheet, OIL, 0.25);
  sheet.paint([disc(32, 18, 6.5), box(28, 27, 8, 24, 2)], { colour: BLACK, level: 5 });
  const lamp = isOn ? path(32, 18, [-3, 0, -1, 3, 3, -3], 2.2) : [rim(disc(32, 18, 4.5), 2)];
  for (const stroke of lamp) lit(sheet, stroke, isOn ? GREEN : RED, 2);
  const grip = isOn ? 48 : 30;
  sheet.paint(line(32, 39, 32, grip, 4), { colour: STEEL, level: 9, bevel: 2, gloss: 1 });
  sheet.paint(line(24, grip, 40, grip, 6), { colour: isOn ? 0x2fa653 : RED, level: 12, bevel: 3, gloss: 1 });
}

/** A lift, with the green running figure that marks a way out. */
function exit(sheet: Sheet): void {
  plate(sheet, 0, 0, 64, 64, 0x2f6b48);
  sheet.paint(box(9, 23, 46, 41), { colour: BLACK, level: 0 });
  metal(sheet, [box(11, 25, 20, 38), box(33, 25, 20, 38)], 0xb9c2c8, 1);
  grime(sheet, OIL, 0.2);
  lit(sheet, box(31, 25, 2, 38), 0xb6ffc8, 4);
  for (const x of [21, 43]) sheet.paint(polygon(x, 42, 3, 3, TURN / 4), { colour: 0x1d8a45, rise: 0.6 });
  lit(sheet, box(4, 28, 2, 30), GREEN, 2);
  lit(sheet, box(58, 28, 2, 30), GREEN, 2);
  metal(sheet, box(12, 2, 40, 20, 2), PAPER, 5);
  sheet.paint(box(13, 3, 38, 18, 1), { colour: 0x12a84e, glow: 1 });
  const runner = [
    disc(28, 6.5, 1.9),
    ...path(25, 9, [-5, 3, -3, 0.5, 1.5, 0.5, 4, 3.5, 7, 3.5], 1.6),
    ...path(25, 9, [1.5, 1, -0.5, 5, 3, 7, 3, 10], 2),
    ...path(25, 9, [-0.5, 5, -2, 8.5, -6, 8.5], 1.8),
  ];
  sheet.paint([...runner, rim(box(37, 5, 9, 14), 2)], { colour: WHITE, glow: 1 });
}

export const FAN_DOOR: Machine = {
  still(sheet): void {
    slab(sheet, DOOR_PAINT);
    fanHousing(sheet, 28, 18);
    handle(sheet);
  },
  moving: (sheet, phase) => fanBlades(sheet, 28, 18, phase),
};

export const DOORS = {
  door,
  'door-barred': barred,
  'door-remote': remote,
  'door-circle': (sheet: Sheet) => locked(sheet, CIRCLE),
  'door-triangle': (sheet: Sheet) => locked(sheet, TRIANGLE),
  'door-square': (sheet: Sheet) => locked(sheet, SQUARE),
  jamb,
  'switch-off': (sheet: Sheet) => lever(sheet, false),
  'switch-on': (sheet: Sheet) => lever(sheet, true),
  exit,
};
