import type { Box, Grid, Point } from '../../../lib/geometry.ts';
import { range, TURN } from '../../../lib/numbers.ts';
import { type Board, deadHands, freeHands, SQUARES } from '../rules/board.ts';
import { STAR } from './atom-art.ts';
import { centreOf, type Painter } from './painter.ts';

const ORBIT = 0.41;

/** `spin` counts orbits. At 0 the first star rests on a diagonal, clear of the bonds. */
export function starsRound({ x, y }: Point, count: number, spin: number): Point[] {
  return range(count).map((star) => {
    const angle = TURN * (spin + star / count - 1 / 8);
    return { x: x + ORBIT * Math.cos(angle), y: y + ORBIT * Math.sin(angle) };
  });
}

/** One for each free hand that could be closed. */
export function starsOf(board: Board, spin: number): Point[] {
  const open = SQUARES.filter((square) => freeHands(board[square]) > 0);
  return open.flatMap((square) =>
    starsRound(centreOf(square), freeHands(board[square]) - deadHands(board, square), spin),
  );
}

export function drawStars(painter: Painter, stars: Point[]): void {
  for (const star of stars) painter.sprite(STAR, star);
}

/** What a star on the board covers, in CSS pixels. */
export function starBox(star: Point, { x, y, cell }: Grid): Box {
  const side = STAR.width * cell + 1;
  return { x: x + star.x * cell - side / 2, y: y + star.y * cell - side / 2, width: side, height: side };
}
