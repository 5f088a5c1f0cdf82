import { type Sprite, SpriteCache } from '../../../engine/sprites.ts';
import { at } from '../../../lib/numbers.ts';
import { playLine } from '../coach/line.ts';
import { type Board, COLUMNS, extentOf, isAtom, type Piece, ROWS } from '../rules/board.ts';
import { readLayout } from '../rules/levels.ts';
import { outcomeOf } from '../rules/move.ts';
import { journeyPuzzle } from '../rules/puzzle.ts';
import { drawAtoms, drawTray } from './board.ts';
import { drawCursor } from './cursor.ts';
import { drawMove } from './hint.ts';
import { Painter } from './painter.ts';
import { COLOURS } from './palette.ts';
import { drawStars, starsOf } from './stars.ts';

/** Between the boards of a worked picture, in squares. */
const GAP = 0.5;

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

/** A puzzle of the journey, worked in reading order: a board for each move, and then the closed molecule. */
function worked(number: number): Sprite {
  const puzzle = journeyPuzzle(number);
  const steps = playLine(puzzle, puzzle.solution);
  const boards = [...steps.map((step) => step.board), at(steps, steps.length - 1).outcome.bonded];
  const extent = extentOf(puzzle.board);
  const abreast = boards.length === 3 ? 3 : 2;
  const across = extent.columns + GAP;
  const down = extent.rows + GAP;
  const width = abreast * across;
  const height = Math.ceil(boards.length / abreast) * down;
  return {
    width,
    height,
    paint(context): void {
      const painter = new Painter(context, new SpriteCache(context.getTransform().a), '1', extent);
      context.fillStyle = COLOURS.skyTop;
      context.fillRect(-width / 2, -height / 2, width, height);
      for (const [index, board] of boards.entries()) {
        const step = steps[index];
        context.save();
        context.translate(
          (index % abreast) * across + (GAP - width) / 2,
          Math.floor(index / abreast) * down + (GAP - height) / 2,
        );
        drawTray(painter, board, step ? COLOURS.rim : COLOURS.cursor);
        drawAtoms(painter, board);
        if (step) drawMove(painter, board, step.piece, step);
        drawStars(painter, starsOf(board, 0));
        context.restore();
      }
    },
  };
}

export const DIAGRAMS: Record<string, Sprite> = {
  bonds: diagram({ rows: ['.1...22', '132..22', '..4....'] }),
  rotate: diagram({ rows: ['...2...', '.12.21.', '...3...'], aim: { row: 1, column: 3, piece: 2 } }),
  exchange: diagram({ rows: ['...1...', '.22322.', '.......'], aim: { row: 1, column: 3, piece: 2 } }),
  levels: diagram({ rows: ['#...o.o', '.3.....', '#...o.o'], screwed: true }),
  edges: worked(6),
  rotating: worked(9),
  pairs: worked(17),
  chains: worked(25),
  holding: worked(28),
  full: worked(33),
};
