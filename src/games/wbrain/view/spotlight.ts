import { at } from '../../../lib/numbers.ts';
import { type Board, type Puzzle, type Square, squaresOf } from '../rules/board.ts';
import type { Spotlight } from '../rules/spotlight.ts';
import type { DrawPiece } from './motion.ts';
import type { Pencilling } from './pencilling.ts';
import { fenceAround, type Pieces } from './pieces.ts';

/** A step that is only supposed. */
const SUPPOSED = { opacity: 0.4 };

interface Setting {
  puzzle: Puzzle;
  pieces: Pieces;
  pencilling: Pencilling;
  /** Whether all that is not lit is dimmed. */
  isVeiled: boolean;
}

export function drawFence(drawPiece: DrawPiece, pieces: Pieces, board: Board, inside: readonly Square[]): void {
  const fence = fenceAround(board, inside);
  for (const { square, side } of fence) drawPiece(at(pieces.fenceRims, side), square);
  for (const { square, side } of fence) drawPiece(at(pieces.fences, side), square);
}

export function drawSpotlight(drawPiece: DrawPiece, spotlight: Spotlight, setting: Setting, ringSize = 1): void {
  const { lit, framed, chain = [], crossed = [], dashed = [] } = spotlight;
  const { puzzle, pieces, pencilling, isVeiled } = setting;
  if (isVeiled) {
    for (const square of squaresOf(puzzle)) if (!lit.includes(square)) drawPiece(pieces.veil, square);
    if (framed === undefined) drawFence(drawPiece, pieces, puzzle, lit);
  }
  for (const [step, { square, action }] of chain.entries()) {
    drawPiece(action === 'play' ? pieces.blankTile : pencilling.hatching, square, SUPPOSED);
    drawPiece(at(pieces.chain, step), square);
  }
  for (const square of dashed) drawPiece(pieces.takeBack, square);
  if (framed !== undefined) drawPiece(pieces.hint, framed, { width: ringSize, height: ringSize });
  for (const square of crossed) drawPiece(pieces.wrong, square);
}
