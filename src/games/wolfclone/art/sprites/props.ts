// What stands about in the works.
import { TURN } from '../../../../lib/numbers.ts';
import { BLUE, CYAN, cycle, GREEN, ORANGE, PAPER, RED, RUBBER, RUST, WOOD, YELLOW } from '../paint/colours.ts';
import { type Rig, stage } from '../paint/rig.ts';
import { box, rim } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import type { Material } from '../paint/trace.ts';
import { gauge, steps, writing } from '../textures/parts.ts';
import { bubble, sparks } from './effects.ts';
import {
  BRASSWORK,
  banded,
  CASTING,
  CHROME,
  enamel,
  glowing,
  matt,
  PLASTIC,
  SIDES,
  TYRE,
  WARNING,
} from './materials.ts';

const CARTON: Material = { ...matt(0xc09a62), marking: { colour: 0xe6cf9a, where: ({ x }) => Math.abs(x) < 1.5 } };

const MOLTEN: Material = {
  colour: ORANGE,
  glow: 1,
  wear: 0.5,
  marking: { colour: YELLOW, where: ({ x, z }) => x * x + z * z < 60 },
};

function crate(rig: Rig, size: number): void {
  const half = size / 2;
  const planks = {
    ...matt(0x94683a),
    marking: { colour: 0x54381e, where: ({ y }: { y: number }) => (y + 40) % 5 < 1 },
  };
  rig.box([0, half, 0], [size - 2, size - 1, size - 2], planks);
  for (const side of SIDES) {
    rig.box([0, half + side * (half - 1.5), 0], [size, 3, size], matt(WOOD));
    for (const end of SIDES) rig.box([side * (half - 1.5), half, end * (half - 1.5)], [3.2, size, 3.2], matt(WOOD));
  }
  rig
    .move(0, half, half - 1)
    .lean(TURN / 8)
    .box([0, 0, 0], [3, size * 1.2, 2], matt(WOOD));
}

function crates(sheet: Sheet): void {
  const rig = stage(sheet, 17);
  crate(rig.turn(0.4), 29);
  crate(rig.move(-2, 29, 0).turn(-0.35), 20);
}

function trolley(sheet: Sheet): void {
  const rig = stage(sheet, 14).turn(-0.35);
  rig.box([0, 8, 0], [38, 3, 20], enamel(0x2f5f9e));
  for (const end of SIDES) {
    for (const side of SIDES) rig.move(side * 14, 3.5, end * 9).barrel(-1.5, 1.5, 3.5, TYRE);
    rig.rod([18, 8, end * 9], [21, 36, end * 9], 1.2, CHROME);
  }
  rig.rod([21, 36, -10], [21, 36, 10], 1.7, enamel(RED));
  rig.box([-8, 17, 0], [18, 15, 17], CARTON);
  rig.box([9, 15, 1], [13, 11, 15], CARTON);
  rig.move(-5, 29.5, 0).turn(0.7).box([0, 0, 0], [13, 10, 12], CARTON);
  rig.box([-12, 14, 8.6], [6, 4, 0.5], PLASTIC);
}

function pillar(sheet: Sheet): void {
  const rig = stage(sheet, 5);
  rig.drum(0, 66, 8, { colour: 0x9b978c, gloss: 0.1, wear: 0.35 });
  rig.drum(3, 20, 8.6, WARNING);
  rig.drum(0, 3, 11, CASTING);
  rig.drum(58, 66, 9, CASTING, 13);
  rig.rod([4, 36, 8], [4, 60, 8], 0.9, CHROME);
  rig.box([4, 34, 8], [5, 7, 3], enamel(RED));
}

function pump(sheet: Sheet): void {
  const rig = stage(sheet, 12).turn(0.25);
  const paint = enamel(0x3f8a66);
  rig.box([0, 2, 0], [42, 4, 18], CASTING);
  rig.rod([0, 13, 0], [19, 13, 0], 8.5, banded(0x3a6cc4, 0x24457e, 1.5));
  rig.move(-10, 16, 0).barrel(-6, 7, 12, paint);
  rig.move(-10, 16, 0).barrel(7, 10, 5, BRASSWORK, 3.5);
  rig.rod([-14, 20, 0], [-14, 68, 0], 4.5, paint);
  for (const y of [31, 56]) rig.move(-14, y, 0).drum(0, 3, 6.5, CHROME);
  gauge(sheet, ...rig.pixel([-14, 43, 5]), 6, -0.8);
}

function cone(sheet: Sheet): void {
  const rig = stage(sheet, 11).turn(0.5);
  rig.box([0, 1, 0], [17, 2, 17], TYRE);
  rig.drum(2, 25, 7, { ...enamel(0xf2601c), marking: { colour: PAPER, where: ({ y }) => y > -2 && y < 5 } }, 1.5);
}

/** Gives the rig of its top. */
function table(sheet: Sheet, top: Material, body: Material): Rig {
  const rig = stage(sheet, 13).turn(-0.2);
  rig.box([0, 21, 0], [46, 2.5, 22], top);
  for (const y of [4, 10, 16]) {
    rig.box([13, y, 0], [16, 5.6, 19], body);
    rig.box([13, y + 0.5, 10], [6, 1.2, 1], TYRE);
  }
  for (const end of SIDES) rig.rod([-20, 0, end * 8], [-20, 20, end * 8], 1.3, CHROME);
  return rig.move(0, 22, 0);
}

function desk(sheet: Sheet): void {
  const top = table(sheet, matt(WOOD), enamel(0x7d8790));
  top.box([-6, 2, 0], [20, 4, 14], PLASTIC);
  top.box([-6, 13, 0], [19, 16, 14], PLASTIC);
  top.box([-6, 13.5, 7], [15, 11, 1], glowing(0x1c3fa0));
  const [x, y] = top.pixel([-12, 17, 8]);
  writing(sheet, Math.round(x), Math.round(y), 11, 4, { colour: PAPER, glow: 1 });
  top.move(14, 0, 4).drum(0, 5, 2.4, enamel(RED));
}

