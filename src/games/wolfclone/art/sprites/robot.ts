// What the machines share: their poses, their faces, and how they come to a stop.
import { TURN } from '../../../../lib/numbers.ts';
import { type Colour, CYAN, ORANGE, PAPER, RED, shade, WHITE, YELLOW } from '../paint/colours.ts';
import { type Rig, stage } from '../paint/rig.ts';
import { box, disc, oval, type Point, path, polygon, rim, within } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import type { Material } from '../paint/trace.ts';
import { bubbles, fireball, flare, sparks } from './effects.ts';
import { banded, enamel, type FrameRequest, glowing, PLASTIC, SIDES, type SpritePainter } from './materials.ts';

const ACTIONS = ['walk', 'windup', 'attack', 'hurt', 'defeat', 'remains'] as const;
type Action = (typeof ACTIONS)[number];

/** One instant of an action. Each share runs from 0 to 1. */
export interface Pose {
  action: Action;
  kids: boolean;
  frame: number;
  /** The angle reached in the cycle of walking. */
  stride: number;
  /** How far the attack has been wound up. */
  charge: number;
  strike: number;
  flinch: number;
  slump: number;
  /** The slump of a machine that falls to pieces, as one that falls asleep does not. */
  wreck: number;
  shell: Material;
}

export interface Robot {
  paintwork: Colour;
  kidsPaintwork: Colour;
  /** How far it reaches towards the eye at floor level. */
  reach: number;
  /** Builds it, and gives the pixel that smoke or snores come from. */
  build(rig: Rig, pose: Pose): Point;
}

const SCORCHED = 0x2b2624;
const FACE_SCREEN: Material = { colour: 0x16203a, gloss: 0.2, wear: 0 };

function poseOf(robot: Robot, action: Action, { frame, frames, kids }: FrameRequest): Pose {
  const progress = (frame + 1) / frames;
  const only = (wanted: Action, share: number): number => (action === wanted ? share : 0);
  const slump = only('defeat', (frame + 0.5) / frames) + only('remains', 1);
  const wreck = kids ? 0 : slump;
  const battered = { colour: shade(robot.paintwork, 1 - wreck * 0.45), gloss: 0.6 - wreck * 0.4, wear: 0.35 + wreck };
  return {
    action,
    kids,
    frame,
    stride: only('walk', (frame / frames) * TURN),
    charge: only('windup', 0.4 + progress * 0.6),
    strike: only('attack', 1 - frame * 0.5),
    flinch: only('hurt', 1),
    slump,
    wreck,
    shell: kids ? { ...enamel(robot.kidsPaintwork), wear: 0.06 } : battered,
  };
}

/** Red on the prowl, white-hot before an attack, and dark at the end. */
export function eyeLight({ charge, strike, flinch, slump }: Pose, radius: number): Material {
  if (slump > 0.3) return enamel(SCORCHED);
  if (flinch > 0) return glowing(CYAN, radius);
  return charge + strike > 0 ? glowing(YELLOW, radius * 0.75) : glowing(RED, radius * 0.3);
}

/** A kind face on a dark screen, `size` from its middle to its side. */
export function friendlyFace(rig: Rig, size: number, pose: Pose): void {
  const { sheet } = rig;
  const ink = { colour: pose.charge > 0 ? YELLOW : 0x9dfcff, glow: 1, mottle: 0 };
  rig.ball([0, 0, 0], [size, size * 0.76, size * 0.35], FACE_SCREEN);
  for (const side of SIDES) {
    const [x, y] = rig.pixel([side * size * 0.42, size * 0.2, size * 0.3]);
    if (pose.slump > 0.3) sheet.paint(path(x, y, [-2, 0, -1, 1, 1, 1, 2, 0]), ink);
    else if (pose.flinch + pose.slump + pose.strike > 0) sheet.paint(path(x, y, [-2, 1, 0, -1, 2, 1], 1.2), ink);
    else sheet.paint(oval(x, y, size * 0.19, size * 0.27), ink);
  }
  const [x, y] = rig.pixel([0, -size * 0.26, size * 0.3]);
  const grin = disc(x, y - size * 0.12, size * 0.45);
  const smile = within(pose.charge + pose.flinch > 0 ? grin : rim(grin, 1.2), box(x - size, y, 2 * size, size));
  sheet.paint(pose.slump > 0.6 ? disc(x, y + 1, 1) : smile, ink);
}

