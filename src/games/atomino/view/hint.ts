import { ORIGIN, roundedSquare, stroke } from '../../../engine/painting.ts';
import { type Board, type Piece, rowOf } from '../rules/board.ts';
import type { Hint, Technique } from '../rules/hint.ts';
import { type Move, outcomeOf } from '../rules/move.ts';
import { currentPiece } from '../rules/pit.ts';
import type { Position } from '../rules/position.ts';
import { NEW_BOND } from './atom-art.ts';
import { bondsMade, drawFrame } from './cursor.ts';
import { centreOf, type Painter, placed } from './painter.ts';
import { COLOURS } from './palette.ts';

/** Their evidence stays lit beside the move. Any other would only draw the eye from it. */
const TWO_SQUARES: readonly Technique[] = ['pair', 'hold'];
const DASHES = [0.1, 0.13];
/** The atom to be played sits on its square's corner, so that one lying there stays in view. */
const BADGE = { offset: 0.31, scale: 0.5 };

function drawRow({ context, extent }: Painter, row: number): void {
  context.beginPath();
  context.roundRect(0.02, row + 0.02, extent.columns - 0.04, 0.96, 0.19);
  stroke(context, COLOURS.mark, 0.06);
}

function drawEvidence({ context }: Painter, squares: readonly number[]): void {
  context.setLineDash(DASHES);
  for (const square of squares) {
    roundedSquare(context, 0.9, 0.17, centreOf(square));
    stroke(context, COLOURS.mark, 0.045);
  }
  context.setLineDash([]);
}

export function drawMove(painter: Painter, board: Board, piece: Piece, move: Move): void {
  const { x, y } = centreOf(move.square);
  if (board[move.square] === 'empty' || move.turns > 0) {
    painter.context.globalAlpha = 0.7;
    for (const link of bondsMade(board, outcomeOf(board, piece, move).bonded, move.square))
      painter.bond(NEW_BOND, link);
    painter.context.globalAlpha = 1;
  }
  drawFrame(painter, move.square, COLOURS.mark);
  const corner = { x: x - BADGE.offset, y: y - BADGE.offset };
  placed(painter.context, corner, BADGE.scale, () => painter.atom(piece, ORIGIN));
}

export function drawHint(painter: Painter, position: Position, hint: Hint): void {
  if (hint.kind === 'back' || hint.shown === 'why') {
    drawEvidence(painter, hint.evidence);
  } else if (hint.shown === 'where') {
    drawRow(painter, rowOf(hint.move.square));
  } else {
    if (TWO_SQUARES.includes(hint.technique)) drawEvidence(painter, hint.evidence);
    // With the player's own rotation, so that each press of Rotate shows.
    drawMove(painter, position.board, currentPiece(position), { square: hint.move.square, turns: position.turns });
  }
}
