import { at } from '../../../lib/numbers.ts';
import { EMPTY, neighboursOf, type Square } from '../rules/board.ts';
import type { Status } from '../rules/status.ts';
import { fenceAround } from './fence.ts';
import type { Motion } from './motion.ts';
import { ofValue, type Pieces } from './pieces.ts';
import type { Stamp } from './stamp.ts';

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

export function drawPlayGrid(stamp: Stamp, scene: Scene): void {
  const { status, pieces, motion, aim, combined } = scene;
  const lit = aim === null ? [pointedAt(status)] : neighboursOf(status.puzzle, aim);
  for (const square of lit) if (square !== null) stamp(pieces.glow, square);
  for (const square of status.grid.keys()) drawSquare(stamp, scene, square);
  const latest = status.moves.at(-1);
  if (latest !== undefined && !status.solved) stamp(pieces.latest, latest, motion.poseOf(latest));
  if (aim !== null && status.grid[aim] === EMPTY && !combined) {
    stamp(ofValue(pieces.tiles, 1), aim, { opacity: GHOST_OPACITY });
  }
  drawMarks(stamp, scene);
  if (aim !== null) stamp(pieces.aim, aim);
  if (status.hint?.kind === 'back') {
    for (const square of status.moves.slice(-status.hint.count)) stamp(pieces.takeBack, square);
  }
}

function drawSquare(stamp: Stamp, { status, pieces, motion, combined }: Scene, square: Square): void {
  const goal = at(status.puzzle.goal, square);
  const showsGoal = combined && !status.solved;
  if (showsGoal && status.grid[square] === EMPTY) stamp(ofValue(pieces.tokens, goal), square, motion.dealing(square));
  const pose = motion.poseOf(square);
  if (pose.value === EMPTY) return;
  stamp(ofValue(showsGoal ? pieces.taggedTiles : pieces.tiles, pose.value), square, pose);
  if (showsGoal) stamp(ofValue(pieces.tags, goal), square, { opacity: pose.opacity });
  if (pose.glint > 0) stamp(pieces.glint, square, { y: pose.y, opacity: pose.glint });
}

/** Played squares fade, so that empty neighbours can be counted on the card. A full grid is compared in colour. */
export function drawGoalGrid(stamp: Stamp, scene: Scene): void {
  const { status, pieces, motion, aim } = scene;
  const isFull = !status.grid.includes(EMPTY);
  for (const [square, goal] of status.puzzle.goal.entries()) {
    const isFaded = status.grid[square] !== EMPTY && !isFull;
    stamp(ofValue(isFaded ? pieces.fadedPrints : pieces.prints, goal), square, motion.dealing(square));
  }
  drawMarks(stamp, scene);
  if (aim === null) return;
  stamp(ofValue(pieces.prints, at(status.puzzle.goal, aim)), aim, RAISED);
  stamp(pieces.aim, aim, RAISED);
}

function pointedAt({ hint, guided }: Status): Square | null {
  return hint?.kind === 'play' ? hint.square : guided;
}

function drawMarks(stamp: Stamp, { status, pieces, motion, aim }: Scene): void {
  const fence = aim === null ? [] : fenceAround(status.puzzle, aim);
  for (const { square, side } of fence) stamp(at(pieces.fenceRims, side), square);
  for (const { square, side } of fence) stamp(at(pieces.fences, side), square);
  for (const square of status.flagged) stamp(pieces.wrong, square);
  const wanted = pointedAt(status);
  if (wanted !== null) stamp(pieces.hint, wanted, { width: motion.beckoning, height: motion.beckoning });
}
