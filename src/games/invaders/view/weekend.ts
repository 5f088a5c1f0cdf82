// The ending: everyone has gone to the beach.
import { fillPath, strokePath } from '../../../engine/painting.ts';
import type { Context2D, Sprite, SpriteCache } from '../../../engine/sprites.ts';
import { between, seededChance } from '../../../lib/chance.ts';
import type { Box } from '../../../lib/geometry.ts';
import { at, range } from '../../../lib/numbers.ts';
import { wholeScreen } from './backdrop.ts';
import { BASE_SPRITE, CHOMPERS, MOTHERSHIPS, PEEPERS, PINCHERS } from './creatures.ts';
import { duck } from './desk.ts';
import { mug } from './gifts.ts';
import { bodySprite } from './machines.ts';
import { casing, downwards, glow, oval, placed, repeated, SOOT, solid, sprite, tube } from './paint.ts';
import type { Palette } from './palette.ts';
import { BREED_SPRITES, UMBRELLA } from './supplies.ts';
import { PAPER, RED, TEAL } from './tones.ts';

const HORIZON = 178;
const SHORE = 252;

function palm(context: Context2D): void {
  casing(context, 'M-6 0C-6-60 0-120 16-168l6 2C10-120 6-60 7 0z', ['#c98a58', '#8a5236', '#4a2a24'], -170, 0);
  strokePath(
    context,
    repeated(11, (ring) => `M${ring ** 2 * 0.135 - 5} ${-12 - 14 * ring}q5 3 ${10 - ring * 0.3} 0`),
    '#4a2a24',
    0.8,
  );
  for (const angle of [-2.9, -2.3, -1.6, -0.9, -0.25, 0.4]) {
    placed(context, 19, -168, angle, 1, () => {
      if (angle < -1.5) context.scale(1, -1);
      solid(
        context,
        'M0 0C14-17 42-13 56 10l-9-5-1 4-7-8-2 5-6-8-3 5-5-7-4 5-4-5-4 5z',
        ['#b8f08a', '#2f9e62', '#11483f'],
        50,
      );
    });
  }
  fillPath(context, 'M-18 5q10-11 19-10t19 10q-19 4-38 0z', '#e8b77f');
  for (const x of [15, 23]) solid(context, oval(x, -163, 4.5), ['#c98a58', '#6b3c24', SOOT], 200);
}

function paintBeach(context: Context2D, { x, y, width, height }: Box, palette: Palette): void {
  const chance = seededChance('beach');
  const from = (top: number): string => `M${x} ${top}h${width}V${y + height}H${x}z`;
  const isMono = palette === 'mono';
  fillPath(context, from(y), downwards(context, 0, HORIZON, ['#1d1650', '#4a2270', '#b8447e', '#ffab5e']));
  glow(context, 120, HORIZON - 8, 120, '255 200 110', isMono ? 0 : 0.6);
  fillPath(context, oval(120, HORIZON - 8, 38), downwards(context, HORIZON - 46, HORIZON, ['#fffbe0', '#ffd270']));
  strokePath(context, 'M22 128h52M44 136h56M156 146h58M178 138h50', 'rgb(255 205 190 / 0.4)', 4);
  fillPath(context, from(HORIZON), downwards(context, HORIZON, SHORE + 10, ['#4a3690', '#1f62a0', '#22a0b0']));
  for (const row of range(13)) {
    const half = between(chance, 0.5, 1) * (40 - 2 * row);
    strokePath(
      context,
      `M${between(chance, 114, 126) - half} ${HORIZON + 2 + 4.6 * row}h${2 * half}`,
      `rgb(255 224 150 / ${0.9 - row / 17})`,
      1.6,
    );
    strokePath(
      context,
      repeated(3, () => `M${between(chance, x, x + width)} ${HORIZON + 5 + 5 * row}q3 2 6 0q3 2 6 0`),
      'rgb(200 240 255 / 0.3)',
      0.7,
    );
  }
  const shore = `M${x - 10} ${SHORE}${'q20 9 44 2t40-2'.repeat(Math.ceil(width / 84) + 1)}`;
  strokePath(context, shore, '#e8fbff', 7);
  fillPath(
    context,
    `${shore}V${y + height}H${x - 10}z`,
    downwards(context, SHORE, 420, ['#f6cf94', '#d99a68', '#8a5650']),
  );
  fillPath(
    context,
    repeated(160, () => oval(between(chance, x, x + width), between(chance, SHORE + 12, y + height), 0.6)),
    'rgb(110 60 40 / 0.35)',
  );
  // The printer, up to its eyes in sand.
  placed(context, 182, 264, 0.2, 0.36, () => bodySprite('printer', 0, -1).paint(context));
  fillPath(context, 'M146 276q14-16 32-9t42 12z', '#efc48c');
  fillPath(context, oval(120, 322, 52, 5), 'rgb(70 30 40 / 0.25)');
  placed(context, 14, 330, 0, 1, () => palm(context));
  context.scale(-1, 1);
  placed(context, -228, 334, 0, 1.08, () => palm(context));
}

