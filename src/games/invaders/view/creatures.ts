import { fillPath, strokePath } from '../../../engine/painting.ts';
import type { Context2D, Sprite } from '../../../engine/sprites.ts';
import { eye, glow, mirrored, OUTLINE, oval, solid } from './paint.ts';
import { ARMOUR, BLUE, GOLD, GREEN, PINK, RED, STEEL } from './tones.ts';

export const ARMOUR_COLOUR = ARMOUR[1];
/** The light round whatever flies, as red, green and blue. */
export const GLOWS = { shot: '255 210 110', stray: '200 130 255', aimed: '255 90 70', smart: '255 60 90' };

/** `stride` is -1 or 1: the two poses of the march. */
type Creature = (context: Context2D, stride: number) => void;

/** Thirty points: one eye, and tentacles. */
function peeper(context: Context2D, stride: number): void {
  for (const x of [-3.6, -1.2, 1.2, 3.6]) {
    const sway = stride * 1.3;
    strokePath(
      context,
      `M${x} 1.5q${sway} 2.2 ${-sway * 0.4 + x * 0.15} 4.2`,
      Math.abs(x) > 2 ? '#e356b0' : '#ff9ad6',
      1.4,
    );
  }
  solid(
    context,
    'M-5.6 1.4C-6.2-3.4-3.4-6 0-6s6.2 2.6 5.6 7.4q-1.4 1.6-2.8.6q-1.4 1.2-2.8.3q-1.4.9-2.8-.3q-1.4 1-2.8-.6z',
    PINK,
    7,
    -1,
  );
  eye(context, 0, -1.7, 2.6, stride);
}

/** Twenty points: horns and pincers. */
function pincher(context: Context2D, stride: number): void {
  mirrored(context, () => {
    strokePath(context, stride > 0 ? 'M2.2 3l1.8 2.6' : 'M2.2 3l-.4 2.7', '#2b9ad6', 1.4);
    solid(context, 'M1.6-3.6Q2.6-5.6 4.6-6.3Q4.8-4.4 4-2.6z', GOLD, 8, -2);
    const claw =
      stride > 0 ? 'M4 1.5Q7.8 1.2 7-3.4L6-1.6 5.1-3Q4.6-1 4-.5z' : 'M4-.5Q7.8-.2 7 4.4L6 2.6 5.1 4Q4.6 2 4 1.5z';
    solid(context, claw, BLUE, 12);
  });
  solid(context, 'M-5 0c0-3 2-4.4 5-4.4S5-3 5 0c0 2.4-2 3.9-5 3.9S-5 2.4-5 0z', BLUE, 6.5);
  eye(context, -2.1, -0.7, 1.55, stride);
  eye(context, 2.1, -0.7, 1.55, stride);
  mirrored(context, () => strokePath(context, 'M.7-1.7l2.8-1.1', '#0e2a5c', 0.8));
  strokePath(context, 'M-1.3 2.3q1.3-.8 2.6 0', '#0e2a5c', 0.6);
}

/** Ten points: mostly mouth. */
function chomper(context: Context2D, stride: number): void {
  const gape = stride > 0 ? 4.6 : 2.4;
  mirrored(context, () => solid(context, oval(stride > 0 ? 4.6 : 3.2, 4.7, 2, 1.1), GREEN, 9, 3));
  solid(context, 'M-6.7 1c0-3.4 2.7-4.6 6.7-4.6S6.7-2.4 6.7 1c0 2.6-2.7 3.8-6.7 3.8S-6.7 3.6-6.7 1z', GREEN, 7.5);
  for (const x of [-3.1, 3.1]) {
    solid(context, oval(x, -3.4, 2.3), GREEN, 9, -2);
    eye(context, x, -3.4, 1.55, stride);
  }
  fillPath(context, `M-4.4.4Q0 -.4 4.4.4Q4 ${gape} 0 ${gape * 0.85}Q-4 ${gape}-4.4.4z`, '#2a0d24');
  mirrored(context, () => fillPath(context, 'M.3 0l.9 1.5L2 .1zM2.3.1l.8 1.4.8-1.2z', '#fff'));
}

/** It sits above the eyes, so that its wearer is still known by its face and its outline. */
function helmet(context: Context2D, brim: number): void {
  context.translate(0, brim);
  solid(context, 'M-4.7 0C-4.7-5.4 4.7-5.4 4.7 0z', ARMOUR, 6, -1.5);
  strokePath(context, 'M-1-3.8V-1M1-3.8V-1', '#8790ab', 0.5);
  solid(context, 'M-6-.6H6a.7.7 0 010 1.4H-6a.7.7 0 010-1.4z', ARMOUR, 9, 1);
}

/** The sprites of one kind: bare in both poses, then armoured in both. */
function spritesOf(creature: Creature, brim: number): Sprite[] {
  return [false, true].flatMap((armoured) =>
    [-1, 1].map((stride) => ({
      width: 16,
      height: 22,
      paint(context: Context2D): void {
        creature(context, stride);
        if (armoured) helmet(context, brim);
      },
    })),
  );
}

