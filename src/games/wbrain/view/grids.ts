import { type Context2D, type Sprite, SpriteCache } from '../../../engine/sprites.ts';
import type { Grid } from '../../../lib/geometry.ts';
import { at } from '../../../lib/numbers.ts';
import { EMPTY, neighboursOf, type Square } from '../rules/board.ts';
import type { Status } from '../rules/status.ts';
import type { Motion, Pose } from './motion.ts';
import { fenceAround, ofValue, type Pieces, SQUARE } from './pieces.ts';

const AT_REST = { x: 0, y: 0, width: 1, height: 1, opacity: 1 };

export type DrawPiece = (sprite: Sprite, square: Square, pose?: Partial<Pose>) => void;

/** Puts pieces on the squares of one grid, and keeps them painted at that grid's size. */
export class PieceRenderer {
  private cache = new SpriteCache(1);

  on(context: Context2D, grid: Grid, pixelRatio: number): DrawPiece {
    const unit = grid.cell / SQUARE;
    if (this.cache.scale !== unit * pixelRatio) this.cache = new SpriteCache(unit * pixelRatio);
    return (sprite, square, pose) => {
      const { x, y, width, height, opacity } = { ...AT_REST, ...pose };
      const across = grid.x / unit + ((square % grid.columns) + 0.5 + x) * SQUARE;
      const down = grid.y / unit + (Math.floor(square / grid.columns) + 0.5 + y) * SQUARE;
      context.save();
      context.globalAlpha = opacity;
      context.transform(unit * width, 0, 0, unit * height, unit * across * (1 - width), unit * down * (1 - height));
      this.cache.draw(context, sprite, across, down);
      context.restore();
    };
  }
}

const GHOST_OPACITY = 0.6;
/** The square under the finger stands out on the card. */
const RAISED = { width: 1.22, height: 1.22 };

/** All that the two grids show at one moment. */
export interface Scene {
  status: Status;
  pieces: Pieces;
  motion: Motion;
  /** The square under the finger. */
  aim: Square | null;
  combined: boolean;
}

export function drawPlayGrid(drawPiece: DrawPiece, scene: Scene): void {
  const { status, pieces, motion, aim, combined } = scene;
  const lit = aim === null ? [pointedAt(status)] : neighboursOf(status.puzzle, aim);
  for (const square of lit) if (square !== null) drawPiece(pieces.glow, square);
  for (const square of status.grid.keys()) drawSquare(drawPiece, scene, square);
  const latest = status.moves.at(-1);
  if (latest !== undefined && !status.solved) drawPiece(pieces.latest, latest, motion.poseOf(latest));
  if (aim !== null && status.grid[aim] === EMPTY && !combined) {
    drawPiece(ofValue(pieces.tiles, 1), aim, { opacity: GHOST_OPACITY });
  }
  drawMarks(drawPiece, scene);
  if (aim !== null) drawPiece(pieces.aim, aim);
  if (status.hint?.kind === 'back') {
    for (const square of status.moves.slice(-status.hint.count)) drawPiece(pieces.takeBack, square);
  }
}

function drawSquare(drawPiece: DrawPiece, { status, pieces, motion, combined }: Scene, square: Square): void {
  const goal = at(status.puzzle.goal, square);
  const showsGoal = combined && !status.solved;
  if (showsGoal && status.grid[square] === EMPTY)
    drawPiece(ofValue(pieces.tokens, goal), square, motion.dealing(square));
  const pose = motion.poseOf(square);
  if (pose.value === EMPTY) return;
  drawPiece(ofValue(showsGoal ? pieces.taggedTiles : pieces.tiles, pose.value), square, pose);
  if (showsGoal) drawPiece(ofValue(pieces.tags, goal), square, { opacity: pose.opacity });
  if (pose.glint > 0) drawPiece(pieces.glint, square, { y: pose.y, opacity: pose.glint });
}

/** Played squares fade, so that empty neighbours can be counted on the card. A full grid is compared in colour. */
export function drawGoalGrid(drawPiece: DrawPiece, scene: Scene): void {
  const { status, pieces, motion, aim } = scene;
  const isFull = !status.grid.includes(EMPTY);
  for (const [square, goal] of status.puzzle.goal.entries()) {
    const isFaded = status.grid[square] !== EMPTY && !isFull;
    drawPiece(ofValue(isFaded ? pieces.fadedPrints : pieces.prints, goal), square, motion.dealing(square));
  }
  drawMarks(drawPiece, scene);
  if (aim === null) return;
  drawPiece(ofValue(pieces.prints, at(status.puzzle.goal, aim)), aim, RAISED);
  drawPiece(pieces.aim, aim, RAISED);
}

function pointedAt({ hint, guided }: Status): Square | null {
  return hint?.kind === 'play' ? hint.square : guided;
}

function drawMarks(drawPiece: DrawPiece, { status, pieces, motion, aim }: Scene): void {
  const fence = aim === null ? [] : fenceAround(status.puzzle, aim);
  for (const { square, side } of fence) drawPiece(at(pieces.fenceRims, side), square);
  for (const { square, side } of fence) drawPiece(at(pieces.fences, side), square);
  for (const square of status.flagged) drawPiece(pieces.wrong, square);
  const wanted = pointedAt(status);
  if (wanted !== null) drawPiece(pieces.hint, wanted, { width: motion.beckoning, height: motion.beckoning });
}
