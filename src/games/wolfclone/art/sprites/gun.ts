// The gun in the player's hands, seen from behind and above. It points away, along negative z.
import { range, TURN } from '../../../../lib/numbers.ts';
import { cycle, ORANGE, PARTY_COLOURS, PINK, RUBBER, VIOLET, WHITE, YELLOW } from '../paint/colours.ts';
import { Rig } from '../paint/rig.ts';
import type { Sheet } from '../paint/sheet.ts';
import type { Material } from '../paint/trace.ts';
import { steps } from '../textures/parts.ts';
import { bubbles, flare } from './effects.ts';
import {
  BRASSWORK,
  banded,
  CASTING,
  CHROME,
  enamel,
  type FrameRequest,
  glowing,
  matt,
  PLASTIC,
  SIDES,
  TYRE,
  WARNING,
} from './materials.ts';

const EYE = { height: 128, distance: 190 };
const BARRELS = 6;
const LENGTH = 138;
/** It is held to the right and aimed inwards, which shows its side and puts its tip under the sights. */
const HELD = { right: 25, inwards: 0.2 };
const GUNMETAL: Material = { colour: 0x66707e, gloss: 0.6, wear: 0.25 };
const TOY_BLUE: Material = { colour: 0x2fa8e8, gloss: 0.5, wear: 0.05 };
const TOY_YELLOW: Material = { ...TOY_BLUE, colour: YELLOW };

/** The left hand, round the handle on the gun's side. */
function hand(rig: Rig, glove: Material, sleeve: Material): void {
  const fist = rig.move(-29, -2, -30);
  fist.rod([16, 0, 0], [-15, 0, 0], 3.5, TYRE);
  fist.rod([-7, -4, 20], [-34, -18, 66], 9, sleeve, 13);
  fist.rod([-5, -2, 16], [-8, -4, 22], 10, sleeve);
  fist.ball([-1, 1, 6], [11.5, 8, 12], glove);
  for (const x of steps(-8, 9, 5.4)) fist.rod([x, 6, 2], [x, 2, -8], 3.2, glove);
  for (const x of steps(-8, 9, 5.4)) fist.ball([x, 6, 2], 3.5, glove);
  fist.rod([6, 0, 12], [13, 1, 3], 4, glove, 3);
}

function machineGun(rig: Rig, spin: number, isFiring: boolean): void {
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
  rig.box([0, 18.6, 15], [9, 1, 5], glowing(isFiring ? YELLOW : ORANGE));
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
  hand(rig, matt(0xb98a45), matt(0x2f4f78));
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
  hand(rig, PLASTIC, banded(0xe8504a, WHITE, 6));
}

export function paintGun(sheet: Sheet, isFiring: boolean, { frame, kids }: FrameRequest): void {
  const recoil = isFiring ? 5 - frame * 3 : 0;
  const spin = isFiring ? (frame + 1) / 3 : 0;
  const rig = new Rig({ sheet, ...EYE }).move(HELD.right, 6, recoil).turn(HELD.inwards);
  const [x, y] = rig.pixel([0, 4, -LENGTH - 8]);
  if (isFiring && !kids) {
    flare(sheet, [x, y], 27 - frame * 3, ORANGE, 5 + frame, frame * 0.3 + 0.2);
    flare(sheet, [x, y], 18, YELLOW, 6, 0.3);
    // The gun is traced in front of its flash.
    sheet.height.fill(-2 * LENGTH);
  }
  if (kids) bubbleBlaster(rig, spin);
  else machineGun(rig, spin, isFiring);
  if (isFiring && kids) bubbles(sheet, [x, y - 20 - frame * 4], 18 + frame * 6, 7 - frame, 5 + frame);
}
