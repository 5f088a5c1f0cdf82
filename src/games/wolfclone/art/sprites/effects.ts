import { range, TURN } from '../../../../lib/numbers.ts';
import {
  blend,
  type Colour,
  CYAN,
  cycle,
  GREEN,
  LAMPLIGHT,
  ORANGE,
  PARTY_COLOURS,
  PINK,
  RED,
  VIOLET,
  WHITE,
  YELLOW,
} from '../paint/colours.ts';
import { BLOTCHES, sample } from '../paint/noise.ts';
import { mount } from '../paint/rig.ts';
import { box, disc, length, line, oval, type Point, path, polar, polygon, rim, unit, within } from '../paint/shapes.ts';
import { RELIEF, type Sheet } from '../paint/sheet.ts';
import type { Material } from '../paint/trace.ts';
import { banded, type FrameRequest, glowing } from './materials.ts';

const MIDDLE: Point = [32, 32];
const IN_FRONT = 40;
const BILLOWS = 13;
/** From cold smoke to white heat. */
const FIRE = [0x26232a, 0x5d5558, 0x9c3414, 0xe04a10, 0xff9420, 0xffdc55, 0xfffbe6];
const SHADES_BETWEEN = 8;
const FIRE_SHADES = range((FIRE.length - 1) * SHADES_BETWEEN + 1).map((shade) => {
  const place = shade / SHADES_BETWEEN;
  return blend(cycle(FIRE, place), cycle(FIRE, place + 1), place % 1);
});

function fireColour(heat: number): Colour {
  return FIRE_SHADES[Math.floor(unit(heat) * (FIRE_SHADES.length - 1))] as Colour;
}

/** One ball of flame: hottest in its middle, and eaten away as `age` nears 1. */
function billow(sheet: Sheet, [middleX, middleY]: Point, radius: number, heat: number, age: number): void {
  const { firstX, firstY, endX, endY } = sheet.bounds(disc(middleX, middleY, radius));
  const erosion = 1.5 * age ** 4;
  const turbulence = BLOTCHES();
  for (let y = firstY; y < endY; y++) {
    for (let x = firstX; x < endX; x++) {
      const swirl = sample(turbulence, x, y + Math.floor(age * 12));
      const outward = length(x + 0.5 - middleX, y + 0.5 - middleY) / radius;
      const density = 1 - outward * outward;
      if (density < swirl * (0.35 + erosion)) continue;
      const index = sheet.indexOf(x, y);
      const skyward = (middleY - y) / radius;
      sheet.colour(index, fireColour(heat * (0.45 + density * 0.55) + (swirl - 0.5) * 0.2 + skyward * 0.09 + 0.06), 1);
      sheet.kind[index] = RELIEF;
      sheet.glow[index] = 1;
    }
  }
}

/** Billows that fly apart, rise and cool to smoke as `age` runs from 0 to 1. */
export function fireball(sheet: Sheet, [x, y]: Point, radius: number, age: number): void {
  const spread = radius * Math.min(1, 0.3 + age * 2);
  for (const index of range(BILLOWS)) {
    const outward = Math.sqrt(1 - (index + 1) / BILLOWS);
    // The golden angle leaves no gaps and no pattern.
    const middle = polar(x, y - age * radius * 0.12, outward * spread * 0.62, index * 2.4);
    const heat = (1.3 - age * 1.42) * (1.1 - outward * 0.4);
    billow(sheet, middle, spread * sheet.any(0.34, 0.48), heat, age);
  }
}

/** Streaks flying out from a point, between two distances from it. */
export function sparks(sheet: Sheet, [x, y]: Point, near: number, far: number, count: number, colour = YELLOW): void {
  for (const index of range(count)) {
    const angle = ((index + sheet.any(0, 0.8)) * TURN) / count;
    const reach = sheet.any(0.7, 1);
    const streak = line(...polar(x, y, near * reach, angle), ...polar(x, y, far * reach, angle), 1.1);
    sheet.paint(streak, { colour: index % 3 ? colour : WHITE, level: IN_FRONT, glow: 1 });
  }
}

