import { EMPTY, neighboursOf, type Square, squaresOf } from '../rules/board.ts';
import type { Status } from '../rules/status.ts';
import type { Motion } from './motion.ts';
import { ofValue, type Pieces } from './pieces.ts';
import type { Stamp } from './stamp.ts';

const GHOST_OPACITY = 0.6;

/** All that the two grids show at one moment. */
export interface Scene {
  status: Status;
  pieces: Pieces;
  motion: Motion;
  /** The square under the finger. */
  aim: Square | null;
  combined: boolean;
}

export function drawPlayGrid(stamp: Stamp, scene: Scene): void {
  const { status, pieces, motion, aim, combined } = scene;
  const showsGoal = combined && !status.solved;
  for (const [square, goal] of status.puzzle.goal.entries()) {
    const pose = motion.poseOf(square);
    if (showsGoal && status.grid[square] === EMPTY) stamp(ofValue(pieces.tokens, goal), square);
    if (pose.value === EMPTY) continue;
    stamp(ofValue(showsGoal ? pieces.taggedTiles : pieces.tiles, pose.value), square, pose);
    if (showsGoal) stamp(ofValue(pieces.tags, goal), square, { opacity: pose.opacity });
    if (pose.glint > 0) stamp(pieces.glint, square, { y: pose.y, opacity: pose.glint });
  }
  const latest = status.moves.at(-1);
  if (latest !== undefined && !status.solved) stamp(pieces.latest, latest, motion.poseOf(latest));
  if (aim !== null && status.grid[aim] === EMPTY && !combined) {
    stamp(ofValue(pieces.tiles, 1), aim, { opacity: GHOST_OPACITY });
  }
  drawMarks(stamp, scene);
  if (status.hint?.kind === 'back') {
    for (const square of status.moves.slice(-status.hint.count)) stamp(pieces.takeBack, square);
  }
}

/** Played squares fade, so that empty neighbours can be counted on the card. A full grid is compared in colour. */
export function drawGoalGrid(stamp: Stamp, scene: Scene): void {
  const { status, pieces } = scene;
  const isFull = !status.grid.includes(EMPTY);
  for (const [square, goal] of status.puzzle.goal.entries()) {
    const isFaded = status.grid[square] !== EMPTY && !isFull;
    stamp(ofValue(isFaded ? pieces.fadedPrints : pieces.prints, goal), square);
  }
  drawMarks(stamp, scene);
}

export function drawFaceDown(stamp: Stamp, { status, pieces }: Scene): void {
  for (const square of squaresOf(status.puzzle)) stamp(pieces.faceDown, square);
}

function drawMarks(stamp: Stamp, { status, pieces, motion, aim }: Scene): void {
  if (aim !== null) {
    for (const neighbour of neighboursOf(status.puzzle, aim)) stamp(pieces.reach, neighbour);
  }
  for (const square of status.flagged) stamp(pieces.wrong, square);
  const pointedAt = status.hint?.kind === 'play' ? status.hint.square : status.guided;
  if (pointedAt !== null) stamp(pieces.hint, pointedAt, { width: motion.beckoning, height: motion.beckoning });
  if (aim !== null) stamp(pieces.aim, aim);
}
