import type { Emit } from '../../../engine/game.ts';
import { dealExtraRound } from './extra-deal.ts';
import { LEVELS } from './levels.ts';
import { canPlace, type Outcome, outcomeOf } from './move.ts';
import { currentPiece, dropAtom, restockPit, ticksPerDrop } from './pit.ts';
import { type Cue, isOver, type Play, takesMoves } from './play.ts';
import { moleculePoints, placingPoints, progressOf, screwBonus } from './scoring.ts';
import { beginLevel } from './start.ts';
import { EXTRA_SIZE_STEP, OFFER_TICKS, PIT_SIZE } from './tuning.ts';

/** Everything that a player can do, the demo player too. One that does not fit the moment does nothing. */
export type Action =
  | { kind: 'place'; square: number }
  | { kind: 'rotate' | 'acceptExtra' | 'giveUpExtra' | 'nextLevel' | 'restartLevel' | 'abort' };

/** What placing the current atom on a square would do, or null where it cannot go. */
export function preview(play: Play, square: number): Outcome | null {
  if (!takesMoves(play) || !canPlace(play.board, square)) return null;
  return outcomeOf(play.board, currentPiece(play), { square, turns: play.turns });
}

export function hasExtraRounds({ mode, stage }: Play): boolean {
  return stage ? stage.task.kind === 'molecules' && stage.left > 0 : mode === 'b';
}

/** A pattern is the one task that a slip can put out of reach. */
export function canRestartLevel({ stage, phase }: Play): boolean {
  return phase === 'playing' && stage?.task.kind === 'pattern';
}

function earnsExtraRound(play: Play, { groups, molecules }: Outcome): boolean {
  return hasExtraRounds(play) && groups.length === 0 && molecules.some((molecule) => molecule.length >= play.extraSize);
}

/** Moves the game on to whatever a move has led to. */
function advance(play: Play, outcome: Outcome, emit: Emit<Cue>): void {
  const { stage, phase } = play;
  const progress = stage ? progressOf(stage, outcome) : 0;
  if (stage) stage.left -= progress;

  if (stage?.left === 0 && outcome.groups.length === 0) {
    play.phase = stage.level === LEVELS.length ? 'won' : 'cleared';
    emit({ kind: play.phase });
  } else if (stage?.left === 0 && progress > 0) {
    play.phase = 'playing';
    emit({ kind: 'taskDone' });
  } else if (phase === 'extra' && outcome.molecules.length > 0) {
    play.phase = 'playing';
  } else if (phase === 'playing' && earnsExtraRound(play, outcome)) {
    play.phase = 'offer';
    play.offerTicksLeft = OFFER_TICKS;
    emit({ kind: 'offered' });
  }
}

function place(play: Play, square: number, emit: Emit<Cue>): void {
  const outcome = preview(play, square);
  if (!outcome) {
    if (takesMoves(play)) emit({ kind: 'refused', square });
    return;
  }
  const before = play.board;
  const piece = currentPiece(play);
  const points = moleculePoints(play, outcome);
  const bonus = screwBonus(play, outcome);
  play.score += placingPoints(play, outcome) + points + bonus;
  play.board = outcome.board;
  play.turns = 0;
  play.moves++;
  if (outcome.lifted) play.pit[0] = outcome.lifted;
  else play.pit.shift();
  restockPit(play);
  emit({ kind: 'moved', square, piece, before, outcome, points, bonus });
  advance(play, outcome, emit);
}

function rotate(play: Play, emit: Emit<Cue>): void {
  if (!takesMoves(play)) return;
  play.turns++;
  emit({ kind: 'rotated' });
}

function acceptExtra(play: Play, emit: Emit<Cue>): void {
  if (play.phase !== 'offer') return;
  const board = dealExtraRound(play.board, currentPiece(play), play.chance);
  if (!board) return;
  play.phase = 'extra';
  play.board = board;
  play.extraSize += EXTRA_SIZE_STEP;
  play.turns = 0;
  emit({ kind: 'extraBegun' });
}

function giveUpExtra(play: Play, emit: Emit<Cue>): void {
  if (play.phase !== 'extra') return;
  play.phase = 'playing';
  emit({ kind: 'extraGivenUp' });
}

function nextLevel(play: Play, emit: Emit<Cue>): void {
  if (!play.stage || play.phase !== 'cleared') return;
  beginLevel(play, play.stage.level + 1);
  emit({ kind: 'levelBegun' });
}

function restartLevel(play: Play, emit: Emit<Cue>): void {
  if (!play.stage || !canRestartLevel(play)) return;
  beginLevel(play, play.stage.level);
  emit({ kind: 'levelBegun' });
}

/** Ends the game as a full pit would, so that its score counts. Zen has no end. */
function abort(play: Play, emit: Emit<Cue>): void {
  if (play.mode === 'zen' || isOver(play)) return;
  play.phase = 'lost';
  emit({ kind: 'lost' });
}

const BUTTONS = { rotate, acceptExtra, giveUpExtra, nextLevel, restartLevel, abort };

export function act(play: Play, action: Action, emit: Emit<Cue>): void {
  if (action.kind === 'place') place(play, action.square, emit);
  else BUTTONS[action.kind](play, emit);
}

/** True in an Extra Round too, where the pit stands still but may start again with any move. */
export function isAgainstClock(play: Play): boolean {
  return play.mode !== 'zen' && takesMoves(play);
}

export function tick(play: Play, emit: Emit<Cue>): void {
  if (!isAgainstClock(play) || play.phase === 'extra') return;
  if (play.phase === 'offer') {
    play.offerTicksLeft = Math.max(0, play.offerTicksLeft - 1);
    if (play.offerTicksLeft === 0) play.phase = 'playing';
    return;
  }
  play.ticks++;
  play.ticksSinceDrop++;
  if (play.ticksSinceDrop < ticksPerDrop(play)) return;
  if (play.pit.length < PIT_SIZE) {
    dropAtom(play);
    emit({ kind: 'dropped', pitCount: play.pit.length });
  } else {
    play.phase = 'lost';
    emit({ kind: 'lost' });
  }
}
