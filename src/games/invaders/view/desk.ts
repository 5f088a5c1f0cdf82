// The things on the desk. They hop when something lands near them.
import { fillPath, strokePath } from '../../../engine/painting.ts';
import type { Context2D, Sprite, SpriteCache } from '../../../engine/sprites.ts';
import type { Box } from '../../../lib/geometry.ts';
import { range, TURN } from '../../../lib/numbers.ts';
import { DAYS, type WorkTime } from '../rules/calendar.ts';
import type { Cue } from '../rules/cues.ts';
import { FIELD } from '../rules/field.ts';
import { SHELF } from './backdrop.ts';
import { mug } from './gifts.ts';
import { block, box, casing, eye, glow, mirrored, oval, placed, repeated, SOOT, solid, sprite, tube } from './paint.ts';
import { BEIGE, BLUE, GOLD, GREEN, ORANGE, PAPER, PINK, RED, SLATE, TEAL } from './tones.ts';

const HOP = { seconds: 0.55, units: 6, tilt: 0.16, bounces: 2 };
/** How hard a cue knocks on the desk, and how far along it that is felt. */
const KNOCKS: Partial<Record<Cue['kind'], [force: number, reach: number]>> = {
  splash: [0.45, 42],
  thud: [0.9, 90],
  popped: [0.7, 120],
  'bunker-wiped': [0.9, 160],
  'part-lost': [0.6, 600],
  'base-hit': [1.3, 600],
  'boss-down': [1.5, 600],
};

/** It paints upwards from where it stands. `day` counts from 0, and `isStartled` holds during a hop. */
type Paint = (context: Context2D, day: number, isStartled: boolean) => void;

/** A ring round today, and a cross through each day that is over. */
function calendar(context: Context2D, day: number): void {
  casing(context, 'M15-26l7 24-8 2z', SLATE, -26, 0);
  casing(context, 'M-16-27h32l2 27h-36z', PAPER, -27, 8);
  fillPath(context, 'M-16-27h32l.6 8h-33.2z', RED[1]);
  tube(
    context,
    repeated(5, (loop) => `M${6 * loop - 12}-25v-4`),
    PAPER[1],
    0.8,
  );
  for (const each of range(DAYS)) {
    const x = 6.4 * each - 12.8;
    fillPath(context, box(x - 2.3, -14, 4.6, 5.4, 0.6), each === day ? GOLD[1] : '#c9c6d8');
    if (each < day) strokePath(context, `M${x - 2}-14l4 5.4m0-5.4l-4 5.4`, SOOT, 1);
    if (each === day) strokePath(context, oval(x, -11.3, 4, 4.8), RED[2], 1);
  }
  strokePath(context, 'M-14-4h19', '#8f9ac4', 0.8);
}

/** It comes into flower as the week goes on. */
function cactus(context: Context2D, day: number): void {
  tube(context, 'M0-17h-5q-3 0-3-3v-4M0-20h5q3 0 3-3v-3', GREEN[2], 3.6);
  block(context, ['#c9f08a', '#62ad3c', '#2b641f'], -4, -31, 8, 22, 4);
  strokePath(context, 'M-1.3-27v14M1.5-27v14', '#2b641f', 0.5);
  casing(context, 'M-7.5-10h15l-2 10h-11z', ORANGE, -16, 0);
  block(context, ORANGE, -8.6, -13, 17.2, 4, 1);
  for (const petal of range(day + 1))
    placed(context, 0, -31, (petal - day / 2) * 0.7, 1, () => solid(context, oval(0, -2, 1.2, 2.2), PINK, 6));
}

export function duck(context: Context2D, _day = 0, isStartled = false): void {
  solid(context, 'M-8-10q8 1 15-1l5-4c2 10-2 15-11 15-11 0-13-7-9-10z', GOLD, 15, -5);
  solid(context, isStartled ? 'M-9-17l-6-3 3 5-3 4 6-2z' : 'M-9-17q-7-1-6 2t6 1z', ORANGE, 20, -14);
  solid(context, oval(-4.5, -16, 6), GOLD, 12, -14);
  eye(context, -6, -17.5, isStartled ? 2.8 : 1.7, -1);
  strokePath(context, isStartled ? 'M-1-7l7-8-1 9' : 'M-2-7q3 5 8-1', GOLD[2], 1);
}

function coffee(context: Context2D, _day: number, isStartled: boolean): void {
  placed(context, 0, -11, 0, 2.3, () => mug(context));
  if (isStartled)
    solid(context, 'M-6-20q-6-9-2-9t5 6q1-10 4-8t1 8q6-7 7-4t-4 7z', ['#e0a468', '#a8642c', '#5a2f18'], 12, -22);
  else strokePath(context, 'M-3-24q-3-3 0-5t0-5M3-24q-3-3 0-5t0-4', 'rgb(255 255 255 / 0.3)', 1.3);
}

/** The work piles up. */
function inTray(context: Context2D, day: number): void {
  for (const page of range(3 + 2 * day)) {
    const lean = 2 * Math.sin(page * 2.4);
    casing(context, `M${lean - 15} ${-12 - 2 * page}h30l3 8h-36z`, page % 4 === 2 ? BLUE : PAPER, -40, 20);
  }
  casing(context, 'M-21-8h12l2 3h14l2-3h12l-1 8h-40z', TEAL, -12, 0);
}

