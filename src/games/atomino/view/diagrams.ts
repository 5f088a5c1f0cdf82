import { type Sprite, SpriteCache } from '../../../engine/sprites.ts';
import { type Board, COLUMNS, isAtom, type Piece, ROWS } from '../rules/board.ts';
import { readLayout } from '../rules/levels.ts';
import { outcomeOf } from '../rules/move.ts';
import { drawAtoms, drawTray } from './board.ts';
import { drawCursor } from './cursor.ts';
import { Painter } from './painter.ts';
import { COLOURS } from './palette.ts';
import { drawStars, starsOf } from './stars.ts';

function unscrewed(board: Board): Board {
  return board.map((content) => (isAtom(content) ? { ...content, screwed: false } : content));
}

interface Scene {
  rows: string[];
  screwed?: boolean;
  aim?: { row: number; column: number; piece: Piece };
}

/** The top rows of a board, drawn by the game's own rules and art. */
function diagram({ rows, screwed, aim }: Scene): Sprite {
  return {
    width: COLUMNS,
    height: rows.length,
    paint(context): void {
      const layout = readLayout(rows.join('').padEnd(COLUMNS * ROWS, '.'));
      const board = screwed ? layout : unscrewed(layout);
      const painter = new Painter(context, new SpriteCache(context.getTransform().a), '1');
      const square = aim ? aim.row * COLUMNS + aim.column : 0;
      const outcome = aim ? outcomeOf(board, aim.piece, { square, turns: 0 }) : null;
      context.translate(-COLUMNS / 2, -rows.length / 2);
      drawTray(painter, board, COLOURS.tray);
      drawAtoms(painter, board);
      if (aim) drawCursor(painter, board, { square, piece: aim.piece, outcome });
      drawStars(painter, starsOf(outcome?.bonded ?? board, 0));
    },
  };
}

export const DIAGRAMS: Record<string, Sprite> = {
  bonds: diagram({ rows: ['.1...22', '132..22', '..4....'] }),
  rotate: diagram({ rows: ['...2...', '.12.21.', '...3...'], aim: { row: 1, column: 3, piece: 2 } }),
  exchange: diagram({ rows: ['...1...', '.22322.', '.......'], aim: { row: 1, column: 3, piece: 2 } }),
  levels: diagram({ rows: ['#...o.o', '.3.....', '#...o.o'], screwed: true }),
};
