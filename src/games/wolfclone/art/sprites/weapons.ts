// The four weapons and the toys that stand in for them. Each points along negative z, and is built at one size, for
// the hand and for the floor.
import { range, TURN } from '../../../../lib/numbers.ts';
import type { Weapon } from '../../level/format.ts';
import {
  CYAN,
  cycle,
  GREEN,
  ORANGE,
  PARTY_COLOURS,
  PINK,
  RED,
  RUBBER,
  VIOLET,
  WHITE,
  WOOD,
  YELLOW,
} from '../paint/colours.ts';
import type { Rig } from '../paint/rig.ts';
import type { Material } from '../paint/trace.ts';
import { steps } from '../textures/parts.ts';
import { bubble } from './effects.ts';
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

export const LENGTH = 138;
const BARRELS = 6;
const GUNMETAL: Material = { colour: 0x66707e, gloss: 0.6, wear: 0.25 };
const COPPER: Material = { colour: 0xd0703c, gloss: 0.9 };
const TOY_BLUE: Material = { colour: 0x2fa8e8, gloss: 0.5, wear: 0.05 };
const TOY_YELLOW: Material = { ...TOY_BLUE, colour: YELLOW };

/** `spin` is 0 at rest, and runs on while it fires. */
type Model = (rig: Rig, spin: number) => void;

function machineGun(rig: Rig, spin: number): void {
  for (const index of range(BARRELS)) {
    rig
      .lean(((index + spin) * TURN) / BARRELS)
      .move(0, 8.5, 0)
      .barrel(-LENGTH, -50, 3.2, CHROME);
  }
  rig.barrel(-LENGTH + 2, -50, 6, TYRE);
  for (const z of [-LENGTH + 4, -92]) rig.barrel(z, z + 6, 13, GUNMETAL);
  rig.barrel(-60, -36, 15, banded(0x66707e, RUBBER, 4));
  rig.box([0, 0, 5], [30, 30, 84], GUNMETAL);
  rig.box([0, 0, -32], [31.5, 31.5, 8], WARNING);
  rig.box([0, 16, 8], [17, 5, 62], CASTING);
  for (const z of steps(-18, 8, 6)) rig.box([0, 19, z], [13, 2, 2.5], GUNMETAL);
  rig.box([0, 18.6, 15], [9, 1, 5], glowing(spin > 0 ? YELLOW : ORANGE));
  rig.box([0, 15, -LENGTH + 7], [2.5, 8, 4], enamel(ORANGE));
  for (const z of steps(-20, 40, 14)) {
    for (const side of SIDES) rig.ball([side * 12, 15, z], 1.4, CHROME);
  }
  rig.box([-15, 6, 8], [3, 10, 30], TYRE);
  for (const round of range(9)) {
    const link = round - spin;
    const cartridge = rig.move(-16 - link * 3.8, 7 - link * link * 0.5, 8);
    cartridge.barrel(-5, 11, 2.4, BRASSWORK);
    cartridge.barrel(-12, -5, 0.6, enamel(0xd0703c), 2.2);
  }
}

/** A fan blows through a hoop, and a jar of soap feeds it. */
function bubbleBlaster(rig: Rig, spin: number): void {
  const hoop = rig.move(0, 8, -LENGTH + 22);
  for (const angle of steps(0, TURN, TURN / 18)) hoop.lean(angle).ball([0, 21, 0], [7, 4, 4], TOY_YELLOW);
  for (const blade of range(4)) {
    hoop
      .lean(((blade + spin + 0.5) * TURN) / 4)
      .ball([0, 9, 6], [4.5, 8, 1.5], enamel(cycle(PARTY_COLOURS, blade + 2)));
  }
  hoop.barrel(6, 70, 4, PLASTIC, 6);
  rig.box([0, -12, -84], [7, 5, 64], TOY_YELLOW);
  rig.box([0, 0, -5], [32, 28, 90], TOY_BLUE);
  for (const side of SIDES) rig.rod([side * 15, 13, -46], [side * 15, 13, 40], 2.6, banded(WHITE, ORANGE, 7));
  for (const z of [6, 13, 20]) rig.box([0, 14.5, z], [16, 2, 3], TOY_YELLOW);
  rig.box([0, 0, -48], [37, 31, 9], TOY_YELLOW);
  for (const [index, z] of [-12, 2, 16].entries()) {
    rig.ball([-17, 4, z], [2.5, 4, 4], enamel(cycle(PARTY_COLOURS, index)));
  }
  const jar = rig.move(0, 14, -20);
  jar.drum(0, 3, 12, PLASTIC);
  jar.drum(3, 16, 10.5, { colour: PINK, gloss: 1, wear: 0, glow: 0.3 });
  jar.drum(16, 19, 11.5, enamel(VIOLET));
  for (const x of [-6, -1, 5]) jar.ball([x, 9 + (x % 4), 9], 2.2, glowing(WHITE));
}

