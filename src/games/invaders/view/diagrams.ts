// The pictures in the help, made of the game's own sprites.

import { about, plate, put, strokePath } from '../../../engine/painting.ts';
import type { Brush, Sprite } from '../../../engine/sprites.ts';
import type { Point } from '../../../lib/geometry.ts';
import { at } from '../../../lib/numbers.ts';
import { wholeBunkers } from '../rules/bunkers.ts';
import { ROW_POINTS } from '../rules/score.ts';
import { bunkerSprite } from './bunkers.ts';
import { BASE_SPRITE, BOMB_SPRITES, INVADERS_BY_ROW, MOTHERSHIPS, SHOT_SPRITE } from './creatures.ts';
import { oval } from './paint.ts';

function diagram(paint: Sprite['paint']): Sprite {
  return plate(130, 44, '#15123a', paint);
}

function putCaptioned(brush: Brush, sprite: Sprite, point: Point, caption: string): void {
  about(brush, point, () => {
    sprite.paint(brush);
    brush.font = '700 7px system-ui, sans-serif';
    brush.textAlign = 'center';
    brush.fillStyle = '#f1eeff';
    brush.fillText(caption, 0, 18);
  });
}

export const POINTS_DIAGRAM = diagram((brush) => {
  for (const [place, row] of [4, 2, 0].entries()) {
    putCaptioned(brush, at(at(INVADERS_BY_ROW, row), 1), { x: -48 + place * 26, y: -5 }, String(ROW_POINTS[row]));
  }
  putCaptioned(brush, at(MOTHERSHIPS, 0), { x: 39, y: -5 }, '50–300');
});

export const STEERING_DIAGRAM = diagram((brush) => {
  put(brush, SHOT_SPRITE, { x: 0, y: -19 });
  put(brush, BASE_SPRITE, { x: 0, y: -4 });
  strokePath(brush, oval(0, 13, 4.5), '#f1eeff', 1);
  strokePath(brush, 'M-9 13h-20l4-3m-4 3l4 3M9 13h20l-4-3m4 3l-4 3', '#ffc23c', 1.2);
});

export const DANGERS_DIAGRAM = diagram((brush) => {
  put(brush, at(MOTHERSHIPS, 1), { x: -46, y: -12 });
  brush.setLineDash([1, 2.5]);
  strokePath(brush, 'M-46-5Q-44 6-26 8', '#ff8a7a', 0.8);
  brush.setLineDash([]);
  put(brush, at(BOMB_SPRITES.smart, 0), { x: -20, y: 9 });
  put(brush, bunkerSprite(at(wholeBunkers(), 0)), { x: 6, y: 9 });
  putCaptioned(brush, at(at(INVADERS_BY_ROW, 1), 3), { x: 45, y: -5 }, '2 ×');
});
