import type { Action } from '../rules/actions.ts';
import { solveExtraRound } from '../rules/extra-solver.ts';
import type { Move } from '../rules/move.ts';
import { currentPiece } from '../rules/pit.ts';
import type { Play } from '../rules/play.ts';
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

function planFor(play: Play): Move[] {
  if (play.phase === 'extra') return solveExtraRound(play.board, currentPiece(play)) ?? [];
  const move = play.phase === 'playing' ? chooseMove(play) : undefined;
  return move ? [move] : [];
}

/** What it does when it has no move to make. */
const BUTTONS: Partial<Record<Play['phase'], Action>> = {
  playing: { kind: 'restartLevel' },
  offer: { kind: 'acceptExtra' },
  extra: { kind: 'giveUpExtra' },
  cleared: { kind: 'nextLevel' },
};

/** Call once a tick. It looks for a third of its time, then aims and rotates, and then places. */
export function nextAction(player: Player, play: Play): Action | undefined {
  player.ticks++;
  if (player.ticks === Math.ceil(player.ticksPerMove / 3) && player.plan.length === 0) player.plan = planFor(play);
  const [move] = player.plan;
  if (move && play.turns < move.turns) return { kind: 'rotate' };
  if (player.ticks < player.ticksPerMove) return undefined;
  player.ticks = 0;
  player.plan.shift();
  return move ? { kind: 'place', square: move.square } : BUTTONS[play.phase];
}