function scatterGun(rig: Rig, spin: number): void {
  const walnut: Material = {
    colour: WOOD,
    gloss: 0.4,
    marking: { colour: 0x7d5128, where: ({ z }) => (z + 200) % 9 < 2.5 },
  };
  for (const side of SIDES) {
    const barrel = rig.move(side * 8, 7, 0);
    barrel.barrel(-LENGTH + 16, -20, 8, GUNMETAL);
    barrel.barrel(-LENGTH, -LENGTH + 20, 12, BRASSWORK, 8);
    barrel.barrel(-74, -68, 9, CHROME);
    rig
      .move(side * 7, 14, 0)
      .nod(spin > 0 ? -0.9 : 0.3)
      .box([0, 5, 0], [4, 12, 4], CHROME);
  }
  rig.box([0, 15, -72], [4, 3, 104], CASTING);
  rig.ball([0, 19, -LENGTH + 14], 2.6, glowing(ORANGE));
  rig.box([0, -5, -62], [37, 16, 62], walnut);
  rig.box([0, 1, -10], [31, 28, 30], { ...CHROME, colour: 0x8a929c, wear: 0.4 });
  rig.box([0, 1, -23], [33, 30, 5], BRASSWORK);
  rig.box([0, -3, 30], [22, 24, 52], walnut);
  for (const z of steps(-16, 8, 8)) {
    rig.move(-19, 0, z).drum(-6, 11, 3.4, enamel(RED));
    rig.move(-19, 0, z).drum(11, 15, 3.6, BRASSWORK);
  }
}

function partyHorn(rig: Rig, spin: number): void {
  const stripes: Material = { ...TOY_YELLOW, marking: { colour: RED, where: ({ x, y }) => (x + y + 300) % 22 < 10 } };
  rig.move(0, 6, 0).barrel(-LENGTH + 22, 20, 18, stripes, 9);
  rig.move(0, 6, 0).barrel(-LENGTH, -LENGTH + 24, 28, enamel(GREEN), 17);
  for (const bobble of range(12)) {
    rig
      .move(0, 6, -LENGTH)
      .lean(((bobble + spin) * TURN) / 12)
      .ball([0, 28, 0], 4.5, enamel(cycle(PARTY_COLOURS, bobble)));
  }
  rig.move(0, 6, 0).barrel(-6, 4, 14, PLASTIC);
  rig.ball([0, 6, 22], [19, 18 - spin * 9, 22], enamel(VIOLET));
}

