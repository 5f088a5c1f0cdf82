// The night watchman, with a cannon for a forearm. For children it has two hands, and throws beach balls.
import { mix, TURN } from '../../../../lib/numbers.ts';
import { ORANGE, PINK, YELLOW } from '../paint/colours.ts';
import type { Rig } from '../paint/rig.ts';
import type { Point } from '../paint/shapes.ts';
import { BEACH_BALL } from './effects.ts';
import { BRASSWORK, banded, CASTING, CHROME, enamel, glowing, PLASTIC, SIDES, TYRE, WARNING } from './materials.ts';
import { eyeLight, friendlyFace, heart, muzzle, nightcap, type Pose, type Robot } from './robot.ts';

const THIGH = 10;
const SHIN = 10;
const UPPER_ARM = 8;

function leg(hips: Rig, side: number, { action, kids, stride, slump, charge, strike, shell }: Pose): void {
  const step = stride + (side * TURN) / 4;
  const walking = action === 'walk' ? 1 : 0;
  const lift = Math.max(0, Math.cos(step)) * walking;
  const thigh = hips
    .move(side * 5, 0, 0)
    .turn(side * slump * 0.6)
    .lean(-side * (0.05 + (charge + strike) * 0.15))
    .nod(-Math.sin(step) * 0.4 * walking - lift * 1.05 - slump * 1.5);
  const shin = thigh.move(0, -THIGH, 0).nod(lift * 1.8);
  thigh.drum(-THIGH, 0, 2.8, kids ? CHROME : CASTING, 3.6);
  shin.ball([0, 0, 1], 3, CHROME);
  shin.drum(-SHIN, -1, 4.2, shell, 3.3);
  shin.box([0, -SHIN - 1, 2], [8, 4, 12], kids ? enamel(PINK) : CASTING);
}

/** Gives the rig of the forearm, whose front is the way to the hand. */
function arm(chest: Rig, side: number, raise: number, bend: number, pose: Pose): Rig {
  const shoulder = chest
    .move(side * 12.5, 5, 0)
    .lean(-side * (0.2 - pose.charge * 0.6 + pose.flinch * 0.6 + pose.slump * 0.3))
    .nod(-raise);
  const forearm = shoulder.move(0, -UPPER_ARM, 0).nod(TURN / 4 - bend);
  chest.ball([side * 12.5, 6, 0], [5, 4.2, 5], pose.kids ? enamel(YELLOW) : PLASTIC);
  shoulder.drum(-UPPER_ARM, 0, 2, CHROME);
  forearm.ball([0, 0, 0], 2.6, CASTING);
  forearm.barrel(1, 8, 2.4, pose.shell, 3);
  forearm.ball([0, 0, 10], 2.8, pose.kids ? PLASTIC : CASTING);
  return forearm;
}

function arms(chest: Rig, pose: Pose): void {
  const { kids, stride, charge, strike } = pose;
  const swing = Math.cos(stride) * (pose.action === 'walk' ? 0.45 : 0);
  const aim = Math.max(charge, Math.ceil(strike));
  arm(chest, 1, swing, 0.6, pose);
  const raise = kids ? charge * 2.5 + strike * 1.4 : aim * 1.3;
  const forearm = arm(chest, -1, raise - swing, 1.1 - aim * 0.85, pose);
  if (kids) {
    if (strike + pose.slump === 0) forearm.ball([0, 2, 12], 5, BEACH_BALL);
    return;
  }
  forearm.barrel(2, 12, 4.2, CASTING);
  forearm.barrel(12, 17, 2.6, CHROME, 3.2);
  forearm.barrel(16, 17.3, 2, TYRE);
  muzzle(forearm.move(0, 0, 18), 5.2, pose);
}

function head(rig: Rig, pose: Pose): void {
  if (pose.kids) {
    rig.ball([0, 1, 0], [9, 7.5, 7], PLASTIC);
    rig.rod([-10, 1, 0], [10, 1, 0], 2.5, enamel(PINK));
    rig.ball([0, 9, 0], 2, enamel(PINK));
    if (rig.facesEye) friendlyFace(rig.move(0, 0.5, 6), 7.2, pose);
    nightcap(rig.move(0, 7, 0), 6.5, pose);
    return;
  }
  rig.ball([0, 1, 0], [6.5, 6, 6.5], pose.shell);
  rig.box([0, -1, 4], [10, 7, 6], TYRE);
  rig.box([0, 0.5, 6.5], [9, 2, 2], eyeLight(pose, 1.5));
  rig.box([0, 3, 5], [13, 1.8, 8], CASTING);
  rig.box([0, -3.5, 6], [5, 3, 3], CHROME);
  rig.drum(6, 10, 2.2, pose.slump > 0 ? CASTING : glowing(ORANGE, 1.2), 1.7);
}

function build(rig: Rig, pose: Pose): Point {
  const { kids, stride, strike, flinch, slump, wreck, shell } = pose;
  const hips = rig.move(0, mix(23, 4, slump), -slump * 8);
  const chest = hips
    .lean(Math.sin(stride) * 0.07 + flinch * 0.2 - wreck * 0.9)
    .nod(-flinch * 0.3 - strike * 0.1)
    .move(0, 13, 0);
  for (const side of SIDES) leg(hips, side, pose);
  hips.box([0, 1, 0], [15, 5, 9], kids ? enamel(YELLOW) : WARNING);
  chest.drum(-11, -4, 5, banded(0x757d88, 0x2a2d35, 1.2));
  chest.drum(-6, 8, 7.5, shell, 10.5);
  chest.box([0, 2, 8], [11, 8, 4], kids ? PLASTIC : CHROME);
  if (!kids) chest.ball([0, 2, 10], [2.4, 2.8, 1.5], BRASSWORK);
  else if (rig.facesEye) heart(rig.sheet, chest.pixel([0, 2, 10]), 3.2);
  for (const side of SIDES) {
    chest.rod([side * 3.5, -5, -10], [side * 3.5, 8, -10], 3.3, kids ? enamel(PINK) : BRASSWORK);
  }
  // A wreck's head rolls off.
  const neck = wreck > 0.5 ? rig.move(17 * wreck, 6 + (1 - wreck) * 70, 4).lean(wreck) : chest.move(0, 14, 1);
  head(neck.lean(flinch * 0.3 + slump * 0.25), pose);
  arms(chest, pose);
  return chest.pixel([0, kids ? 10 : 2, 0]);
}

export const PATROLLER: Robot = { paintwork: 0x2f62d6, kidsPaintwork: 0x72c2ff, reach: 8, build };