function keyboard(context: Context2D): void {
  casing(context, 'M-49-25h98l6 23q0 2-2 2h-106q-2 0-2-2z', BEIGE, -30, 0);
  for (const row of range(3)) {
    const pitch = 7.2 + 0.25 * row;
    for (const key of range(13)) {
      const isSpace = row === 2 && key > 3 && key < 9;
      if (!isSpace)
        block(context, key + row === 0 ? ORANGE : PAPER, (key - 6.4) * pitch, 6.6 * row - 22.5, pitch - 1.8, 4.6, 1);
    }
  }
  block(context, PAPER, -18.5, -9.3, 36.7, 4.6, 1);
}

function note(context: Context2D): void {
  casing(context, 'M-12-19l22-2 4 18-25 3z', GOLD, -12, 26);
  // Somebody's doodle of an invader.
  strokePath(context, 'M-5-7c-2-10 11-11 10-1zM-4-7l-1 3M0-7v3M4-8l2 3M-2-11v.1M2-11.4v.1', SOOT, 0.9);
  tube(context, 'M17-1l7-19', RED[1], 2);
}

function lamp(context: Context2D): void {
  tube(context, 'M-8-4l-12-32 22-24', SLATE[0], 2.4);
  solid(context, oval(-20, -36, 3), GOLD, 50);
  casing(context, 'M-23 0c0-9 30-9 30 0z', TEAL, -9, 0);
  placed(context, 6, -58, -0.5, 1, () => {
    glow(context, 0, 12, 22, '255 225 150', 0.7);
    solid(context, oval(0, 10, 5), ['#fff', '#fff6c4', '#ffc23c'], 20);
    casing(context, 'M-4-8h8v4q10 4 10 14h-28q0-10 10-14z', TEAL, -8, 12);
  });
}

function books(context: Context2D): void {
  for (const [index, tones] of [RED, BLUE, GOLD, SLATE].entries()) {
    const height = 44 - 5 * ((index * 3) % 4);
    block(context, tones, 11 * index - 22, -height, 10, height, 1.5);
    block(context, PAPER, 11 * index - 19.5, 6 - height, 5, 11, 0.5);
  }
}

function fern(context: Context2D): void {
  mirrored(context, () => {
    for (const leaf of range(3))
      placed(context, 0, -16, 0.15 + 0.42 * leaf, 1 - 0.13 * leaf, () =>
        solid(context, 'M0 0C-9-20-5-38 3-48 9-32 8-16 0 0z', TEAL, 34, -20),
      );
  });
  casing(context, 'M-13-20h26l-3 20h-20z', ORANGE, -28, 0);
}

/** Those outside the field stand on the cupboards, where a wide screen shows them. */
const PLACES: readonly [paint: Paint, x: number, y: number, width: number, height: number][] = [
  [calendar, 26, 393, 46, 32],
  [cactus, 68, 397, 24, 37],
  [inTray, 120, 394, 46, 36],
  [duck, 170, 391, 34, 25],
  [coffee, 208, 397, 36, 36],
  [note, 28, 427, 52, 24],
  [keyboard, 124, 429, 114, 28],
  [lamp, -62, SHELF + 1, 72, 72],
  [books, -140, SHELF + 1, 50, 46],
  [fern, FIELD.width + 58, SHELF + 1, 76, 68],
  [coffee, FIELD.width + 118, SHELF + 1, 36, 36],
  [duck, FIELD.width + 162, SHELF + 1, 34, 25],
];

interface Thing {
  x: number;
  y: number;
  /** At rest, and startled. */
  sprites: Sprite[];
  force: number;
  secondsLeft: number;
}

export class Desk {
  private readonly things: Thing[];

  constructor(screen: Box, time: WorkTime | null) {
    const inSight = PLACES.filter(
      ([, x, y, , height]) => x > screen.x && x < screen.x + screen.width && y - height / 2 < screen.y + screen.height,
    );
    this.things = inSight.map(([paint, x, y, width, height]) => {
      const sprites = [false, true].map((isStartled) =>
        sprite(width, 2 * height, (context) => {
          if (!isStartled) fillPath(context, oval(0, 0, width * 0.45, 2.6), 'rgb(16 6 2 / 0.35)');
          paint(context, time?.day ?? 2, isStartled);
        }),
      );
      return { x, y, sprites, force: 0, secondsLeft: 0 };
    });
  }

  get moving(): boolean {
    return this.things.some(({ secondsLeft }) => secondsLeft > 0);
  }

  react(cue: Cue): void {
    const knock = KNOCKS[cue.kind];
    if (!knock || !('x' in cue)) return;
    const [force, reach] = knock;
    for (const thing of this.things) {
      const felt = force * (1 - Math.abs(thing.x - cue.x) / reach);
      if (felt > (thing.force * thing.secondsLeft) / HOP.seconds)
        Object.assign(thing, { force: felt, secondsLeft: HOP.seconds });
    }
  }

  advance(seconds: number): void {
    for (const thing of this.things) thing.secondsLeft = Math.max(0, thing.secondsLeft - seconds);
  }

  draw(context: Context2D, sprites: SpriteCache, calm: boolean): void {
    for (const {
      x,
      y,
      force,
      secondsLeft,
      sprites: [atRest, startled],
    } of this.things) {
      const left = secondsLeft / HOP.seconds;
      const picture = left > 0 ? startled : atRest;
      if (!picture) continue;
      const swing = calm ? 0 : Math.sin((left * HOP.bounces * TURN) / 2) * left * force;
      if (swing === 0) sprites.draw(context, picture, x, y);
      else
        placed(context, x, y - Math.abs(swing) * HOP.units, (swing * HOP.tilt * 30) / picture.width, 1, () =>
          sprites.draw(context, picture, 0, 0),
        );
    }
  }
}
