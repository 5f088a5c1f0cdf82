// It tends the greenhouse on stilts, in a straw hat, and whatever it waters grows back: machines too.
import { mix, range, TURN } from '../../../../lib/numbers.ts';
import { CYAN, GREEN, PINK, RED, WHITE, YELLOW } from '../paint/colours.ts';
import type { Rig } from '../paint/rig.ts';
import type { Point } from '../paint/shapes.ts';
import type { Material, Vector } from '../paint/trace.ts';
import { BRASSWORK, banded, CASTING, CHROME, enamel, glowing, matt, PLASTIC, SIDES, TYRE } from './materials.ts';
import { eyeLight, friendlyFace, heart, nightcap, type Pose, type Robot } from './robot.ts';

const STRAW: Material = { ...banded(0xe2bd62, 0xc39a44, 0.8), gloss: 0, wear: 0.5 };

function legs(rig: Rig, hips: number, { action, kids, stride, slump }: Pose): void {
  for (const side of SIDES) {
    const lift = action === 'walk' ? Math.max(0, Math.cos(stride + (side * TURN) / 4)) * 5 : 0;
    const knee: Vector = [side * (7 + slump * 5), mix(15 + lift, 9, slump), 3 + lift];
    const boot = rig.move(side * (5.5 + slump * 10), lift, slump * 6);
    const rubber = enamel(kids ? RED : 0x23603a);
    rig.rod([side * 4, hips, 0], knee, 1.5, CHROME);
    rig.ball(knee, 2.4, kids ? PLASTIC : BRASSWORK);
    rig.rod(knee, [side * (5.5 + slump * 10), lift + 7, slump * 6], 1.4, CHROME);
    boot.drum(1, 9, 3, rubber, 3.5);
    boot.ball([0, 2, 3], [3.4, 2.4, 6], rubber);
  }
}

function wateringCan(rig: Rig, { kids, charge, strike, frame }: Pose): void {
  const tin = kids ? enamel(0x4fa8f0) : { ...CHROME, colour: 0xb9c4c8, wear: 0.4 };
  rig.drum(-6, 4, 5.2, tin, 4.6);
  rig.drum(-2, 0.5, 5.3, glowing(kids ? YELLOW : GREEN));
  rig.rod([-4, -4, 1], [-10, 4, 3], 1.4, tin);
  rig.rod([-9.5, 3.5, 3], [-11.5, 6, 4], 1.2, BRASSWORK, 3);
  if (charge + strike === 0) return;
  for (const drop of range(5 + frame * 2)) {
    rig.ball([-13 - drop * 1.3, 7 - (drop % 3) * 2.6, 5], 1.1, glowing(kids ? CYAN : GREEN, 0.7));
  }
}

function head(rig: Rig, pose: Pose): void {
  const { kids, slump, wreck, flinch } = pose;
  if (kids) {
    rig.ball([0, 0, 0], [8.5, 7, 7], PLASTIC);
    friendlyFace(rig.move(0, -0.5, 6), 6.8, pose);
    nightcap(rig.move(0, 6, 0), 6.5, pose);
    if (slump >= 0.6) return;
    for (const petal of range(9)) rig.lean((petal - 4) * 0.52).ball([0, 9.5, -2], [2.6, 3.6, 1.5], enamel(YELLOW));
    return;
  }
  rig.drum(-5, 4, 5, CASTING, 5.5);
  for (const side of SIDES) {
    rig.move(side * 2.9, 0, 0).barrel(3, 6.5, 2.9, BRASSWORK);
    rig.ball([side * 2.9, 0, 6.5], [2, 2, 1], eyeLight(pose, 2));
  }
  const hat = rig
    .move(-wreck * 6, 4 + flinch * 3, 0)
    .lean(-0.12 - wreck * 0.4)
    .nod(-0.2);
  hat.drum(0, 2.2, 13, STRAW, 6);
  hat.drum(2, 4, 5.8, matt(RED));
  hat.ball([0, 4, 0], [5.6, 3.4, 5.6], STRAW);
}

function build(rig: Rig, pose: Pose): Point {
  const { kids, stride, charge, strike, flinch, slump, wreck, shell } = pose;
  const hips = mix(25, 5, slump);
  const chest = rig
    .move(0, hips, 0)
    .lean(Math.sin(stride) * 0.08 - flinch * 0.2 + wreck * 0.6)
    .move(0, 9, 0);
  legs(rig, hips, pose);
  chest.rod([6, -4, -7], [6, 13, -7], 4, slump > 0.3 ? CASTING : { ...glowing(kids ? PINK : GREEN), glow: 0.6 });
  chest.ball([6, 13, -7], [4, 2.5, 4], BRASSWORK);
  chest.drum(-9, 9, 8, shell, 6.5);
  chest.box([0, -3, 7], [12, 16, 2], kids ? banded(WHITE, 0x7fe0b0, 2) : matt(0x9a6232));
  if (kids) heart(rig.sheet, chest.pixel([0, -2, 8]), 3);
  else chest.box([0, -6, 8], [7, 5, 1.5], matt(0x6b4020));
  head(chest.move(0, 15, 1).lean(slump * 0.3), pose);

  const lift = Math.max(charge, strike);
  const hand: Vector = [-15 + lift, -3 + lift * 18 + Math.cos(stride) - slump * 3, 7];
  chest.rod([-7, 7, 0], [hand[0], hand[1] + 4, 5], 1.5, CHROME);
  wateringCan(chest.move(...hand).lean(-lift * 0.75), pose);
  chest.rod([7, 7, 0], [14, -1 + lift * 7, 4], 1.5, CHROME);
  for (const side of SIDES) chest.ball([side * 7.5, 7, 0], 3.2, shell);
  const fork = chest.move(15, lift * 7, 5).lean(0.12 + slump * 0.6);
  fork.drum(-16, 12, 0.9, kids ? enamel(PINK) : matt(0xb5834a));
  fork.box([0, 12, 0], [8, 1.5, 1.5], kids ? enamel(YELLOW) : TYRE);
  for (const x of [-3.2, 0, 3.2])
    fork.rod([x, 12, 0], [x, kids ? 15 : 20, 0], 0.9, kids ? enamel(YELLOW) : CHROME, 0.5);
  return chest.pixel([0, kids ? 10 : 2, 0]);
}

export const GARDENER: Robot = { paintwork: 0xe6e0c8, kidsPaintwork: 0xff9ec4, reach: 8, build };
