// The five bosses: a body for each, and the parts that are shot off it.
import { fillPath, strokePath } from '../../../engine/painting.ts';
import type { Context2D, Sprite } from '../../../engine/sprites.ts';
import { range, TURN } from '../../../lib/numbers.ts';
import type { BossName, Part, PartName } from '../rules/bosses.ts';
import { mug } from './gifts.ts';
import {
  block,
  box,
  casing,
  eye,
  glow,
  mirrored,
  OUTLINE,
  oval,
  placed,
  repeated,
  SHEEN,
  SOOT,
  solid,
  sprite,
  tube,
} from './paint.ts';
import { BEIGE, BLUE, GOLD, ORANGE, PAPER, PINK, RED, SLATE, STEEL, TEAL } from './tones.ts';

/** `rage` is the phase of the fight, and `glance` is -1, 0 or 1: where the base is. */
type Body = (context: Context2D, rage: number, glance: number) => void;

function glare(context: Context2D, apart: number, y: number, radius: number, rage: number, glance: number): void {
  for (const x of [-apart, apart]) {
    if (rage > 0) glow(context, x, y, radius * 2.2, '255 70 40', 0.9);
    eye(context, x, y, radius, glance * 1.3);
  }
  const slant = radius * (0.7 + 0.25 * rage);
  const brow = `M${apart - radius * 1.15} ${y - radius * 1.1 + slant}l${radius * 2.3} ${-slant}`;
  mirrored(context, () => strokePath(context, brow, SOOT, radius * 0.55));
}

/** A row that points down from `y`, or up if its length is negative. */
function teeth(context: Context2D, count: number, each: number, y: number, length: number): void {
  const row = repeated(
    count,
    (tooth) => `M${(tooth - count / 2) * each} ${y}l${each / 2} ${length}l${each / 2} ${-length}z`,
  );
  strokePath(context, row, OUTLINE, 0.8);
  fillPath(context, row, '#fff');
}

function sheet(context: Context2D, x: number, y: number, angle: number, size = 1): void {
  placed(context, x, y, angle, size, () => {
    casing(context, 'M-17 14v-32h27l7 7v25z', PAPER, -18, 30);
    strokePath(context, 'M10-18v7h7', PAPER[2], 0.8);
    strokePath(context, 'M-12-12h14M-12-6h24M-12-2h24M-12 2h17M-12 6h22', '#8f9ac4', 1);
  });
}

function printer(context: Context2D, rage: number, glance: number): void {
  block(context, SLATE, -29, -40, 58, 20, 3);
  sheet(context, -11, -35, -0.16 - 0.15 * rage);
  sheet(context, 10, -37, 0.12 + 0.2 * rage);
  tube(context, 'M-68-2H68', STEEL[1], 3);
  mirrored(context, () => block(context, SLATE, 66, -6, 5, 8, 1.5));
  block(context, BEIGE, -44, -26, 88, 52, 9);
  casing(context, 'M-44-16v-1a9 9 0 019-9h70a9 9 0 019 9v1z', SLATE, -28, -14);
  for (const [light, tones] of [TEAL, GOLD, RED].entries()) solid(context, oval(22 + 6 * light, -21, 1.9), tones, 60);
  strokePath(context, 'M-35-21h16', STEEL[1], 1.6);
  glare(context, 17, -3, 8, rage, glance);
  mirrored(context, () => strokePath(context, 'M34 3h6M34 7h6M34 11h6', BEIGE[2], 1.3));
  fillPath(context, box(-29, 9, 58, 14, 5), SOOT);
  teeth(context, 8, 6.4, 9.4, 6);
}