/** A star of light: a muzzle's flash, or a shot. */
export function flare(sheet: Sheet, [x, y]: Point, radius: number, colour: Colour, rays = 4, twist = 0): void {
  for (const [layer, tone] of [colour, blend(colour, WHITE, 0.8)].entries()) {
    const reach = radius * (1 - layer * 0.35);
    const points = range(rays).map((ray) =>
      oval(x, y, reach * (ray % 2 ? 0.7 : 1), Math.max(0.7, reach * 0.15), twist + (ray * TURN) / 2 / rays),
    );
    sheet.paint([...points, disc(x, y, reach * 0.45)], { colour: tone, level: IN_FRONT, glow: 1, soft: 1 + layer });
  }
}

/** The twinkle on something worth having. */
export function twinkle(sheet: Sheet, [x, y]: Point, arm: number): void {
  const rays = [box(x - arm, y, 2 * arm + 1, 1), box(x, y - arm, 1, 2 * arm + 1)];
  sheet.paint(rays, { colour: LAMPLIGHT, level: IN_FRONT, glow: 1 });
}

export function bubble(sheet: Sheet, [x, y]: Point, radius: number): void {
  const skin = rim(disc(x, y, radius), 1 + radius / 12);
  sheet.paint(skin, { colour: 0xa5ecff, level: IN_FRONT, glow: 1 });
  sheet.paint(within(skin, disc(x + radius * 0.7, y + radius * 0.7, radius)), { colour: PINK, glow: 1 });
  const glint = oval(x - radius * 0.35, y - radius * 0.35, radius * 0.3, radius * 0.16, -TURN / 8);
  sheet.paint(glint, { colour: WHITE, level: IN_FRONT, glow: 1 });
}

export function bubbles(sheet: Sheet, [x, y]: Point, spread: number, radius: number, count: number): void {
  for (const index of range(count)) {
    bubble(sheet, polar(x, y, spread * Math.sqrt((index + 0.5) / count), index * 2.4), radius * sheet.any(0.6, 1));
  }
}

/** One scrap of coloured paper. */
export function confetto(sheet: Sheet, [x, y]: Point, index: number, twist = 0): void {
  const scrap = oval(x, y, 1.9, 1, index + twist);
  sheet.paint(scrap, { colour: cycle(PARTY_COLOURS, index), level: IN_FRONT, glow: 0.8 });
}

function confettiBurst(sheet: Sheet, age: number): void {
  const spread = 29 * Math.min(1, 0.3 + age * 1.8);
  if (age < 0.3) flare(sheet, [32, 36], 12 + age * 40, PINK);
  for (const streamer of range(age < 0.8 ? 7 : 0)) {
    for (let distance = spread * (0.2 + age * 0.7); distance < spread; distance++) {
      const curl = polar(32, 32 + age * 6, distance, streamer * 0.9 + (Math.sin(distance * 0.8) * 2) / distance);
      sheet.paint(disc(...curl, 1), { colour: cycle(PARTY_COLOURS, streamer), level: IN_FRONT, glow: 1 });
    }
  }
  for (const index of range(Math.round(90 - age * 50))) {
    const middle = polar(32, 32 + age * age * 24, spread * Math.sqrt(sheet.any(0.05, 1)), index * 2.4);
    confetto(sheet, middle, index, age * 9);
  }
}

function explosion(sheet: Sheet, { frame, frames, kids }: FrameRequest): void {
  const age = frame / frames;
  if (kids) {
    confettiBurst(sheet, age);
    return;
  }
  fireball(sheet, [31, 36], 28, age);
  if (age < 0.6) sparks(sheet, [32, 34], 9 + age * 42, 17 + age * 28, 11, ORANGE);
}

function puff(sheet: Sheet, { frame, kids }: FrameRequest): void {
  if (kids) {
    if (frame < 2) bubbles(sheet, MIDDLE, 2 + frame * 5, 4.5 - frame, 2 + frame * 2);
    else sparks(sheet, MIDDLE, 6, 9, 8, CYAN);
    return;
  }
  if (frame === 0) flare(sheet, MIDDLE, 6, YELLOW);
  else fireball(sheet, [32, 32 - frame], 4 + frame, 0.45 + frame * 0.17);
  sparks(sheet, MIDDLE, 3 + frame * 3, 7 + frame * 2, 6 - frame);
}

export const BEACH_BALL: Material = {
  colour: WHITE,
  gloss: 0.6,
  glow: 0.3,
  marking: { colour: RED, where: ({ x, y }) => x * y > 0 },
};

