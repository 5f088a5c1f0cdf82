// The gun in the player's hands, seen from behind and above. It points away, along negative z.
import { range } from '../../../../engine/numbers.ts';
import { ORANGE, PINK, RUBBER, WHITE, YELLOW } from '../paint/colours.ts';
import { Rig } from '../paint/rig.ts';
import { TURN } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import type { Material } from '../paint/trace.ts';
import { steps } from '../textures/parts.ts';
import { bubble, bubbles, flare } from './effects.ts';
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
  type Take,
  TYRE,
  WARNING,
} from './materials.ts';

const EYE = { height: 128, distance: 150 };
const BARRELS = 6;
const LENGTH = 150;
const GUNMETAL: Material = { colour: 0x59626f, gloss: 0.6, wear: 0.25 };

function hands(rig: Rig, glove: Material, sleeve: Material): void {
  for (const side of SIDES) {
    const hand = rig.move(side * 22, -3, side > 0 ? 0 : -22);
    hand.rod([side * 5, -7, 8], [side * 26, -26, 50], 9, sleeve, 13);
    hand.ball([side * 2, -2, 3], [9, 10, 12], glove);
    for (const z of steps(-13, 3, 5)) hand.ball([-side * 1, 5, z], [7, 4.5, 3], glove);
    hand.rod([0, 3, 10], [-side * 7, 10, 4], 3.6, glove, 3);
  }
}

function machineGun(rig: Rig, spin: number, isFiring: boolean): void {
  for (const index of range(BARRELS)) {
    rig
      .lean(((index + spin) * TURN) / BARRELS)
      .move(0, 8, 0)
      .barrel(-LENGTH, -50, 3, CHROME);
  }
  rig.barrel(-LENGTH + 2, -50, 6, TYRE);
  for (const z of [-LENGTH + 6, -105]) rig.barrel(z, z + 7, 12.5, GUNMETAL);
  rig.barrel(-66, -40, 14.5, banded(0x59626f, RUBBER, 3.5));
  rig.box([0, 0, -5], [31, 28, 72], GUNMETAL);
  rig.box([0, 14, -35], [31.5, 1.5, 9], WARNING);
  rig.box([0, 15, -2], [17, 5, 50], CASTING);
  for (const z of steps(-22, 0, 6)) rig.box([0, 18, z], [13, 2, 2.5], GUNMETAL);
  rig.box([0, 17.6, 9], [9, 1, 6], glowing(isFiring ? YELLOW : ORANGE));
  rig.box([0, 15, -LENGTH + 10], [2.5, 8, 4], enamel(ORANGE));
  for (const z of [-24, -10, 4, 18]) {
    for (const side of SIDES) rig.ball([side * 12, 14, z], 1.4, CHROME);
  }
  for (const round of range(7)) {
    const link = round + spin;
    rig.move(14 + link * 4.6, 11 - link * link * 0.55, -30).barrel(-12, 6, 1.6, BRASSWORK, 2.4);
  }
  hands(rig, matt(0x8a5a34), matt(0x2f4f78));
}

function bubbleBlaster(rig: Rig): void {
  rig.barrel(-LENGTH + 20, -50, 8, banded(WHITE, PINK, 9));
  rig.barrel(-LENGTH, -LENGTH + 30, 19, enamel(YELLOW), 8);
  rig.ball([0, 0, -14], [20, 17, 50], { ...enamel(0x35c3e0), wear: 0.05 });
  rig.barrel(-56, -48, 15, enamel(YELLOW));
  rig.move(0, 0, -6).drum(12, 19, 11, PLASTIC);
  rig.ball([0, 27, -6], 13, {
    colour: 0xffd5ea,
    gloss: 1,
    wear: 0,
    marking: { colour: PINK, where: ({ y }) => y < 7 },
  });
  bubbles(rig.sheet, rig.pixel([0, 26, 4]), 8, 3.5, 4);
  hands(rig, { ...matt(0xf7d048), wear: 0.1 }, banded(0xe8504a, WHITE, 5));
}

export function paintGun(sheet: Sheet, isFiring: boolean, { frame, kids }: Take): void {
  const recoil = isFiring ? 7 - frame * 4 : 0;
  const rig = new Rig({ sheet, ...EYE }).move(0, 2, recoil - 8);
  const tip = rig.pixel([0, 6, -LENGTH - 10]);
  if (isFiring && !kids) {
    flare(sheet, tip, 34 - frame * 10, ORANGE, 4 + frame * 2, frame * 0.3);
    flare(sheet, tip, 20 - frame * 5, YELLOW, 6, 0.3);
    // The gun is traced in front of its flash.
    sheet.height.fill(-2 * LENGTH);
  }
  if (kids) bubbleBlaster(rig);
  else machineGun(rig, isFiring ? (frame + 1) / 3 : 0, isFiring);
  if (isFiring && kids) {
    bubbles(sheet, [tip[0], tip[1] - 18 - frame * 6], 15 + frame * 9, 7 - frame, 5 + frame);
    bubble(sheet, [tip[0], tip[1] - 12], 9 - frame * 4);
  }
}
