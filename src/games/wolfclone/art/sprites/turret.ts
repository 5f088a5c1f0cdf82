// A sentry bolted to the floor. For children it lobs beach balls from a horn.
import { mix } from '../../../../lib/numbers.ts';
import { PINK, RED, WHITE } from '../paint/colours.ts';
import type { Rig } from '../paint/rig.ts';
import type { Point } from '../paint/shapes.ts';
import { BEACH_BALL } from './effects.ts';
import { BRASSWORK, banded, CASTING, CHROME, enamel, SIDES, TYRE, WARNING } from './materials.ts';
import { eyeLight, friendlyFace, muzzle, nightcap, type Pose, type Robot } from './robot.ts';

function cannons(head: Rig, pose: Pose): void {
  head.box([0, 4, 8], [15, 6, 6], TYRE);
  head.box([0, 4, 11], [10, 2.6, 1.5], eyeLight(pose, 2.5));
  head.box([0, 8, 7], [18, 2.5, 10], pose.shell);
  head.rod([-6, 8, -4], [-8, 21, -4], 0.7, CHROME);
  for (const side of SIDES) {
    const cannon = head.move(side * 6, -4, -pose.strike * 3).nod(0.15 + pose.wreck * (0.5 + side * 0.3));
    cannon.barrel(4, 13, 4.2, CASTING);
    cannon.barrel(13, 21, 2.4, CHROME, 3.2);
    cannon.barrel(20, 21.3, 1.9, TYRE);
  }
  for (const side of SIDES) muzzle(head.move(side * 6, -7, 21), 4, pose);
}

function horn(head: Rig, pose: Pose): void {
  const { charge, strike, slump } = pose;
  friendlyFace(head.move(0, 2, 10), 8.5, pose);
  if (slump > 0.6) return;
  head.drum(9, 16, 2.5, BRASSWORK, 6);
  if (strike < 1) head.ball([0, 16 + charge * 7, 1], 3.5 + charge * 2, BEACH_BALL);
}

function build(rig: Rig, pose: Pose): Point {
  const { kids, stride, charge, strike, flinch, slump, wreck, shell } = pose;
  const height = mix(33, 19, slump) - wreck * 4;
  rig.drum(0, 4, 15, kids ? enamel(PINK) : WARNING);
  rig.drum(4, 11, 12, kids ? shell : CASTING, 6);
  rig.drum(11, height - 4, 3.8, kids ? banded(WHITE, RED, 2) : banded(0x9aa3ad, 0x33373f, 1.5));
  const head = rig
    .move(wreck * 7, height, wreck * 6)
    .turn(Math.sin(stride) * 0.5 + wreck * 0.5)
    .lean(flinch * 0.35 + wreck * 0.6 - slump * 0.15);
  head.ball([0, 0, 0], [12, 11, 11], shell);
  // The shields spread like wings before it fires.
  for (const side of SIDES) {
    const open = Math.max(charge, strike * 0.7);
    const shield = head
      .move(side * (13 + open * 5), open * 4, 0)
      .lean(side * open * 0.7)
      .turn(-side * 0.5);
    head.rod([0, 0, 0], [side * (13 + open * 5), open * 4, 0], 2, CHROME);
    if (kids) shield.ball([0, 0, 0], [3.5, 7 + open * 3, 6], enamel(PINK));
    else shield.box([0, 0, 0], [4, 20, 12], open > 0 ? WARNING : shell);
  }
  if (kids) horn(head, pose);
  else cannons(head, pose);
  nightcap(head.move(0, 9.5, 1), 7.5, pose);
  return head.pixel([0, 2, 0]);
}

export const TURRET: Robot = { paintwork: 0x9bb03e, kidsPaintwork: 0x7fe0b0, reach: 14, build };