function arcThrower(rig: Rig, spin: number): void {
  const core = rig.move(0, 5, 0);
  core.barrel(-LENGTH + 16, -20, 6, glowing(spin > 0 ? WHITE : CYAN));
  for (const z of steps(-104, -30, 15)) core.barrel(z, z + 4, 15 + z * 0.04, COPPER);
  core.ball([0, 0, -LENGTH + 12], 9, CHROME);
  for (const side of SIDES) {
    core.rod([side * 15, 0, -26], [side * 23, 5, -100], 2.6, CASTING);
    core.rod([side * 23, 5, -100], [side * 12, 9, -LENGTH - 4], 2.6, CHROME, 1.4);
    core.ball([side * 12, 9, -LENGTH - 4], 3.4, glowing(CYAN, 2));
  }
  rig.box([0, 0, 8], [31, 30, 76], { colour: 0xd5dade, gloss: 0.5, wear: 0.3 });
  rig.box([0, 0, -26], [33, 32, 8], WARNING);
  for (const side of SIDES) rig.move(side * 8, 17, 0).barrel(-16, 14, 5.5, enamel(0x1c6fa8));
  for (const z of [-8, 2, 12]) rig.box([-15.5, 5, z], [2, 9, 5], glowing(CYAN));
}

function tickleWand(rig: Rig, spin: number): void {
  const star = rig.move(0, 16, -LENGTH + 14);
  rig.rod([0, 0, 30], [0, 14, -LENGTH + 14], 8, banded(WHITE, VIOLET, 7), 4);
  for (const point of range(5))
    star.lean(((point + spin) * TURN) / 5).rod([0, 0, 0], [0, 27, 0], 10, { ...TOY_YELLOW, glow: 0.4 }, 1.5);
  star.ball([0, 0, 6], 7, glowing(PINK, 3));
  for (const feather of range(8)) {
    rig
      .move(0, 6, -48)
      .lean((feather * TURN) / 8)
      .nod(0.6)
      .ball([0, 14, 0], [5, 12, 3], matt(cycle(PARTY_COLOURS, feather)));
  }
  rig.barrel(-36, 40, 14, enamel(PINK), 16);
  for (const z of [-30, -8, 14]) rig.barrel(z, z + 4, 16.5, TOY_YELLOW);
}

function chargeLauncher(rig: Rig, spin: number): void {
  const tube = rig.move(0, 2, 0);
  const olive: Material = { colour: 0x66743a, gloss: 0.4, wear: 0.4 };
  tube.barrel(-LENGTH + 14, 44, 15, olive);
  tube.barrel(-LENGTH + 6, -LENGTH + 24, 20, CASTING, 17);
  tube.barrel(-96, -84, 16, WARNING);
  tube.barrel(-58, -6, 21, GUNMETAL);
  for (const chamber of range(6)) {
    const cell = tube.lean(((chamber + spin) * TURN) / 6).move(0, 18, 0);
    cell.barrel(-52, -10, 6, glowing(0xffa01e));
    for (const z of [-56, -12]) cell.barrel(z, z + 8, 7.5, CASTING);
  }
  tube.barrel(8, 14, 16.5, CHROME);
  for (const side of SIDES) tube.box([side * 4, 25, -LENGTH + 18], [2, 12, 3], enamel(ORANGE));
}

function bigBubbleHoop(rig: Rig, spin: number): void {
  const hoop = rig.move(0, 14, -LENGTH + 20);
  for (const bead of range(24))
    hoop.lean((bead * TURN) / 24).ball([0, 30, 0], [6, 4, 4], enamel(bead % 2 ? WHITE : ORANGE));
  if (spin === 0) bubble(rig.sheet, hoop.pixel([0, 0, 0]), 14);
  rig.rod([0, -6, -40], [0, -16, -LENGTH + 20], 5, enamel(ORANGE));
  rig.barrel(-52, 40, 17, { ...TOY_BLUE, colour: 0x45c878 });
  for (const z of steps(-48, 0, 10)) rig.barrel(z, z + 4, 20 - spin * 3, TOY_YELLOW);
  rig.ball([0, 20, 14], 9, enamel(YELLOW));
  rig.ball([0, 22, 4], [5, 2.5, 5], enamel(ORANGE));
}

export const MODELS: Record<Weapon, { usual: Model; kids: Model }> = {
  gun: { usual: machineGun, kids: bubbleBlaster },
  scatter: { usual: scatterGun, kids: partyHorn },
  arc: { usual: arcThrower, kids: tickleWand },
  charge: { usual: chargeLauncher, kids: bigBubbleHoop },
};
