// The office supplies that join the invaders in the working week.
import { fillPath, strokePath } from '../../../engine/painting.ts';
import type { Context2D, Sprite } from '../../../engine/sprites.ts';
import { range, TURN } from '../../../lib/numbers.ts';
import type { BreedName } from '../rules/names.ts';
import { CHOMPERS, PEEPERS, PINCHERS } from './creatures.ts';
import { box, eye, mirrored, oval, SOOT, solid, sprite, tube } from './paint.ts';
import { BLUE, GOLD, GREEN, ORANGE, PAPER, PINK, RED, STEEL, TEAL, VIOLET } from './tones.ts';

/** `stride` is -1 or 1, and `strength` the hits that it can still take. */
type Supply = (context: Context2D, stride: number, strength: number) => void;

function scowl(context: Context2D, apart: number, y: number, radius: number, stride: number): void {
  for (const x of [-apart, apart]) eye(context, x, y, radius, stride);
  mirrored(context, () => strokePath(context, `M${apart - radius} ${y - radius * 0.6}l${2 * radius}-1`, SOOT, 0.8));
}

function dart(context: Context2D, stride: number): void {
  solid(context, 'M0 8L-2.4-4 0-7.5 2.4-4z', ['#fff', '#b9b6d0', '#6d6a8c']);
  mirrored(context, () => {
    solid(context, `M0 8L${8 + stride * 0.6}-6 .7-3.6z`, PAPER, 11);
    strokePath(context, `M${6.2 + stride * 0.5}-4.9L4.4-1.8`, '#ff5240', 1);
  });
  scowl(context, 1.9, -0.4, 1.4, stride);
}

function blot(context: Context2D, stride: number): void {
  for (const arm of range(7)) {
    const angle = (arm * TURN) / 7 + stride * 0.1 - 1.57;
    const [x, y] = [7 * Math.cos(angle), 6.2 * Math.sin(angle)];
    strokePath(context, `M0 0L${x} ${y}`, VIOLET[1], 1.6);
    solid(context, oval(x, y, arm % 2 ? 1.2 : 1.7), VIOLET, 12);
  }
  solid(context, oval(0, 0, 5.2, 4.7), VIOLET, 7);
  eye(context, -2.2, -0.8, 1.9, -1);
  eye(context, 2.3, -0.5, 1.5, 1);
  strokePath(context, 'M-2 2.6q1-1 2 0t2 0', SOOT, 0.7);
}

function drip(context: Context2D, stride: number): void {
  solid(context, `M${stride}-6.5C2-3 4.6-1 4.6 1.4a4.6 4.2 0 01-9.2 0C-4.6-1-2-3 ${stride}-6.5z`, VIOLET, 7, 1);
  eye(context, 0, 1.2, 2.2, stride);
}

function brolly(context: Context2D, stride: number): void {
  solid(context, 'M-5 5a3.2 3.2 0 01-.6-6.3A4 4 0 011-4.8a3.4 3.4 0 014.6 3.5A3.2 3.2 0 015 5z', TEAL, 9);
  scowl(context, 2.3, 0.2, 1.6, stride);
  strokePath(context, 'M-1.3 3.5q1.3-1 2.6 0', SOOT, 0.6);
}

function tape(context: Context2D, stride: number, strength: number): void {
  tube(context, `M5.2 2L${5.4 + stride * 0.5}-4`, ORANGE[1], 1.1);
  solid(context, `M${-8.6 - stride * 0.4} 6.2Q-5 2.4 2 2.6 3-.8 6-.4 8.6.2 8.2 3.4 8 6.2 5 6.2z`, ORANGE, 11, 3);
  solid(context, oval(-2, -1, 5.4), strength > 1 ? RED : PAPER, 8, -1);
  solid(context, oval(-2, -1, 3), PAPER, 9);
  fillPath(context, oval(-2, -1, 1.9), SOOT);
  eye(context, 5.4 + stride * 0.5, -4.4, 2, stride);
  strokePath(context, 'M5 3q1.4 1 2.6-.3', SOOT, 0.6);
}

