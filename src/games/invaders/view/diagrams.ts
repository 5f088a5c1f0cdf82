// The pictures in the help, made of the game's own sprites.

import { onBackground, paintAt, strokePath, translated } from '../../../engine/painting.ts';
import type { Context2D, Sprite } from '../../../engine/sprites.ts';
import type { Point } from '../../../lib/geometry.ts';
import { at } from '../../../lib/numbers.ts';
import { wholeBunkers } from '../rules/bunkers.ts';
import { HIGHEST_MULTIPLIER } from '../rules/chain.ts';
import { ROW_POINTS } from '../rules/score.ts';
import { bunkerSprite } from './bunkers.ts';
import { BASE_SPRITE, BOMB_SPRITES, INVADERS_BY_ROW, MOTHERSHIPS, SHOT_SPRITE } from './creatures.ts';
import { GIFT_SPRITES } from './gifts.ts';
import { oval } from './paint.ts';

function diagram(paint: Sprite['paint']): Sprite {
  return onBackground(130, 44, '#15123a', paint);
}

function putCaptioned(context: Context2D, sprite: Sprite, point: Point, caption: string): void {
  translated(context, point, () => {
    sprite.paint(context);
    context.font = '700 7px system-ui, sans-serif';
    context.textAlign = 'center';
    context.fillStyle = '#f1eeff';
    context.fillText(caption, 0, 18);
  });
}

export const POINTS_DIAGRAM = diagram((context) => {
  for (const [place, row] of [4, 2, 0].entries()) {
    putCaptioned(context, at(at(INVADERS_BY_ROW, row), 1), { x: -48 + place * 26, y: -5 }, String(ROW_POINTS[row]));
  }
  putCaptioned(context, at(MOTHERSHIPS, 0), { x: 39, y: -5 }, '50–300');
});

export const WEEK_DIAGRAM = diagram((context) => {
  for (const [place, gift] of Object.values(GIFT_SPRITES).entries())
    paintAt(context, gift, { x: 28 * place - 10, y: 6 });
  putCaptioned(context, BASE_SPRITE, { x: -44, y: -3 }, `×1 … ×${HIGHEST_MULTIPLIER}`);
});

export const STEERING_DIAGRAM = diagram((context) => {
  paintAt(context, SHOT_SPRITE, { x: 0, y: -19 });
  paintAt(context, BASE_SPRITE, { x: 0, y: -4 });
  strokePath(context, oval(0, 13, 4.5), '#f1eeff', 1);
  strokePath(context, 'M-9 13h-20l4-3m-4 3l4 3M9 13h20l-4-3m4 3l-4 3', '#ffc23c', 1.2);
});

export const DANGERS_DIAGRAM = diagram((context) => {
  paintAt(context, at(MOTHERSHIPS, 1), { x: -46, y: -12 });
  context.setLineDash([1, 2.5]);
  strokePath(context, 'M-46-5Q-44 6-26 8', '#ff8a7a', 0.8);
  context.setLineDash([]);
  paintAt(context, at(BOMB_SPRITES.smart, 0), { x: -20, y: 9 });
  paintAt(context, bunkerSprite(at(wholeBunkers(), 0)), { x: 6, y: 9 });
  putCaptioned(context, at(at(INVADERS_BY_ROW, 1), 3), { x: 45, y: -5 }, '2 ×');
});
