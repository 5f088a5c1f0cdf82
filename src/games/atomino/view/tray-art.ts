import { circle, fill, roundedSquare, stroke, withStops } from '../../../engine/painting.ts';
import type { Context2D, Sprite } from '../../../engine/sprites.ts';
import { TURN } from '../../../lib/numbers.ts';
import { COLOURS } from './palette.ts';

const SIDE = 0.94;
const CORNER = 0.17;

function tile(paint: (context: Context2D) => void): Sprite {
  return { width: 1, height: 1, paint };
}

function downwards(context: Context2D, ...colours: string[]): CanvasGradient {
  return withStops(context.createLinearGradient(0, -0.5, 0, 0.5), ...colours);
}

function well(top: string, bottom: string): Sprite {
  return tile((context) => {
    roundedSquare(context, SIDE, CORNER);
    fill(context, downwards(context, top, bottom));
    stroke(context, downwards(context, '#00000060', '#ffffff06', '#ffffff24'), 0.02);
    circle(context, 0.035);
    fill(context, COLOURS.dimple);
  });
}

export const WELL = well(COLOURS.wellTop, COLOURS.wellBottom);
/** A pattern's shape must stand out from its bubbles at a glance. */
export const LIT_WELL = well('#2a3775', '#3b4c99');

export const BLOCK = tile((context) => {
  roundedSquare(context, SIDE, 0.1);
  fill(context, withStops(context.createLinearGradient(-0.3, -0.5, 0.3, 0.5), '#b3bdd1', '#5b667f', '#272e42'));
  roundedSquare(context, 0.74, 0.05);
  fill(context, downwards(context, '#748099', '#4b556d'));
  context.clip();
  for (let offset = -0.6; offset <= 0.6; offset += 0.24) {
    context.beginPath();
    context.moveTo(offset - 0.4, 0.4);
    context.lineTo(offset + 0.4, -0.4);
    stroke(context, '#20263a50', 0.07);
  }
});

export const BUBBLE = tile((context) => {
  const radius = 0.44;
  circle(context, radius);
  fill(
    context,
    withStops(context.createRadialGradient(0, 0, 0.2, 0, 0, radius), '#6ee0ff06', '#6ee0ff12', '#8fd8ff48'),
  );
  stroke(
    context,
    withStops(context.createLinearGradient(-0.4, -0.4, 0.4, 0.4), '#b8f3ff90', '#c79bff50', '#7dffc860'),
    0.018,
  );
  context.beginPath();
  context.arc(0, 0, 0.33, 0.55 * TURN, 0.68 * TURN);
  stroke(context, '#ffffff90', 0.04);
});

/** The brass plate under a screwed atom, with a screw in each corner. */
export const PLATE = tile((context) => {
  roundedSquare(context, SIDE, CORNER);
  fill(context, downwards(context, '#6d5220', '#3d2c10'));
  stroke(context, downwards(context, '#ecce84', '#6d5220'), 0.025);
  for (let corner = 0; corner < 4; corner++) {
    const head = { x: 0.335, y: 0.335 };
    context.rotate(TURN / 4);
    circle(context, 0.085, head);
    fill(
      context,
      withStops(context.createRadialGradient(head.x, head.y, 0, head.x, head.y, 0.1), '#d9b25c', '#a37c2e'),
    );
    context.beginPath();
    context.moveTo(head.x - 0.06, head.y + 0.025);
    context.lineTo(head.x + 0.06, head.y - 0.025);
    stroke(context, '#2b1e08', 0.03);
  }
});

export const AIMED = tile((context) => {
  roundedSquare(context, SIDE, CORNER);
  fill(context, COLOURS.aimed);
  stroke(context, COLOURS.cursor, 0.05);
});

export const HALO = tile((context) => {
  circle(context, 0.39);
  stroke(context, `${COLOURS.white}40`, 0.13);
  stroke(context, COLOURS.white, 0.04);
});

/** Marks a bond that would break, or a square that takes no atom. */
export const CROSS: Sprite = {
  width: 0.36,
  height: 0.36,
  paint(context): void {
    const cross = new Path2D('M-.1 -.1 L.1 .1 M-.1 .1 L.1 -.1');
    stroke(context, COLOURS.tray, 0.14, cross);
    stroke(context, COLOURS.danger, 0.07, cross);
  },
};