function pencil(context: Context2D, stride: number): void {
  mirrored(context, () => solid(context, `M3-3.4L7 ${-5.4 + stride}V${-1.6 + stride}L3 1z`, STEEL, 11));
  solid(context, box(-3.3, -8, 6.6, 4, 1.6), PINK, 7, -5);
  solid(context, 'M-3.3 2.4L0 8.4 3.3 2.4z', ['#fff', '#ffdcae', '#b98050'], 8, 4);
  solid(context, 'M-3.3-5h6.6v7.6l-1.6 1-1.7-1-1.7 1-1.6-1z', GOLD, 9);
  strokePath(context, 'M-3-5h6', STEEL[0], 1.1);
  fillPath(context, 'M-1.2 6.2L0 8.6 1.2 6.2z', SOOT);
  eye(context, 0, -1.1, 2.2, stride);
}

function alarm(context: Context2D, stride: number): void {
  context.rotate(stride * 0.1);
  mirrored(context, () => {
    tube(context, 'M3.4 4.5l2 2.3', STEEL[1], 1);
    solid(context, 'M2-6.2C4.6-9.4 9.4-5.6 7.2-2z', GOLD, 10, -4);
  });
  solid(context, oval(0, 0.4, 6), RED);
  solid(context, oval(0, 0.4, 4.4), PAPER, 12);
  strokePath(context, 'M-2.9-2.2L0-.2 2.9-2.2M-1.4 3.2h2.8', SOOT, 0.9);
  mirrored(context, () => fillPath(context, oval(1.9, 0.5, 0.95), SOOT));
}

function weight(context: Context2D, stride: number, strength: number): void {
  tube(context, oval(0, -5.6, 2.3), STEEL[1], 1.2);
  solid(context, 'M-4.6-4h9.2L8 6.6H-8z', STEEL, 9);
  scowl(context, 2.3, 0, 1.6, stride);
  fillPath(context, box(-3.4, 3, 6.8, 2.2), SOOT);
  strokePath(context, 'M-2.2 4.1h4.4', '#fff', 1);
  if (strength < 3) strokePath(context, 'M-6.2 1l2 1.5-1.3 1.7 1.2 2.2', SOOT, 0.8);
  if (strength < 2) strokePath(context, 'M1-4l-1 2M6.2 1L4.4 2.6l1.4 1.6-1 2.2', SOOT, 0.8);
}

/** Both poses at each strength, the weakest first: the same order as for the first three creatures. */
function spritesOf(supply: Supply, strongest = 1): Sprite[] {
  return range(strongest).flatMap((less) =>
    [-1, 1].map((stride) => sprite(20, 20, (context) => supply(context, stride, less + 1))),
  );
}

export const BREED_SPRITES: Record<BreedName, Sprite[]> = {
  peeper: PEEPERS,
  pincher: PINCHERS,
  chomper: CHOMPERS,
  dart: spritesOf(dart),
  blot: spritesOf(blot),
  drip: spritesOf(drip),
  brolly: spritesOf(brolly),
  tape: spritesOf(tape, 2),
  pencil: spritesOf(pencil),
  alarm: spritesOf(alarm),
  weight: spritesOf(weight, 3),
};

export const BREED_COLOURS: Record<BreedName, string> = {
  peeper: PINK[1],
  pincher: BLUE[1],
  chomper: GREEN[1],
  dart: PAPER[1],
  blot: VIOLET[1],
  drip: VIOLET[1],
  brolly: TEAL[1],
  tape: ORANGE[1],
  pencil: GOLD[1],
  alarm: RED[1],
  weight: STEEL[1],
};

/** Held upside down, as a shield. */
export const UMBRELLA = sprite(18, 14, (context) => {
  tube(context, 'M0 0v-4.6a1.2 1.2 0 012.4 0M0 3v1.6', STEEL[0], 0.7);
  solid(context, 'M-8-2.4q2.6 1.6 5.3 0q2.7 1.6 5.4 0q2.7 1.6 5.3 0C6 5-6 5-8-2.4z', GOLD, 11);
  fillPath(context, 'M-2.7-2.4q2.7 1.6 5.4 0Q2.4 2 0 3.1-2.4 2-2.7-2.4z', RED[1]);
});
