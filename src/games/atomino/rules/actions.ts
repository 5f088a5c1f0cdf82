import type { Emit } from '../../../contract/game.ts';
import type { Cue } from './cues.ts';
import { dealExtraRound } from './extra-deal.ts';
import { LEVELS } from './levels.ts';
import { canPlace, closesAll, type Outcome, outcomeOf, pitAfter } from './move.ts';
import { currentPiece, dropAtom, restockPit, ticksPerDrop } from './pit.ts';
import { isOver, isPuzzle, isUntimed, type Position, takesMoves } from './position.ts';
import { moleculePoints, placingPoints, progressOf, screwBonus } from './score.ts';
import { beginLevel } from './start.ts';
import { tallyMove } from './tally.ts';
import { EXTRA_SIZE_STEP, OFFER_TICKS, PIT_SIZE } from './tuning.ts';

/** Everything that a player can do, the demo player too. One that does not fit the moment does nothing. */
export type Action =
  | { kind: 'place'; square: number }
  | { kind: 'rotate' | 'acceptExtra' | 'giveUpExtra' | 'nextLevel' | 'restartLevel' | 'abort' };

/** What placing the current atom on a square would do, or null where it cannot go. */
export function preview(position: Position, square: number): Outcome | null {
  if (!takesMoves(position) || !canPlace(position.board, square)) return null;
  return outcomeOf(position.board, currentPiece(position), { square, turns: position.turns });
}

export function hasExtraRounds({ mode, stage }: Position): boolean {
  return stage ? stage.task.kind === 'molecules' && stage.left > 0 : mode === 'b';
}

/** A pattern is the one task that a slip can put out of reach. */
export function canRestartLevel({ stage, phase }: Position): boolean {
  return phase === 'playing' && stage?.task.kind === 'pattern';
}

function earnsExtraRound(position: Position, { groups, molecules }: Outcome): boolean {
  return (
    hasExtraRounds(position) &&
    groups.length === 0 &&
    molecules.some((molecule) => molecule.length >= position.extraSize)
  );
}

/** Moves the game on to whatever a move has led to. */
function advance(position: Position, outcome: Outcome, emit: Emit<Cue>): void {
  const { stage, phase } = position;
  const progress = stage ? progressOf(stage, outcome) : 0;
  if (stage) stage.left -= progress;

  if (stage?.left === 0 && outcome.groups.length === 0) {
    position.phase = stage.level === LEVELS.length ? 'won' : 'cleared';
    emit({ kind: position.phase });
  } else if (stage?.left === 0 && progress > 0) {
    position.phase = 'playing';
    emit({ kind: 'taskDone' });
  } else if (phase === 'extra' && outcome.molecules.length > 0) {
    position.phase = 'playing';
  } else if (phase === 'playing' && earnsExtraRound(position, outcome)) {
    position.phase = 'offer';
    position.offerTicksLeft = OFFER_TICKS;
    emit({ kind: 'offered' });
  }
}

function advancePuzzle(position: Position, outcome: Outcome, emit: Emit<Cue>): void {
  if (closesAll(outcome)) position.phase = 'won';
  else if (outcome.molecules.length > 0) position.phase = 'split';
  else if (position.pit.length === 0) position.phase = 'spent';
  if (!takesMoves(position)) emit({ kind: position.phase === 'won' ? 'won' : 'stuck' });
}

function place(position: Position, square: number, emit: Emit<Cue>): void {
  const outcome = preview(position, square);
  if (!outcome) {
    if (takesMoves(position)) emit({ kind: 'refused', square });
    return;
  }
  const before = position.board;
  const piece = currentPiece(position);
  const points = moleculePoints(position, outcome);
  const bonus = screwBonus(position, outcome);
  tallyMove(position, { square, outcome, points, bonus });
  position.score += placingPoints(position, outcome) + points + bonus;
  position.board = outcome.board;
  position.turns = 0;
  position.moves++;
  position.pit = pitAfter(position.pit, outcome);
  restockPit(position);
  emit({ kind: 'moved', square, piece, before, outcome, points, bonus });
  if (isPuzzle(position.mode)) advancePuzzle(position, outcome, emit);
  else advance(position, outcome, emit);
}

function rotate(position: Position, emit: Emit<Cue>): void {
  if (!takesMoves(position)) return;
  position.turns++;
  emit({ kind: 'rotated' });
}

function acceptExtra(position: Position, emit: Emit<Cue>): void {
  if (position.phase !== 'offer') return;
  const deal = dealExtraRound(position.board, currentPiece(position), position.chance);
  if (!deal) return;
  position.phase = 'extra';
  position.board = deal.board;
  position.extraSize += EXTRA_SIZE_STEP;
  position.turns = 0;
  emit({ kind: 'extraBegun' });
}

function giveUpExtra(position: Position, emit: Emit<Cue>): void {
  if (position.phase !== 'extra') return;
  position.phase = 'playing';
  emit({ kind: 'extraGivenUp' });
}

function nextLevel(position: Position, emit: Emit<Cue>): void {
  if (!position.stage || position.phase !== 'cleared') return;
  beginLevel(position, position.stage.level + 1);
  emit({ kind: 'levelBegun' });
}

function restartLevel(position: Position, emit: Emit<Cue>): void {
  if (!position.stage || !canRestartLevel(position)) return;
  const { level, tally } = position.stage;
  beginLevel(position, level, tally);
  emit({ kind: 'levelBegun' });
}

/** Ends the game as a full pit would, so that its score counts. An untimed game has no such end. */
function abort(position: Position, emit: Emit<Cue>): void {
  if (isUntimed(position.mode) || isOver(position)) return;
  position.phase = 'lost';
  emit({ kind: 'lost' });
}

const BUTTONS = { rotate, acceptExtra, giveUpExtra, nextLevel, restartLevel, abort };

export function act(position: Position, action: Action, emit: Emit<Cue>): void {
  if (action.kind === 'place') place(position, action.square, emit);
  else BUTTONS[action.kind](position, emit);
}

/** True in an Extra Round too, where the pit stands still but may start again with any move. */
export function isAgainstClock(position: Position): boolean {
  return !isUntimed(position.mode) && takesMoves(position);
}

export function passTick(position: Position, emit: Emit<Cue>): void {
  if (!isAgainstClock(position) || position.phase === 'extra') return;
  if (position.phase === 'offer') {
    position.offerTicksLeft = Math.max(0, position.offerTicksLeft - 1);
    if (position.offerTicksLeft === 0) position.phase = 'playing';
    return;
  }
  const tally = position.stage?.tally;
  if (tally) tally.ticks++;
  position.ticks++;
  position.ticksSinceDrop++;
  if (position.ticksSinceDrop < ticksPerDrop(position)) return;
  if (position.pit.length < PIT_SIZE) {
    dropAtom(position);
    if (tally) tally.fullestPit = Math.max(tally.fullestPit, position.pit.length);
    emit({ kind: 'dropped', pitCount: position.pit.length });
  } else {
    position.phase = 'lost';
    emit({ kind: 'lost' });
  }
}