export function heart(sheet: Sheet, [x, y]: Point, size: number): void {
  const lobes = SIDES.map((side) => disc(x + side * size * 0.45, y - size * 0.3, size * 0.52));
  sheet.paint([...lobes, polygon(x, y + size * 0.15, size * 0.6, 4, TURN / 8)], { colour: 0xf2488c, glow: 0.8 });
}

/** Put on as a robot nods off. The rig is the crown of its head. */
export function nightcap(rig: Rig, radius: number, { kids, slump }: Pose): void {
  if (!kids || slump < 0.6) return;
  const wool = banded(PAPER, 0x4d6fe0, 2);
  rig.rod([0, -1, 0], [radius * 0.3, radius, 0], radius, wool, radius * 0.45);
  rig.rod([radius * 0.2, radius * 0.85, 0], [radius * 1.4, radius * 0.5, 2], radius * 0.45, wool, 1);
  rig.ball([radius * 1.5, radius * 0.4, 2], 2.2, PLASTIC);
}

/** The glow of a weapon that is about to fire, and its flash when it does. */
export function muzzle(rig: Rig, radius: number, { kids, charge, strike, frame }: Pose, colour = ORANGE): void {
  const tip = rig.pixel([0, 0, 0]);
  if (kids) return;
  if (charge > 0) {
    rig.ball([0, 0, 1], radius * (0.3 + charge), glowing(colour, radius * charge * 0.75));
    sparks(rig.sheet, tip, radius * 1.5, radius * (3 - charge * 0.7), 6, colour);
  }
  if (strike > 0) flare(rig.sheet, tip, radius * 3 * strike, colour, 4, frame * 0.4);
}

function snore(sheet: Sheet, [x, y]: Point, slump: number): void {
  const letters = [
    { left: -10, top: -9, size: 3 },
    { left: -18, top: -17, size: 5 },
  ].slice(0, Math.floor(slump * 2));
  for (const { left, top, size } of letters) {
    const corner: Point = [Math.round(x + left) + 0.5, Math.max(1, Math.round(y + top)) + 0.5];
    const strokes = [0, 0, size, 0, 0, size, size, size];
    sheet.paint(path(...corner, strokes, 3), { colour: 0x27356e, level: 20, glow: 1 });
    sheet.paint(path(...corner, strokes), { colour: WHITE, glow: 1 });
  }
}

function aftermath(sheet: Sheet, middle: Point, { action, kids, flinch, slump, frame }: Pose): void {
  const isReeling = flinch > 0 || action === 'defeat';
  if (kids) {
    if (isReeling) bubbles(sheet, middle, 20, 5 - slump * 3, 6 - frame);
    snore(sheet, middle, slump);
  } else if (isReeling) {
    if (slump > 0) fireball(sheet, middle, 16, slump * 0.92);
    if (slump < 0.7) sparks(sheet, middle, 9 + slump * 20, 19 + slump * 12, 9);
  }
}

/** `facing` turns it from the player, to the right. */
export function robotPainter(robot: Robot, action: Action, facing = 0): SpritePainter {
  return (sheet, request) => {
    const pose = poseOf(robot, action, request);
    aftermath(sheet, robot.build(stage(sheet, robot.reach).turn(facing), pose), pose);
  };
}

export function robotSprites<Name extends string>(
  name: Name,
  robot: Robot,
): Record<`${Name}-${Action}`, SpritePainter> {
  return Object.fromEntries(ACTIONS.map((action) => [`${name}-${action}`, robotPainter(robot, action)])) as Record<
    `${Name}-${Action}`,
    SpritePainter
  >;
}
