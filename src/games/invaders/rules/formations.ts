import type { Point } from '../../../lib/geometry.ts';
import { clamp, TURN } from '../../../lib/numbers.ts';
import { RACK } from './field.ts';
import type { Formation } from './names.ts';
import type { Post } from './state.ts';

/** Units a second. */
const SPEED = { march: 15, wheel: 22 };
/** Seconds for one round. */
const PERIOD = { split: 9, weave: 11, ripple: 4.5, snake: 22, swing: 10, swell: 7, lifts: 7 };
/** Units from the middle to the furthest point. */
const REACH = { ripple: 17, snakeAcross: 96, snakeDown: 42, lifts: 26, innerRing: 19 };
const RIPPLE_COLUMNS = 9;
const SNAKE_GAP_TURNS = 0.027;
const SWING = { rope: 90, turns: 0.055 };
const SWELL = 0.45;

/** Of an angle in turns, by Bhaskara's formula. `Math.sin` may differ between browsers, and a seed must not. */
export function sine(turns: number): number {
  const halves = 2 * (turns - Math.floor(turns));
  const arch = (halves % 1) * (1 - (halves % 1));
  return ((halves < 1 ? 16 : -16) * arch) / (5 - 4 * arch);
}

function cosine(turns: number): number {
  return sine(turns + 1 / 4);
}

/** To and fro at an even speed. */
function marched({ sway }: Post, time: number): number {
  return Math.abs(((SPEED.march * time + 3 * sway) % (4 * sway)) - 2 * sway) - sway;
}

function inGrid({ column, row }: Post, x: number, y = 0): Point {
  return { x: column * RACK.across + x, y: row * RACK.down + y };
}

function sideOf(count: number): number {
  return Math.floor(count) % 2 === 0 ? 1 : -1;
}

/** Where each formation has a post at a time, from the squad's own place. */
const OFFSETS: Record<Formation, (post: Post, time: number) => Point> = {
  march: (post, time) => inGrid(post, marched(post, time)),
  split: (post, time) => inGrid(post, (Math.sign(post.column) * post.sway * (1 - cosine(time / PERIOD.split))) / 2),
  weave: (post, time) => inGrid(post, sideOf(post.row) * post.sway * sine(time / PERIOD.weave)),
  ripple: (post, time) =>
    inGrid(post, marched(post, time / 2), REACH.ripple * sine(time / PERIOD.ripple + post.column / RIPPLE_COLUMNS)),
  lifts: (post, time) => inGrid(post, 0, sideOf(post.column / 2) * REACH.lifts * sine(time / PERIOD.lifts)),
  // Each row is a ring, and turns against the next.
  wheel({ column, columns, row }, time): Point {
    const radius = REACH.innerRing + row * RACK.across;
    const turns = column / columns + (sideOf(row) * SPEED.wheel * time) / (TURN * radius);
    return columns === 1 ? { x: 0, y: 0 } : { x: radius * cosine(turns), y: radius * sine(turns) };
  },
  snake({ column, row }, time): Point {
    const turns = time / PERIOD.snake + column * SNAKE_GAP_TURNS;
    return { x: REACH.snakeAcross * sine(turns), y: REACH.snakeDown * sine(2 * turns) + row * RACK.down };
  },
  swing(post, time): Point {
    const turns = SWING.turns * sine(time / PERIOD.swing);
    const { x, y } = inGrid(post, 0, SWING.rope);
    return { x: x * cosine(turns) + y * sine(turns), y: y * cosine(turns) - x * sine(turns) - SWING.rope };
  },
  swell(post, time): Point {
    const size = 1 + (SWELL * (1 - cosine(time / PERIOD.swell))) / 2;
    const { x, y } = inGrid(post, 0);
    return { x: x * size, y: y * size };
  },
};

/** No post is further out than this, so that the base can get under every one. */
const SIDES = { left: 14, right: 226 };

export function placeOf(post: Post, time: number): Point {
  const { x, y } = OFFSETS[post.formation](post, time);
  return { x: clamp(post.x + x, SIDES.left, SIDES.right), y: post.y + y };
}

export function swayOf(x: number, columns: number): number {
  return Math.max(1, Math.min(x - SIDES.left, SIDES.right - x) - ((columns - 1) * RACK.across) / 2);
}
