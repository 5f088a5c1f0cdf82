import type { Action } from '../rules/actions.ts';
import { solveExtraRound } from '../rules/extra-solver.ts';
import type { Move } from '../rules/move.ts';
import { currentPiece } from '../rules/pit.ts';
import type { Position } from '../rules/position.ts';
import { chooseMove } from './strategy.ts';

/** The computer as a player. It changes nothing itself: it only asks for the actions that a person has. */
export interface Player {
  ticksPerMove: number;
  /** Ticks spent on the move in hand. */
  ticks: number;
  /** The moves that it has settled on. Its cursor rests on the first. */
  plan: Move[];
}

export function createPlayer(ticksPerMove: number): Player {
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
export function nextAction(player: Player, position: Position): Action | undefined {
  player.ticks++;
  if (player.ticks === Math.ceil(player.ticksPerMove / 3) && player.plan.length === 0) player.plan = planFor(position);
  const [move] = player.plan;
  if (move && position.turns < move.turns) return { kind: 'rotate' };
  if (player.ticks < player.ticksPerMove) return undefined;
  player.ticks = 0;
  player.plan.shift();
  return move ? { kind: 'place', square: move.square } : BUTTONS[position.phase];
}
