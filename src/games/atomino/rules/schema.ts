import * as v from 'valibot';
import { chanceSchema } from '../../../lib/chance.ts';
import { whole } from '../../../lib/schemas.ts';
import { type Board, freeHands, isAtom, isBonded, isWall, linksFrom, openSquares, SQUARES, VALENCES } from './board.ts';
import { LEVELS, TASK_KINDS } from './levels.ts';
import { isPuzzle, MODES, PHASES, type Position } from './position.ts';
import { tallySchema } from './tally.ts';
import { LONGEST_DEAL, OFFER_TICKS, PIT_SIZE } from './tuning.ts';

const ALL_SIDES = 0b1111;

const piece = v.picklist([...VALENCES, 'joker']);
const atom = v.object({ valence: v.picklist(VALENCES), bonds: whole(0, ALL_SIDES), screwed: v.boolean() });

/** Every bond is returned by a neighbour, and no atom has more bonds than hands. */
function bondsAreSound(board: Board): boolean {
  return SQUARES.every((square) => {
    const content = board[square];
    if (!isAtom(content)) return true;
    const held = linksFrom(square).filter((link) =>
      linksFrom(link.to).some((back) => back.to === square && isBonded(board, back)),
    );
    return freeHands(content) >= 0 && content.bonds === held.reduce((bits, link) => bits | link.side.bit, 0);
  });
}

/** Patterns and Extra Rounds are dealt as one molecule over all the open squares. */
function isInOnePiece(board: Board): boolean {
  const open = openSquares(board);
  const reached = new Set(open.slice(0, 1));
  for (const square of reached) {
    for (const { to } of linksFrom(square)) {
      if (!isWall(board[to])) reached.add(to);
    }
  }
  return open.length > 1 && reached.size === open.length;
}

function phaseIsPossible({ mode, stage, phase, pit }: Position): boolean {
  if ((mode === 'a') !== (stage !== null)) return false;
  if (isPuzzle(mode)) return phase === 'playing' ? pit.length > 0 : ['split', 'spent', 'won'].includes(phase);
  if (pit.length === 0 || phase === 'split' || phase === 'spent') return false;
  if (mode === 'zen') return phase === 'playing';
  if (phase === 'cleared') return stage !== null && stage.level < LEVELS.length;
  if (phase === 'offer' || phase === 'extra') return stage === null || stage.task.kind === 'molecules';
  return true;
}

const shape = v.object({
  mode: v.picklist(MODES),
  phase: v.picklist(PHASES),
  board: v.pipe(v.array(v.union([v.picklist(['empty', 'block', 'bubble']), atom])), v.length(SQUARES.length)),
  pit: v.pipe(v.array(piece), v.maxLength(PIT_SIZE)),
  deal: v.pipe(v.array(piece), v.maxLength(LONGEST_DEAL)),
  chance: chanceSchema,
  turns: whole(),
  moves: whole(),
  score: whole(),
  stage: v.nullable(
    v.object({
      level: whole(1, LEVELS.length),
      task: v.object({ kind: v.picklist(TASK_KINDS), count: whole(1), size: whole(1, SQUARES.length) }),
      left: whole(),
      tally: v.optional(tallySchema),
    }),
  ),
  extraSize: whole(),
  ticks: whole(),
  ticksSinceDrop: whole(),
  offerTicksLeft: whole(0, OFFER_TICKS),
});

function isPlayable(position: Position): boolean {
  return bondsAreSound(position.board) && isInOnePiece(position.board) && phaseIsPossible(position);
}

export const positionSchema: v.GenericSchema<unknown, Position> = v.pipe(shape, v.check(isPlayable));
