import { type Context2D, SpriteCache } from '../../../engine/sprites.ts';
import type { Grid } from '../../../lib/geometry.ts';
import { at } from '../../../lib/numbers.ts';
import { EMPTY, hasClue, neighboursOf, type Square } from '../rules/board.ts';
import { spotlightOf } from '../rules/spotlight.ts';
import type { Status } from '../rules/status.ts';
import type { Decision } from '../rules/tally.ts';
import type { DrawPiece, Motion } from './motion.ts';
import type { Pencilling } from './pencilling.ts';
import { ofValue, type Pieces, SQUARE } from './pieces.ts';
import { drawFence, drawSpotlight } from './spotlight.ts';

const AT_REST = { x: 0, y: 0, width: 1, height: 1, opacity: 1 };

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
/** In the combined view a goal and its need share a square. */
const SHARING = { token: { y: -0.12, width: 0.88, height: 0.88 }, need: { y: 0.27, width: 0.75, height: 0.75 } };
const TAGGED = { clue: { x: -0.05, y: 0.06 }, tag: { x: 0.12, y: -0.12, width: 0.74, height: 0.74 } };

/** All that the two grids show at one moment. */
export interface Scene {
  status: Status;
  pieces: Pieces;
  pencilling: Pencilling;
  motion: Motion;
  /** The square under the finger, and what lifting it would do. */
  aim: Square | null;
  tool: Decision['action'];
  combined: boolean;
}

export function drawPlayGrid(drawPiece: DrawPiece, scene: Scene): void {
  const { status, pieces, pencilling, motion, aim, tool, combined } = scene;
  const spotlight = spotlightOf(status);
  const glowing = aim === null ? (spotlight?.lit ?? []) : neighboursOf(status.puzzle, aim);
  for (const square of glowing) drawPiece(pieces.glow, square);
  for (const square of status.grid.keys()) {
    if (status.grid[square] === EMPTY) drawEmptySquare(drawPiece, scene, square);
    drawTile(drawPiece, scene, square);
  }
  const latest = status.moves.at(-1);
  if (latest !== undefined && !status.solved) drawPiece(pieces.latest, latest, motion.poseOf(latest));
  if (!status.solved) for (const square of new Set(status.tried)) drawPiece(pieces.ribbon, square);
  if (aim !== null && status.grid[aim] === EMPTY && !combined) {
    drawPiece(tool === 'play' ? ofValue(pieces.tiles, 1) : pencilling.hatching, aim, { opacity: GHOST_OPACITY });
  }
  // A veil would hide what a guide explains, what is flagged, and what a finger on the board is counting.
  const setting = {
    ...scene,
    puzzle: status.puzzle,
    isVeiled: aim === null && !status.guided && status.flagged.length === 0,
  };
  if (spotlight) drawSpotlight(drawPiece, spotlight, setting, motion.beckoning);
  drawMarks(drawPiece, scene);
  if (aim !== null) drawPiece(pieces.aim, aim);
}

function drawEmptySquare(
  drawPiece: DrawPiece,
  { status, pieces, pencilling, motion, combined }: Scene,
  square: Square,
): void {
  const { puzzle, aside, needs } = status;
  const goal = at(puzzle.goal, square);
  const need = at(needs, square);
  const dealt = motion.dealing(square);
  if (aside.includes(square)) {
    drawPiece(pencilling.hatching, square, motion.sketching(square));
    drawPiece(pencilling.turn(puzzle.goal.length - aside.indexOf(square)), square, motion.sketching(square));
  } else if (need !== null && hasClue(puzzle, square)) {
    drawPiece(pencilling.clue(need), square, { ...dealt, ...(combined && TAGGED.clue) });
    if (combined) drawPiece(ofValue(pieces.tags, goal), square, { ...dealt, ...TAGGED.tag });
  } else if (combined) {
    drawPiece(ofValue(pieces.tokens, goal), square, { ...dealt, ...(need !== null && SHARING.token) });
    if (need !== null) drawPiece(at(pencilling.dots, need), square, { ...dealt, ...SHARING.need });
  } else if (need !== null) {
    drawPiece(at(pencilling.dots, need), square, dealt);
  }
}

function drawTile(drawPiece: DrawPiece, { status, pieces, motion, combined }: Scene, square: Square): void {
  const showsGoal = combined && !status.solved;
  const pose = motion.poseOf(square);
  if (pose.value === EMPTY) return;
  drawPiece(ofValue(showsGoal ? pieces.taggedTiles : pieces.tiles, pose.value), square, pose);
  if (showsGoal) drawPiece(ofValue(pieces.tags, at(status.puzzle.goal, square)), square, { opacity: pose.opacity });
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
  const spotlight = spotlightOf(status);
  for (const square of spotlight?.crossed ?? []) drawPiece(pieces.wrong, square);
  if (spotlight?.framed !== undefined) drawPiece(pieces.hint, spotlight.framed);
  drawMarks(drawPiece, scene);
  if (aim === null) return;
  drawPiece(ofValue(pieces.prints, at(status.puzzle.goal, aim)), aim, RAISED);
  drawPiece(pieces.aim, aim, RAISED);
}

function drawMarks(drawPiece: DrawPiece, { status, pieces, aim }: Scene): void {
  const { puzzle, flagged } = status;
  if (aim !== null) drawFence(drawPiece, pieces, puzzle, [aim, ...neighboursOf(puzzle, aim)]);
  for (const square of flagged) drawPiece(pieces.wrong, square);
}