function phone(context: Context2D, rage: number, glance: number): void {
  tube(context, `M-34 16${'c-9 9-13-3-6-4s2 9-1 6'.repeat(4)}`, RED[1], 1.3);
  mirrored(context, () => block(context, STEEL, 13, -37, 7, 14, 2));
  casing(
    context,
    'M-21-28h42q7 0 9 8c2 12 9 18 9 32v10q0 6-6 6h-66q-6 0-6-6v-10c0-14 7-20 9-32q2-8 9-8z',
    RED,
    -34,
    28,
  );
  block(context, SLATE, -41, 22, 82, 7, 3);
  strokePath(context, 'M-29-7q-2 7-5 14', SHEEN, 1.8);
  placed(context, 0, -3 * rage, 0, 1, () => {
    casing(context, 'M-62-24c0-28 124-28 124 0h-17c-2-14-88-14-90 0z', RED, -48, -22);
    strokePath(context, 'M-48-36q16-7 40-6.5', SHEEN, 1.6);
  });
  glare(context, 13, -15, 7, rage, glance);
}

function coffee(context: Context2D, rage: number, glance: number): void {
  for (const x of [-22, -2]) placed(context, x, -41, x * 0.012 * rage, 1.5, () => mug(context));
  casing(context, 'M14-34l-3-16h22l-3 16z', ORANGE, -54, -30);
  block(context, SLATE, 9, -53, 26, 4, 2);
  mirrored(context, () => tube(context, 'M34-18h9q7 0 7 8v8', ORANGE[1], 3.4));
  block(context, TEAL, -37, -34, 74, 68, 10);
  block(context, STEEL, -39, -35, 78, 8, 4);
  fillPath(context, box(-25, 3, 50, 31, 7), SOOT);
  teeth(context, 7, 6, 3.4, 6);
  // Its eyes are pressure gauges.
  mirrored(context, () => {
    solid(context, oval(16, -13, 11), GOLD, 34, -10);
    for (const y of [9, 17, 25]) solid(context, oval(31, y, 2.2), y === 9 ? RED : STEEL, 60, y);
  });
  glare(context, 16, -13, 8.4, rage, glance);
}

function shredder(context: Context2D, rage: number, glance: number): void {
  sheet(context, -22, -32, -0.25, 0.9);
  sheet(context, 20, -34, 0.2, 0.9);
  sheet(context, 0, -36 + 7 * rage, 0.03);
  tube(context, 'M-63 2H63', STEEL[1], 5);
  block(context, ['#d5dcf2', '#7f8bb3', '#2f3556'], -50, -24, 100, 48, 7);
  block(context, GOLD, -52, -26, 104, 9, 3);
  fillPath(
    context,
    repeated(9, (stripe) => `M${11 * stripe - 49} -17l5-9h5l-5 9z`),
    SOOT,
  );
  glare(context, 22, -5, 7, rage + 1, glance);
  mirrored(context, () => {
    for (const y of [-11, 0]) solid(context, oval(44, y, 1.5), STEEL, 90);
  });
  fillPath(context, 'M-46 3Q0 11 46 3v15q0 4-4 4h-84q-4 0-4-4z', SOOT);
  glow(context, 0, 18, 26, '255 80 40', 0.7);
  teeth(context, 11, 8, 6.4, 9);
}

/** The computer's screen in each phase: its ground, and the pixels of the left half of its face. */
const SCREENS = [
  ['#0d3b34', '#8dffb8', '....... .##.... ..###.. ..###.. ....... .#..... ..##... ....###'],
  ['#16309c', '#ffffff', '##..... .###... ..####. ..##... ....... ...#### ..#.... .#.....'],
  ['#7a0c1e', '#ffe27a', '#...... .###... .#####. ..###.. ....... .###### .#.#.#. ..#####'],
] as const;

function computer(context: Context2D, rage: number, glance: number): void {
  const [ground, ink, face] = SCREENS[rage] ?? SCREENS[0];
  mirrored(context, () => tube(context, 'M36-14c22-16 30 6 22 22M22 38v8', STEEL[1], 1.8));
  block(context, BEIGE, -38, -39, 76, 78, 7);
  block(context, ['#6f6458', '#a99a82', '#fffaea'], -33, -33, 66, 49, 6);
  fillPath(context, box(-30, -30, 60, 43, 5), ground);
  glow(context, 0, -9, 29, '255 255 255', 0.2);
  const pixels = face
    .split(' ')
    .map((row, y) => repeated(7, (x) => (row[x] === '#' ? box(3.6 * x - 25, 4 * y - 25, 3.5, 3.7, 0.4) : '')));
  placed(context, glance * 2.5, 0, 0, 1, () => mirrored(context, () => fillPath(context, pixels.join(''), ink)));
  strokePath(context, 'M-27-18q0-9 9-9', SHEEN, 1.2);
  mirrored(context, () => strokePath(context, 'M25 23v11M28.5 23v11M32 23v11', BEIGE[2], 1.3));
  // The note with its password.
  placed(context, 32, -33, 0.25, 1, () => {
    block(context, GOLD, -6, -6, 12, 12, 0.5);
    strokePath(context, 'M-3.5-2h7M-3.5 2h4', GOLD[2], 1);
  });
}

