// A packing machine on four legs, with a saw on each arm. For children it carries feather dusters, and tickles.
import { mix, range, TURN } from '../../../../lib/numbers.ts';
import { cycle, ORANGE, PARTY_COLOURS, YELLOW } from '../paint/colours.ts';
import type { Rig } from '../paint/rig.ts';
import type { Point } from '../paint/shapes.ts';
import type { Material, Vector } from '../paint/trace.ts';
import { sparks } from './effects.ts';
import { CASTING, CHROME, matt, SIDES, TYRE, WARNING } from './materials.ts';
import { eyeLight, friendlyFace, nightcap, type Pose, type Robot } from './robot.ts';

const TEETH = 8;

function saw(rig: Rig, { charge, wreck, shell }: Pose): void {
  const hot: Material = { colour: YELLOW, glow: 0.85 };
  const steel: Material = { colour: wreck > 0.5 ? 0x6d7178 : 0xc3cad1, gloss: 0.5 };
  const edge = charge > 0 ? hot : steel;
  for (const tooth of range(TEETH)) {
    rig.lean((tooth * TURN) / TEETH).rod([0, 4.5, 0], [2, 9, 0], 2, edge, 0.2);
  }
  rig.barrel(0, 2, 6.2, charge > 0 ? { colour: ORANGE, glow: 0.85 } : steel);
  rig.barrel(2, 4, 2.3, shell);
}

function duster(rig: Rig): void {
  for (const feather of range(TEETH)) {
    rig.lean((feather * TURN) / TEETH).ball([0, 4.5, 0], [2.4, 4, 2], matt(cycle(PARTY_COLOURS, feather % 4)));
  }
  rig.ball([0, 0, 2], 2.5, matt(YELLOW));
}

function legs(rig: Rig, hips: number, { stride, slump, shell }: Pose): void {
  for (const side of SIDES) {
    for (const end of SIDES) {
      const step = stride + (side * end > 0 ? 0 : TURN / 2);
      const lift = Math.max(0, Math.sin(step)) * 6;
      const knee: Vector = [side * (16 - end * 2 + slump * 4), 15 + lift - slump * 6, end * 8];
      const foot: Vector = [side * (18 - end * 5 + slump * 10), lift, end * 9 + Math.cos(step) * 2];
      rig.rod([side * 5, hips, end * 4], knee, 2, CASTING);
      rig.ball(knee, 3, CHROME);
      rig.rod(knee, foot, 3.2, shell, 1.2);
    }
  }
}

function arms(rig: Rig, shoulders: number, pose: Pose): void {
  const { stride, charge, strike, flinch, slump, frame } = pose;
  for (const side of SIDES) {
    const height = shoulders - 5 + side * (Math.sin(stride) * 2 + flinch * 8) + charge * 25 + strike * 3;
    const hand: Vector = [side * (20 + charge - strike * 14), mix(height, 8, slump), 10 + strike * 14 - charge * 6];
    const elbow: Vector = [side * 21, shoulders + 5 + charge * 3, 1];
    rig.rod([side * 10, shoulders, 0], elbow, 2.4, CASTING);
    rig.ball(elbow, 3.2, pose.shell);
    rig.rod(elbow, hand, 1.7, CHROME);
    const tool = rig
      .move(...hand)
      .nod(-pose.wreck * 0.9)
      .lean(frame * 0.4 + side);
    if (pose.kids) duster(tool);
    else saw(tool, pose);
  }
}

function build(rig: Rig, pose: Pose): Point {
  const { stride, charge, strike, flinch, slump, wreck, shell } = pose;
  const height = mix(29 + Math.cos(stride * 2) + charge * 3, 11, slump);
  const body = rig.move(0, height, strike * 5 - flinch * 4).lean(Math.sin(stride) * 0.07 - flinch * 0.3 + wreck * 0.4);
  legs(rig, height - 9, pose);
  body.drum(-12, -4, 6, CASTING, 10);
  body.ball([0, 1, 0], [13.5, 11, 11], shell);
  if (pose.kids) {
    body.rod([0, 10, 0], [0, 17 - slump * 6, 0], 0.8, CHROME);
    body.ball([0, 18 - slump * 9, 0], 2.3, matt(YELLOW));
    friendlyFace(body.move(0, 1, 10), 9, pose);
  } else {
    body.box([0, 11, 0], [7, 4, 16], WARNING);
    body.move(0, 2, 0).barrel(6, 11.5, 6.5, TYRE);
    body.ball([0, 2, 11], [4.4, 4.4, 2], eyeLight(pose, 4.4));
    for (const side of SIDES) {
      body
        .move(side * 4.5, 6.5 + charge * 2, 11)
        .lean(-side * 0.42)
        .box([0, 0, 0], [10, 3, 5], CASTING);
      body.rod([side * 5, -5, 9], [side * 2.5, -13, 12], 2.2, CHROME, 0.3);
    }
  }
  arms(rig, height, pose);
  nightcap(body.move(0, 9.5, 1), 8, pose);
  if (strike > 0 && !pose.kids) sparks(rig.sheet, rig.pixel([0, 27, 24]), 12, 20, 7);
  return body.pixel([0, 4, 0]);
}

export const CHASER: Robot = { paintwork: 0xee8a1c, kidsPaintwork: 0xffb45e, reach: 10, build };