function microscope(sheet: Sheet): void {
  const top = table(sheet, enamel(0x2a9d94), PLASTIC);
  top.box([-9, 1, 0], [14, 2.5, 10], PLASTIC);
  top.rod([-14, 1, 0], [-16, 12, 0], 2.2, PLASTIC);
  top.rod([-16, 11, 0], [-9, 17, 0], 2.2, PLASTIC);
  top.rod([-6, 9, 1], [-12, 24, 1], 2.2, TYRE, 1.6);
  top.box([-8, 6, 0], [10, 1.5, 8], TYRE);
  top.ball([-15, 10, 2], 2, BRASSWORK);
  top.move(7, 0, 3).drum(0, 9, 5, { ...enamel(GREEN), glow: 0.4 }, 1.4);
  top.move(7, 0, 3).drum(9, 13, 1.4, PLASTIC);
  top.ball([17, 4, 0], 4, { ...enamel(0xe060c0), glow: 0.4 });
  top.move(17, 0, 0).drum(7, 15, 1.2, PLASTIC);
}

function specimen(sheet: Sheet): void {
  const rig = stage(sheet, 12);
  rig.drum(0, 10, 14, CASTING, 12.5);
  rig.drum(10, 13, 12.5, WARNING);
  rig.drum(13, 50, 11, { colour: 0x27b894, glow: 0.55, gloss: 1 });
  rig.drum(50, 55, 12.5, CHROME);
  rig.drum(55, 68, 5, banded(RUBBER, 0x4a4f59, 1.5));
  for (const y of steps(19, 44, 3)) {
    const coil = Math.sin(y / 3.2) * 4;
    rig.ball([coil, y, 11], 1.2 + y / 20, { colour: 0xd07ad8, glow: 0.3, gloss: 0.6 });
  }
  for (const y of [22, 31, 40]) bubble(sheet, [y % 2 ? 38 : 25, y], 1.6);
}

function anvil(sheet: Sheet): void {
  const rig = stage(sheet, 11).turn(0.2);
  const steel = { colour: 0x69707c, gloss: 0.7, wear: 0.4 };
  rig.drum(0, 12, 12, matt(0x6b4423), 11);
  rig.drum(7, 9, 11.8, CASTING);
  rig.drum(12, 20, 9, steel, 4);
  rig.box([2, 23, 0], [24, 7, 10], steel);
  rig.rod([-9, 23, 0], [-22, 25.5, 0], 3.6, steel, 0.5);
  rig.box([3, 27.5, 1], [13, 2.5, 4], glowing(ORANGE, 4));
  rig.rod([18, 3, 7], [13, 21, 6], 1, matt(WOOD));
  rig.box([18, 2.5, 7], [9, 5, 5], steel);
}

function crucible(sheet: Sheet): void {
  const rig = stage(sheet, 12);
  const pot = rig.move(0, 20, 0).nod(0.35);
  for (const side of SIDES) {
    for (const end of SIDES) rig.rod([side * 21, 0, end * 9], [side * 19, 24, 0], 2, { ...CASTING, colour: RUST });
    rig.ball([side * 19, 24, 0], 3.5, BRASSWORK);
  }
  pot.drum(-14, 9, 10, CASTING, 15);
  pot.drum(7, 11, 16.5, { ...CASTING, colour: 0x6d5347 });
  pot.drum(10, 11.5, 13, MOLTEN);
  pot.rod([3, 11, 15.5], [3, 0, 14], 1.8, glowing(ORANGE), 0.8);
  sparks(sheet, pot.pixel([0, 22, 0]), 6, 8, 6);
}

function server(sheet: Sheet): void {
  const rig = stage(sheet, 14).turn(0.35);
  rig.box([0, 27, 0], [26, 54, 20], enamel(0x3c4068));
  for (const y of steps(5, 30, 6)) {
    rig.box([0, y, 10], [21, 4.6, 1.5], CASTING);
    rig.box([7, y, 11], [2, 1.6, 1], glowing(cycle([GREEN, CYAN, ORANGE], y / 6)));
  }
  rig.box([0, 42, 10], [22, 18, 1], TYRE);
  rig.move(-3, 42, 10).barrel(0, 2, 7, CHROME);
  rig.move(-3, 42, 10).barrel(2, 2.5, 2.5, enamel(BLUE));
  for (const y of steps(36, 50, 4)) rig.box([8, y, 11], [3, 1.6, 1], glowing(CYAN));
}

function terminal(sheet: Sheet): void {
  const rig = stage(sheet, 10);
  rig.drum(0, 3, 11, CASTING, 9);
  rig.drum(3, 22, 3.5, CHROME);
  rig.move(0, 22, 4).nod(0.5).box([0, 0, 0], [26, 3, 12], enamel(0x4a4f80));
  rig.box([0, 36, -2], [30, 22, 6], enamel(0x4a4f80));
  rig.box([0, 36, 1], [25, 17, 1], glowing(0x0c3444));
  sheet.paint(rim(box(22, 22, 8, 8, 4), 1.3), { colour: YELLOW, glow: 1 });
  writing(sheet, 32, 22, 10, 6, { colour: CYAN, glow: 1 });
  sheet.paint(
    steps(22, 42, 3).map((x) => box(x, 41, 2, 1)),
    { colour: PAPER, glow: 0.6 },
  );
}

export const PROPS = {
  crates,
  trolley,
  pillar,
  pump,
  cone,
  desk,
  microscope,
  specimen,
  anvil,
  crucible,
  server,
  terminal,
};