const BODIES: Record<BossName, Body> = { printer, phone, coffee, shredder, computer };

export function bodySprite(boss: BossName, rage: number, glance: number): Sprite {
  return sprite(150, 124, (context) => {
    BODIES[boss](context, rage, glance);
    if (rage > 0) strokePath(context, 'M-35-8l5 4-3 4 4 5M35 12l-4 3 2 4', SOOT, 0.9);
  });
}

/** `side` is -1 for a part on the left. */
const PARTS: Record<PartName, (context: Context2D, side: number) => void> = {
  cartridge(context, side): void {
    block(context, GOLD, -4, 10, 8, 6, 1.5);
    block(context, SLATE, -10, -15, 20, 27, 3);
    block(context, side < 0 ? BLUE : PINK, -7.5, -8, 15, 16, 2);
    fillPath(context, 'M0-6c2 4 4 5 4 8a4 4 0 01-8 0c0-3 2-4 4-8z', '#fff');
  },
  tray(context): void {
    block(context, SLATE, -22, -8, 44, 9, 3);
    casing(context, 'M-15-7h30l3 16-6-2-6 2.5-6-2.5-6 2.5-6-2.5-6 2z', PAPER, -12, 16);
    strokePath(context, 'M-10-2.5h20M-11 1h14M-11 4.2h21', RED[1], 1.1);
  },
  earpiece(context): void {
    casing(context, 'M-8-11h16q6 6 6 15h-28q0-9 6-15z', RED, -16, 8);
    casing(context, oval(0, 5, 14, 6), BEIGE, 0, 12);
    fillPath(
      context,
      repeated(7, (hole) => oval(3 * hole - 9, 4 + 2.4 * (hole % 2), 0.9)),
      SOOT,
    );
  },
  bell(context): void {
    solid(context, oval(0, 6, 2.8), STEEL, 5, 6);
    solid(context, 'M-10 5c3-3 1-13 10-13s7 10 10 13z', GOLD, 13);
  },
  dial(context): void {
    solid(context, oval(0, 0, 18), PAPER, 26);
    const holes = repeated(10, (hole) =>
      oval(13.2 * Math.cos(hole * 0.55 + 1.7), 13.2 * Math.sin(hole * 0.55 + 1.7), 2.7),
    );
    fillPath(context, holes, SLATE[2]);
    solid(context, oval(0, 0, 8.6), ['#ff5240', '#7d1030', SOOT], 9, 9);
    teeth(context, 3, 4, -6, 5);
    teeth(context, 2, 4, 7, -4);
    tube(context, 'M7 10l5 6', STEEL[1], 1.6);
  },
  wand(context): void {
    casing(context, 'M-2.5 4h5v6l4 8h-13l4-8z', STEEL, 2, 20);
    block(context, ORANGE, -10, -18, 20, 24, 8);
    strokePath(context, 'M-9.5-10h19M-9.5-1h19', ORANGE[2], 1.2);
    strokePath(context, 'M-6-14v15', SHEEN, 1.6);
  },
  pot(context): void {
    tube(context, 'M13-10c13-2 12 16 4 17', RED[1], 3);
    casing(
      context,
      'M-11-13h22c2 7 7 10 7 19q0 10-9 10h-18q-9 0-9-10c0-9 5-12 7-19z',
      ['#fff', '#cfeaf2', '#7fa6c0'],
      -13,
      16,
    );
    fillPath(context, 'M-15-1q7-4 15 0t15-1q6 16-6 16h-18q-11 0-6-15z', '#6b3414');
    fillPath(context, oval(4, 6, 2) + oval(-4, 9, 1.3) + oval(9, 3, 1), '#e0a468');
    block(context, RED, -13, -16, 26, 6, 2);
    strokePath(context, 'M-11-4q-4 7-2 13', SHEEN, 1.6);
  },
  cog(context): void {
    for (const tooth of range(9))
      placed(context, 0, 0, (tooth * TURN) / 9, 1, () => solid(context, 'M-3.5-9l1.5-6h4l1.5 6z', GOLD, 26));
    solid(context, oval(0, 0, 11), GOLD, 15);
    fillPath(
      context,
      repeated(3, (hole) => oval(6.6 * Math.cos(hole * 2.1), 6.6 * Math.sin(hole * 2.1), 2.2)),
      SOOT,
    );
    solid(context, oval(0, 0, 3), STEEL, 4);
  },
  blades(context): void {
    for (const x of [-9, -3, 3, 9]) tube(context, `M${x} 0q3 5 0 8t${x / 5} 6`, PAPER[1], 1.8);
    block(context, RED, -12, -9, 24, 10, 3);
    for (const x of [-8, 0, 8]) solid(context, `M${x} -10l3.5 8-3.5 9-3.5-9z`, STEEL, 20);
  },
  floppy(context): void {
    casing(context, 'M-12-12h21l3 3v21h-24z', BLUE, -20, 12);
    block(context, STEEL, -6, -12, 13, 8, 0.6);
    block(context, PAPER, -9, -1, 18, 13, 1);
    strokePath(context, 'M4-10v4M-6 2l4 2M6 2l-4 2M-4 9q4-3 8 0', SOOT, 1.4);
  },
  mouse(context): void {
    mirrored(context, () => solid(context, oval(8, -8, 5), PINK, 18, -8));
    casing(context, 'M0-14c12 0 12 18 0 28c-12-10-12-28 0-28z', BEIGE, -14, 14);
    strokePath(context, 'M0-14v10M-8.5-4h17M-3 10l-7-1M3 10l7-1', BEIGE[2], 0.8);
    glare(context, 3.4, 2.5, 2.4, 0, 0);
    fillPath(context, oval(0, 12.5, 2), PINK[1]);
  },
  keys(context): void {
    block(context, ['#e2d5b8', '#a99a82', '#6f6458'], -21, -8, 42, 16, 3);
    for (const key of range(12))
      block(context, key === 4 ? RED : PAPER, 6.4 * (key % 6) - 18.4, key < 6 ? -6 : 0.6, 4.8, 4.8, 1);
  },
  drive(context): void {
    block(context, SLATE, -20, -9, 40, 18, 4);
    fillPath(context, box(-17, -5.5, 34, 11, 3), '#ff7a3c');
    glow(context, 0, 0, 15, '255 250 200', 1);
    teeth(context, 6, 5.2, -5.5, 4.5);
    teeth(context, 5, 5.2, 5.5, -4.5);
  },
};

/** A part whose phase has not come lies behind bars. */
export function partSprite({ name, x, width, height }: Part, isOpen: boolean): Sprite {
  return sprite(width + 16, height + 16, (context) => {
    PARTS[name](context, Math.sign(x));
    if (isOpen) return;
    const frame = box(-width / 2, -height / 2, width, height, name === 'dial' ? width / 2 : 5);
    context.save();
    context.clip(new Path2D(frame));
    fillPath(context, frame, 'rgb(20 16 44 / 0.35)');
    tube(
      context,
      repeated(7, (bar) => `M${7 * bar - 21}-20v40`),
      STEEL[1],
      1.1,
    );
    context.restore();
    tube(context, frame, STEEL[1], 1.4);
  });
}

/** What is left where a part has been. */
export const TORN_WIRES = sprite(20, 20, (context) => {
  tube(context, 'M0-8q-6 3-5 10', RED[1], 1);
  tube(context, 'M0-8q1 7-1 14', GOLD[1], 1);
  tube(context, 'M0-8q6 2 5 8', BLUE[1], 1);
});