export const PEEPERS = spritesOf(peeper, -4.9);
export const PINCHERS = spritesOf(pincher, -3.7);
export const CHOMPERS = spritesOf(chomper, -6.1);

export const INVADERS_BY_ROW = [PEEPERS, PINCHERS, PINCHERS, CHOMPERS, CHOMPERS];
export const COLOURS_BY_ROW = [PINK[1], BLUE[1], BLUE[1], GREEN[1], GREEN[1]];

/** Its ring of lights runs round in three frames. */
export const MOTHERSHIPS: Sprite[] = [0, 1, 2].map((frame) => ({
  width: 36,
  height: 26,
  paint(context): void {
    glow(context, 0, 2, 11, '255 110 80', 0.5);
    solid(context, 'M-5.5-1.5C-5.5-8 5.5-8 5.5-1.5z', BLUE, 7, -2);
    fillPath(context, oval(0, -2.8, 2.2, 2), '#1d3a2c');
    mirrored(context, () => fillPath(context, oval(0.9, -3.1, 0.5), '#d8ff7a'));
    solid(context, oval(0, 3.4, 6, 2.2), GOLD, 8, 4);
    solid(context, 'M-12.5 1.3Q-8-2.4 0-2.4T12.5 1.3Q8 4.2 0 4.2T-12.5 1.3z', RED, 14, 2);
    for (let light = 0; light < 7; light++) {
      const x = (light - 3) * 3;
      fillPath(context, oval(x, 1.9 - x ** 2 / 130, 0.8), light % 3 === frame ? '#fffbd0' : '#6a1226');
    }
  },
}));

export const BASE_SPRITE: Sprite = {
  width: 22,
  height: 18,
  paint(context): void {
    solid(context, 'M-1.3-1V-6h-.6v-1.6h3.8V-6h-.6v5z', STEEL, 6, -3);
    solid(context, 'M-4.8 1C-4.8-4.8 4.8-4.8 4.8 1z', GOLD, 6, -0.5);
    solid(context, 'M-8.6 3.2L-6.8 0H6.8l1.8 3.2z', STEEL, 12, 3);
    solid(context, 'M-7 2.8H7a1.6 1.6 0 010 3.2H-7a1.6 1.6 0 010-3.2z', ['#8d96b4', '#4a5270', '#242840'], 12, 5);
    for (const x of [-6.6, -3.3, 0, 3.3, 6.6]) fillPath(context, oval(x, 4.4, 0.95), '#dfe5f2');
    fillPath(context, oval(0, -1.3, 1.2, 0.9), '#1cc7e8');
  },
};

export const SHOT_SPRITE: Sprite = {
  width: 10,
  height: 30,
  paint(context): void {
    const trail = context.createLinearGradient(0, 0, 0, 15);
    trail.addColorStop(0, 'rgb(255 200 80 / 0.7)');
    trail.addColorStop(1, 'rgb(255 120 40 / 0)');
    fillPath(context, 'M-1.1 0L0 15 1.1 0z', trail);
    glow(context, 0, -1, 5, GLOWS.shot, 0.6);
    strokePath(context, 'M0-3v6', '#fffbe6', 1.7);
  },
};

function bombFrames(colour: string, paint: (context: Context2D, side: number) => void): Sprite[] {
  return [-1, 1].map((side) => ({
    width: 16,
    height: 16,
    paint(context: Context2D): void {
      glow(context, 0, 0, 8, colour, 0.45);
      paint(context, side);
    },
  }));
}

export const BOMB_SPRITES = {
  stray: bombFrames(GLOWS.stray, (context, side) => {
    const zigzag = `M0-3.6l${1.3 * side} 1.8l${-2.6 * side} 2l${2.6 * side} 2L0 3.8`;
    strokePath(context, zigzag, OUTLINE, 2.8);
    strokePath(context, zigzag, '#f6e6ff', 1.4);
  }),
  needle: bombFrames(GLOWS.aimed, (context) => solid(context, 'M0-7L1.7 2 0 7-1.7 2z', ['#fff', '#fff', '#ffb08c'])),
  aimed: bombFrames(GLOWS.aimed, (context, side) => {
    strokePath(context, `M${-1.4 * side}-4L0-2.2 ${1.4 * side}-3.4`, '#ffd9a0', 0.9);
    solid(context, 'M0-3C2.3-1 2.1 2 0 4.2-2.1 2-2.3-1 0-3z', ['#ffffff', '#ffb08c', '#ff4a3c'], 5, 1);
  }),
  smart: bombFrames(GLOWS.smart, (context, side) => {
    context.save();
    context.rotate((side * Math.PI) / 16);
    strokePath(context, 'M0-5V5M-5 0H5M-3.5-3.5l7 7M3.5-3.5l-7 7', '#ffd0c4', 0.9);
    context.restore();
    solid(context, oval(0, 0, 3.4), RED, 4.5);
    eye(context, 0, 0.3, 1.8, 0);
  }),
};