function bolt(sheet: Sheet, { frame, kids }: FrameRequest): void {
  if (kids) {
    mount(sheet, ...MIDDLE)
      .lean(frame * 0.7)
      .nod(0.4)
      .ball([0, 0, 0], 6.5, BEACH_BALL);
  } else {
    flare(sheet, MIDDLE, 11, 0xff4a1c, 4, frame * 0.5);
    sheet.paint(disc(...MIDDLE, 4.5), { colour: YELLOW, glow: 1 });
    sheet.paint(disc(...MIDDLE, 3), { colour: WHITE, glow: 1 });
  }
}

function orb(sheet: Sheet, { frame, kids }: FrameRequest): void {
  const rig = mount(sheet, ...MIDDLE).lean(frame * 0.5 - 0.25);
  if (kids) {
    const pillow = banded(WHITE, 0x7fb8ff, 2.5);
    rig.ball([0, 0, 0], [11, 8, 6], pillow);
    for (const corner of range(4)) {
      rig.rod([0, 0, 0], [corner % 2 ? 12 : -12, corner < 2 ? 8.5 : -8.5, 0], 6, { colour: WHITE, wear: 0 }, 1);
    }
    return;
  }
  sparks(sheet, MIDDLE, 7, 15 - frame * 2, 9 + frame, VIOLET);
  sheet.paint(disc(...MIDDLE, 9), { colour: 0x8a2be2, level: IN_FRONT, glow: 1 });
  rig.ball([0, 0, IN_FRONT], 7, glowing(0xe08cff, 4.5 + frame));
}

function charge(sheet: Sheet, { frame, kids }: FrameRequest): void {
  if (kids) {
    bubble(sheet, MIDDLE, 17 + frame);
    bubbles(sheet, MIDDLE, 9, 4, 4);
    return;
  }
  flare(sheet, MIDDLE, 16, ORANGE, 6, frame * 0.3);
  const rig = mount(sheet, ...MIDDLE)
    .move(0, 0, IN_FRONT)
    .lean(frame * 0.8 + 0.3);
  rig.ball([0, 0, 0], 8, {
    colour: 0x3a3f48,
    gloss: 0.8,
    marking: { colour: YELLOW, where: ({ y }) => Math.abs(y) < 2 },
  });
}

/** A row of these makes an arc. */
function spark(sheet: Sheet, { frame, kids }: FrameRequest): void {
  if (kids) {
    flare(sheet, MIDDLE, 13, frame ? PINK : YELLOW, 4, frame * 0.4);
    return;
  }
  const bend = frame ? 1 : -1;
  const zigzag = [-20, 4 * bend, -9, -8 * bend, -3, 7 * bend, 7, -9 * bend, 11, 5 * bend, 20, -3 * bend];
  sheet.paint(path(...MIDDLE, zigzag, 5), { colour: 0x2f9bff, level: IN_FRONT, glow: 1 });
  sheet.paint(path(...MIDDLE, zigzag, 2), { colour: 0xe8fdff, glow: 1 });
}

function aura(sheet: Sheet, { frame, kids }: FrameRequest): void {
  if (kids) {
    bubble(sheet, MIDDLE, 31 - frame * 0.6);
    return;
  }
  const field = { colour: CYAN, level: IN_FRONT, glow: 1 };
  sheet.paint(rim(disc(...MIDDLE, 28), 1.3), field);
  for (const cell of range(12)) {
    const angle = ((cell + frame / 2) * TURN) / 12;
    sheet.paint(rim(polygon(...polar(...MIDDLE, 23, angle), 4, 6, angle), 0.9), { ...field, colour: 0x9dfcff });
  }
}

/** What a gardener sends to a fallen machine. */
function drop(sheet: Sheet, { kids }: FrameRequest): void {
  const shape = kids ? [disc(32, 34, 8), polygon(32, 25, 3.6, 3, TURN / 4)] : [box(22, 29, 20, 6), box(29, 22, 6, 20)];
  sheet.paint(shape, { colour: kids ? CYAN : GREEN, level: IN_FRONT, glow: 1 });
}

export const EFFECTS = { explosion, puff, bolt, orb, charge, spark, aura, drop };
