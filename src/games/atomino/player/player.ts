// The computer as a player. It has only the actions that a person has.

import type { Emit } from '../../../contract/game.ts';
import { type Action, act, passTick } from '../rules/actions.ts';
import type { Cue } from '../rules/cues.ts';
import { solveExtraRound } from '../rules/extra-solver.ts';
import type { Move } from '../rules/move.ts';
import { currentPiece } from '../rules/pit.ts';
import { isOver, type Position } from '../rules/position.ts';
import type { PlayerState, State } from '../rules/state.ts';
import { chooseMove } from './strategy.ts';

export function createPlayer(ticksPerMove: number): PlayerState {
  return { ticksPerMove, ticks: 0, plan: [] };
}

function planFor(position: Position): Move[] {
  if (position.phase === 'extra') return solveExtraRound(position.board, currentPiece(position)) ?? [];
  const move = position.phase === 'playing' ? chooseMove(position) : undefined;
  return move ? [move] : [];
}

/** What it does when it has no move to make. */
const BUTTONS: Partial<Record<Position['phase'], Action>> = {
  playing: { kind: 'restartLevel' },
  offer: { kind: 'acceptExtra' },
  extra: { kind: 'giveUpExtra' },
  cleared: { kind: 'nextLevel' },
};

/** Call once a tick. It looks for a third of its time, then aims and rotates, and then places. */
export function nextAction(player: PlayerState, position: Position): Action | undefined {
  player.ticks++;
  if (player.ticks === Math.ceil(player.ticksPerMove / 3) && player.plan.length === 0) player.plan = planFor(position);
  const [move] = player.plan;
  if (move && position.turns < move.turns) return { kind: 'rotate' };
  if (player.ticks < player.ticksPerMove) return undefined;
  player.ticks = 0;
  player.plan.shift();
  return move ? { kind: 'place', square: move.square } : BUTTONS[position.phase];
}

/** Slow enough to follow, and about what a practised player does. */
const DEMO_TICKS_PER_MOVE = 27;

export function withDemoPlayer(state: State): State {
  return { ...state, demo: createPlayer(DEMO_TICKS_PER_MOVE) };
}

export function tickDemo(state: State, emit: Emit<Cue>): void {
  const position = state.history.present;
  const action = state.demo && nextAction(state.demo, position);
  if (action) act(position, action, emit);
  passTick(position, emit);
  if (isOver(position)) state.demo = null;
}
