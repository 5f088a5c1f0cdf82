// What motherships drop in the working week.
import { fillPath, strokePath } from '../../../engine/painting.ts';
import type { Context2D, Sprite } from '../../../engine/sprites.ts';
import type { Gift } from '../rules/names.ts';
import { box, glow, oval, repeated, SHEEN, solid, sprite, tube } from './paint.ts';
import { BLUE, GREEN, PAPER, RED } from './tones.ts';

export function mug(context: Context2D): void {
  tube(context, 'M3.6-2c4-.6 4 4.6 0 4.2', PAPER[1], 1.1);
  solid(context, 'M-4-3.6h8v6.4a2 2 0 01-2 2h-4a2 2 0 01-2-2z', PAPER, 9);
  fillPath(context, 'M-4-.4h8v2.2h-8z', RED[1]);
  solid(context, oval(0, -3.6, 4, 1.3), PAPER, 12);
  fillPath(context, oval(0, -3.5, 3.2, 0.85), '#5a2f18');
}

function doughnut(context: Context2D): void {
  tube(context, oval(0, 0.3, 3.7), '#e8a95c', 3.4);
  strokePath(context, oval(0, -0.2, 3.6, 3.4), '#ff9ad6', 2.6);
  strokePath(context, 'M-3-2.4l.8-.5M1-3.8l.9.3M3.6 0v1M-3.6 1l.3.8M.4 3h.8', '#fff', 0.7);
}

function wrap(context: Context2D): void {
  solid(context, box(-5, -5, 10, 10, 1.5), BLUE, 9);
  const bubbles = repeated(9, (index) => oval(3.1 * (index % 3) - 3.1, 3.1 * Math.floor(index / 3) - 3.1, 1.1));
  fillPath(context, bubbles, '#eaffff');
}

/** A gift hangs from a parachute, so that it is never taken for a bomb. */
function parachuted(paint: Sprite['paint']): Sprite {
  return sprite(28, 44, (context) => {
    glow(context, 0, 0, 14, '160 255 190', 0.5);
    strokePath(context, 'M-10-12L0-2 10-12M-3.4-12L0-2 3.4-12', '#fff', 0.5);
    solid(context, 'M-10-12C-9-23 9-23 10-12q-3.3-2-6.6 0q-3.4-2-6.8 0q-3.3-2-6.6 0z', GREEN, 14, -12);
    fillPath(context, 'M-3.4-12Q-3-18 0-20.2 3-18 3.4-12q-3.4-2-6.8 0z', '#fff');
    paint(context);
  });
}

export const GIFT_SPRITES: Record<Gift, Sprite> = {
  coffee: parachuted(mug),
  wrap: parachuted(wrap),
  doughnut: parachuted(doughnut),
};

export const BUBBLE = sprite(32, 32, (context) => {
  fillPath(context, oval(0, 0, 13), 'rgb(150 230 255 / 0.2)');
  strokePath(context, oval(0, 0, 13), '#c8f4ff', 0.9);
  strokePath(context, 'M-9.6-3a10 10 0 016-6.4', SHEEN, 1.4);
});
