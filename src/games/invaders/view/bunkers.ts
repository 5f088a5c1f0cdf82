import type { Context2D, Sprite } from '../../../engine/sprites.ts';
import { BUNKER_SIZE, isSolid } from '../rules/bunkers.ts';
import { BUNKER } from '../rules/field.ts';

export const BUNKER_COLOUR = '#e9834f';
const BRICKS = ['#ee8c55', '#dd7444', '#f49a60', '#d66a40'];
const BEVEL = 0.55;

function paintCell(context: Context2D, rows: readonly number[], column: number, row: number): void {
  const { cell } = BUNKER;
  const x = column * cell - BUNKER_SIZE.width / 2;
  const y = row * cell - BUNKER_SIZE.height / 2;
  const fill = (colour: string, left: number, top: number, width: number, height: number): void => {
    context.fillStyle = colour;
    context.fillRect(x + left, y + top, width, height);
  };
  // Bricks are two cells long, and every other course is shifted by one.
  const place = column + (row % 2);
  fill(BRICKS[(Math.floor(place / 2) * 5 + row * 3) % BRICKS.length] ?? BUNKER_COLOUR, 0, 0, cell + 0.2, cell + 0.2);
  fill(`rgb(60 10 40 / ${0.035 * row})`, 0, 0, cell + 0.2, cell + 0.2);
  fill('rgb(70 20 20 / 0.45)', 0, cell - 0.3, cell, 0.3);
  if (place % 2 === 0) fill('rgb(70 20 20 / 0.45)', 0, 0, 0.3, cell);
  if (!isSolid(rows, column, row - 1)) fill('#ffd9a8', 0, 0, cell, BEVEL);
  if (!isSolid(rows, column - 1, row)) fill('#ffbd88', 0, 0, BEVEL, cell);
  if (!isSolid(rows, column + 1, row)) fill('#7c3028', cell - BEVEL, 0, BEVEL + 0.2, cell);
  if (!isSolid(rows, column, row + 1)) fill('#642422', 0, cell - BEVEL, cell, BEVEL + 0.2);
}

export interface BunkerSprite extends Sprite {
  rows: readonly number[];
}

/** Returns `last` if the bunker is as it was, so that it is painted again only when it has been hit. */
export function bunkerSprite(now: readonly number[], last?: BunkerSprite): BunkerSprite {
  if (last?.rows.every((bits, row) => bits === now[row])) return last;
  const rows = [...now];
  return {
    rows,
    width: BUNKER_SIZE.width + 2,
    height: BUNKER_SIZE.height + 2,
    paint(context): void {
      for (let row = 0; row < BUNKER.rows; row++) {
        for (let column = 0; column < BUNKER.columns; column++) {
          if (isSolid(rows, column, row)) paintCell(context, rows, column, row);
        }
      }
    },
  };
}
