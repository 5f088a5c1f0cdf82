// Pick-ups and barrels.
import { range, TURN } from '../../../../lib/numbers.ts';
import { CIRCLE, type Lock, SQUARE, TRIANGLE } from '../keys.ts';
import { BLACK, CYAN, ORANGE, PAPER, PINK, RUBBER, STEEL, VIOLET, WHITE, YELLOW } from '../paint/colours.ts';
import { type Rig, stage } from '../paint/rig.ts';
import { box, disc, oval, type Point, polygon, rim } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import type { Material } from '../paint/trace.ts';
import { steps } from '../textures/parts.ts';
import { bubble, confetto, flare, twinkle } from './effects.ts';
import {
  BRASSWORK,
  CASTING,
  CHROME,
  enamel,
  type FrameRequest,
  glowing,
  matt,
  PLASTIC,
  SIDES,
  TYRE,
} from './materials.ts';

const FIRST_AID = 0x17a850;
const BARREL_RADIUS = 12;
const BARREL_HEIGHT = 36;

function cross(sheet: Sheet, [middleX, middleY]: Point, arm: number, colour: number): void {
  const x = Math.round(middleX);
  const y = Math.round(middleY);
  const half = Math.round(arm / 3);
  sheet.paint([box(x - arm, y - half, 2 * arm, 2 * half), box(x - half, y - arm, 2 * half, 2 * arm)], {
    colour,
    glow: 0.8,
  });
}

function smallHealth(sheet: Sheet): void {
  const rig = stage(sheet, 5);
  rig.drum(0, 12, 6, { ...PLASTIC, glow: 0.3 });
  rig.drum(12, 14, 6, PLASTIC, 3);
  rig.drum(14, 17, 4, enamel(FIRST_AID));
  cross(sheet, rig.pixel([0, 6.5, 6]), 4, FIRST_AID);
}

function largeHealth(sheet: Sheet): void {
  const rig = stage(sheet, 8).turn(0.3);
  rig.box([0, 9, 0], [27, 18, 9], { ...enamel(FIRST_AID), glow: 0.2 });
  rig.box([0, 22, 0], [12, 2, 2.5], PLASTIC);
  for (const side of SIDES) {
    rig.box([side * 5, 20, 0], [2, 4, 2.5], PLASTIC);
    rig.box([side * 10.5, 9, 0], [2, 18.6, 9.8], PLASTIC);
  }
  cross(sheet, rig.pixel([0, 9, 4.5]), 6, WHITE);
}

function ammunition(sheet: Sheet, { kids }: FrameRequest): void {
  const rig = stage(sheet, 7);
  if (kids) {
    rig.drum(0, 12, 7, { ...enamel(PINK), glow: 0.25 });
    rig.drum(12, 15, 7, enamel(PINK), 3);
    rig.drum(15, 18, 2.8, enamel(YELLOW));
    sheet.paint(rim(disc(32, 42, 3.5), 1.3), { colour: YELLOW, level: 0, glow: 0.6 });
    sheet.paint(disc(32, 57, 3.6), { colour: 0x4fa8f0, glow: 1 });
    bubble(sheet, [32, 57], 3.6);
    bubble(sheet, [41, 45], 3);
    bubble(sheet, [24, 42], 2.2);
    return;
  }
  const tin = rig.turn(-0.25);
  tin.box([0, 5, 0], [22, 10, 10], {
    ...enamel(0x66743a),
    marking: { colour: YELLOW, where: ({ y }) => Math.abs(y) < 1.2 },
  });
  for (const x of steps(-8, 9, 4)) {
    tin.move(x, 0, 1).drum(9, 15, 1.7, { ...BRASSWORK, colour: 0xe8bc4c });
    tin.move(x, 0, 1).drum(15, 19.5, 1.6, enamel(0xd0703c), 0.4);
  }
}

function key(sheet: Sheet, { colour, emblem }: Lock): void {
  const finish = { colour, level: 3, bevel: 1.6, gloss: 0.8, glow: 0.35 };
  sheet.paint([box(30, 43, 4, 18, 1), box(33, 53, 5, 2.5), box(33, 58, 6, 2.5)], {
    ...finish,
    colour: 0xd5dade,
    level: 2,
  });
  sheet.paint(emblem(32, 38, 8.5), finish);
  sheet.cut(emblem(32, 38.5, 3));
  twinkle(sheet, [42, 30], 2);
}

