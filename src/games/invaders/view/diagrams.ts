// The pictures in the help, made of the game's own sprites.
import { at } from '../../../engine/numbers.ts';
import type { Brush, Sprite } from '../../../engine/sprites.ts';
import { wholeBunkers } from '../rules/bunkers.ts';
import { ROW_POINTS } from '../rules/score.ts';
import { bunkerSprite } from './bunkers.ts';
import { BASE_SPRITE, BOMB_SPRITES, INVADERS_BY_ROW, MOTHERSHIPS, SHOT_SPRITE } from './creatures.ts';
import { line, oval } from './paint.ts';

const PLATE = { width: 130, height: 44 };

function plate(paint: (brush: Brush) => void): Sprite {
  return {
    ...PLATE,
    paint(brush): void {
      brush.fillStyle = '#15123a';
      brush.fillRect(-PLATE.width / 2, -PLATE.height / 2, PLATE.width, PLATE.height);
      paint(brush);
    },
  };
}

function put(brush: Brush, sprite: Sprite, x: number, y: number, caption = ''): void {
  brush.save();
  brush.translate(x, y);
  sprite.paint(brush);
  brush.font = '700 7px system-ui, sans-serif';
  brush.textAlign = 'center';
  brush.fillStyle = '#f1eeff';
  brush.fillText(caption, 0, 18);
  brush.restore();
}

export const POINTS_DIAGRAM = plate((brush) => {
  for (const [place, row] of [4, 2, 0].entries()) {
    put(brush, at(at(INVADERS_BY_ROW, row), 1), -48 + place * 26, -5, String(ROW_POINTS[row]));
  }
  put(brush, at(MOTHERSHIPS, 0), 39, -5, '50–300');
});

export const STEERING_DIAGRAM = plate((brush) => {
  put(brush, SHOT_SPRITE, 0, -19);
  put(brush, BASE_SPRITE, 0, -4);
  line(brush, oval(0, 13, 4.5), '#f1eeff', 1);
  line(brush, 'M-9 13h-20l4-3m-4 3l4 3M9 13h20l-4-3m4 3l-4 3', '#ffc23c', 1.2);
});

export const DANGERS_DIAGRAM = plate((brush) => {
  put(brush, at(MOTHERSHIPS, 1), -46, -12);
  brush.setLineDash([1, 2.5]);
  line(brush, 'M-46-5Q-44 6-26 8', '#ff8a7a', 0.8);
  brush.setLineDash([]);
  put(brush, at(BOMB_SPRITES.smart, 0), -20, 9);
  put(brush, bunkerSprite(at(wholeBunkers(), 0)), 6, 9);
  put(brush, at(at(INVADERS_BY_ROW, 1), 3), 45, -5, '2 ×');
});