export function beachFor(screen: Box, palette: Palette): Sprite {
  return wholeScreen(screen, (context) => paintBeach(context, screen, palette));
}

const HAMMOCK = sprite(216, 120, (context) => {
  tube(context, 'M-101-26L-58-2M101-26L58-2', PAPER[1], 1);
  casing(context, 'M-60-3Q0 12 60-3Q0 44-60-3z', RED, -40, 10);
  placed(context, -8, -2, -0.3, 3, () => {
    BASE_SPRITE.paint(context);
    fillPath(context, 'M-4.4-2.5h8.8l-.5 2q-1.7 1.2-3-.2l-.9-.9-.9.9q-1.3 1.4-3 .2z', SOOT);
    strokePath(context, 'M-3.2-1.7l.9-.2M1.6-1.7l.9-.2', '#fff', 0.35);
  });
  casing(context, 'M-60-3Q0 28 60-3Q0 56-60-3z', PAPER, -3, 34);
  strokePath(context, 'M-55 1Q0 34 55 1M-44 9Q0 38 44 9', RED[1], 2);
  placed(context, 32, -1, -0.15, 1.7, () => {
    tube(context, 'M1-3l1.5-6 3-1', TEAL[1], 0.6);
    mug(context);
  });
  placed(context, 27, -13, Math.PI - 0.4, 0.9, () => UMBRELLA.paint(context));
});

function enlarged(picture: Sprite, size: number, more?: Sprite['paint']): Sprite {
  return sprite(picture.width * size * 1.4, picture.height * size, (context) => {
    context.scale(size, size);
    picture.paint(context);
    more?.(context);
  });
}

function swimRing(context: Context2D): void {
  tube(context, 'M-7 3q7 4 14 0', RED[1], 3.4);
  strokePath(context, 'M-4 4.3l1 .3M3 4.6l1-.3', '#fff', 3);
}

const BATHERS = [
  { picture: enlarged(at(CHOMPERS, 1), 1.6, swimRing), x: 62, y: 222 },
  { picture: enlarged(at(PEEPERS, 0), 1.4, swimRing), x: 172, y: 206 },
  { picture: sprite(36, 52, (context) => duck(context)), x: 128, y: 232 },
];
const PLAYERS = [
  { picture: enlarged(at(PINCHERS, 1), 1.9), x: 50, y: 326 },
  { picture: enlarged(at(BREED_SPRITES.blot, 0), 1.8), x: 190, y: 328 },
];
const BALL = sprite(16, 16, (context) => {
  solid(context, oval(0, 0, 6.5), PAPER, 10);
  fillPath(context, 'M0-6.5a6.5 6.5 0 010 13q5-6.5 0-13zM0-6.5q-6 6.5 0 13q-1-6.5 0-13z', RED[1]);
});

export function drawHolidaymakers(context: Context2D, sprites: SpriteCache, seconds: number): void {
  const swell = (offset: number): number => Math.sin(seconds * 1.3 + offset);
  sprites.draw(context, at(MOTHERSHIPS, 0), 120 + 30 * Math.sin(seconds / 3 + 0.4), 104 + 3 * swell(1));
  for (const [index, { picture, x, y }] of BATHERS.entries())
    sprites.draw(context, picture, x, y + 1.6 * swell(2 * index));
  sprites.draw(context, HAMMOCK, 121, 282 + swell(0));
  const volley = Math.sin(seconds * 1.1 + 1);
  for (const { picture, x, y } of PLAYERS)
    sprites.draw(context, picture, x, y - 5 * Math.max(0, (volley * (x - 120)) / 62) ** 8);
  sprites.draw(context, BALL, 120 + 66 * volley, 306 - 70 * (1 - volley ** 2));
}