function treasure(sheet: Sheet): void {
  const disk = stage(sheet, 4).move(0, 15, 0).lean(0.2).turn(0.3);
  disk.box([0, 0, 0], [21, 22, 3], { colour: 0xf2b824, gloss: 1, glow: 0.3 });
  disk.box([0.5, 7, 1.2], [12, 7.5, 1], { ...CHROME, colour: 0xd5dade });
  disk.box([3, 7, 1.6], [2.5, 5, 1], TYRE);
  disk.box([0, -5, 1.2], [15, 10, 1], PLASTIC);
  for (const y of [-3, -6.5]) disk.box([0, y, 1.5], [11, 1.1, 1], enamel(VIOLET));
  twinkle(sheet, [20, 35], 3);
  twinkle(sheet, [46, 55], 2);
}

function drum(sheet: Sheet, height: number, side: Material, hoop: Material): Rig {
  const rig = stage(sheet, BARREL_RADIUS);
  rig.drum(0, height, BARREL_RADIUS, side);
  for (const y of [0, 8, 27, 34.5].filter((level) => level < height)) rig.drum(y, y + 1.8, BARREL_RADIUS + 0.8, hoop);
  return rig;
}

export const PARTY_PAPER: Material = {
  ...enamel(CYAN),
  marking: { colour: PAPER, where: ({ x, y }) => (x + y + 80) % 8 < 3 },
};

function barrel(sheet: Sheet, { kids }: FrameRequest): void {
  if (kids) {
    const rig = drum(sheet, BARREL_HEIGHT, PARTY_PAPER, enamel(PINK));
    for (const side of SIDES) rig.move(0, BARREL_HEIGHT, 4).lean(side).ball([0, 5, 0], [3, 5, 2], enamel(YELLOW));
    sheet.paint(disc(32, 46, 7), { colour: VIOLET });
    flare(sheet, [32, 46], 6.5, YELLOW);
    return;
  }
  const paint = { colour: 0xc92c22, gloss: 0.6, wear: 0.4 };
  drum(sheet, BARREL_HEIGHT, paint, paint).move(5, BARREL_HEIGHT, 5).drum(0, 2, 2.2, CHROME);
  sheet.paint(box(18, 26, 28, 38), { colour: 0x4d2a1c, cover: 0.27 });
  sheet.paint(polygon(32, 46, 5.8, 4, TURN / 8), { colour: YELLOW, glow: 0.3 });
  sheet.paint([disc(32, 47.5, 2.7), oval(32.5, 44.5, 3.6, 1.3, -1.3), oval(29.8, 45.5, 2, 0.8, 1.3)], {
    colour: BLACK,
  });
  sheet.paint(oval(32, 48.5, 1.1, 1.7), { colour: YELLOW });
}

function husk(sheet: Sheet, { kids }: FrameRequest): void {
  const charred = { ...matt(0x453632), wear: 0.9 };
  const side = kids ? PARTY_PAPER : charred;
  const rig = drum(sheet, 11, side, kids ? enamel(PINK) : CASTING);
  rig.drum(10, 11.3, BARREL_RADIUS - 1.2, matt(kids ? VIOLET : RUBBER));
  for (const shard of range(9)) {
    const flap = rig
      .turn(((shard + 0.5) * TURN) / 9)
      .move(0, 10, BARREL_RADIUS - 2)
      .nod(sheet.any(0.1, 0.7));
    flap.rod([0, 0, 0], [0, sheet.any(5, 13), 0], 3, shard % 3 || kids ? side : matt(STEEL), 0.3);
  }
  if (kids) for (const index of range(22)) confetto(sheet, [sheet.any(9, 55), sheet.any(58, 63)], index);
  else for (const x of [-5, 1, 6]) rig.ball([x, 11.5, x], 1.2, glowing(ORANGE));
}

export const SUPPLIES = {
  'health-small': smallHealth,
  'health-large': largeHealth,
  ammo: ammunition,
  'key-circle': (sheet: Sheet) => key(sheet, CIRCLE),
  'key-triangle': (sheet: Sheet) => key(sheet, TRIANGLE),
  'key-square': (sheet: Sheet) => key(sheet, SQUARE),
  treasure,
  barrel,
  husk,
};
