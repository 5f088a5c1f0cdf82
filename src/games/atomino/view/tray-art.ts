import { circle, fill, graded, roundedSquare, stroke } from '../../../engine/painting.ts';
import type { Brush, Sprite } from '../../../engine/sprites.ts';
import { TURN } from '../../../lib/numbers.ts';
import { COLOURS } from './palette.ts';

const SIDE = 0.94;
const CORNER = 0.17;

function tile(paint: (brush: Brush) => void): Sprite {
  return { width: 1, height: 1, paint };
}

function downwards(brush: Brush, ...colours: string[]): CanvasGradient {
  return graded(brush.createLinearGradient(0, -0.5, 0, 0.5), ...colours);
}

function well(top: string, bottom: string): Sprite {
  return tile((brush) => {
    roundedSquare(brush, SIDE, CORNER);
    fill(brush, downwards(brush, top, bottom));
    stroke(brush, downwards(brush, '#00000060', '#ffffff06', '#ffffff24'), 0.02);
    circle(brush, 0.035);
    fill(brush, COLOURS.dimple);
  });
}

export const WELL = well(COLOURS.wellTop, COLOURS.wellBottom);
/** A pattern's shape must stand out from its bubbles at a glance. */
export const LIT_WELL = well('#2a3775', '#3b4c99');

export const BLOCK = tile((brush) => {
  roundedSquare(brush, SIDE, 0.1);
  fill(brush, graded(brush.createLinearGradient(-0.3, -0.5, 0.3, 0.5), '#b3bdd1', '#5b667f', '#272e42'));
  roundedSquare(brush, 0.74, 0.05);
  fill(brush, downwards(brush, '#748099', '#4b556d'));
  brush.clip();
  for (let offset = -0.6; offset <= 0.6; offset += 0.24) {
    brush.beginPath();
    brush.moveTo(offset - 0.4, 0.4);
    brush.lineTo(offset + 0.4, -0.4);
    stroke(brush, '#20263a50', 0.07);
  }
});

export const BUBBLE = tile((brush) => {
  const radius = 0.44;
  circle(brush, radius);
  fill(brush, graded(brush.createRadialGradient(0, 0, 0.2, 0, 0, radius), '#6ee0ff06', '#6ee0ff12', '#8fd8ff48'));
  stroke(brush, graded(brush.createLinearGradient(-0.4, -0.4, 0.4, 0.4), '#b8f3ff90', '#c79bff50', '#7dffc860'), 0.018);
  brush.beginPath();
  brush.arc(0, 0, 0.33, 0.55 * TURN, 0.68 * TURN);
  stroke(brush, '#ffffff90', 0.04);
});

/** The brass plate under a screwed atom, with a screw in each corner. */
export const PLATE = tile((brush) => {
  roundedSquare(brush, SIDE, CORNER);
  fill(brush, downwards(brush, '#6d5220', '#3d2c10'));
  stroke(brush, downwards(brush, '#ecce84', '#6d5220'), 0.025);
  for (let corner = 0; corner < 4; corner++) {
    const head = { x: 0.335, y: 0.335 };
    brush.rotate(TURN / 4);
    circle(brush, 0.085, head);
    fill(brush, graded(brush.createRadialGradient(head.x, head.y, 0, head.x, head.y, 0.1), '#d9b25c', '#a37c2e'));
    brush.beginPath();
    brush.moveTo(head.x - 0.06, head.y + 0.025);
    brush.lineTo(head.x + 0.06, head.y - 0.025);
    stroke(brush, '#2b1e08', 0.03);
  }
});

export const AIMED = tile((brush) => {
  roundedSquare(brush, SIDE, CORNER);
  fill(brush, COLOURS.aimed);
  stroke(brush, COLOURS.cursor, 0.05);
});

export const HALO = tile((brush) => {
  circle(brush, 0.39);
  stroke(brush, `${COLOURS.white}40`, 0.13);
  stroke(brush, COLOURS.white, 0.04);
});

/** Marks a bond that would break, or a square that takes no atom. */
export const CROSS: Sprite = {
  width: 0.36,
  height: 0.36,
  paint(brush): void {
    const cross = new Path2D('M-.1 -.1 L.1 .1 M-.1 .1 L.1 -.1');
    stroke(brush, COLOURS.tray, 0.14, cross);
    stroke(brush, COLOURS.danger, 0.07, cross);
  },
};
