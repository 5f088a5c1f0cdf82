import { seededChance } from '../../../lib/chance.ts';
import { startHistory } from '../../../lib/history.ts';
import { emptyBoard, type Piece } from './board.ts';
import { levelAt } from './levels.ts';
import { restockPit } from './pit.ts';
import type { ArcadeMode, Mode, Position } from './position.ts';
import { dealtPuzzle, journeyPuzzle } from './puzzle.ts';
import type { State } from './state.ts';
import { emptyTally } from './tally.ts';
import { FIRST_EXTRA_SIZE } from './tuning.ts';

export interface StartOptions {
  mode: ArcadeMode;
  seed: string;
  /** For mode A. */
  level?: number;
  /** For Zen. */
  deal?: Piece[];
}

type PuzzleSetup = { mode: 'journey'; number: number } | { mode: 'extra'; number: number; seed: string };

/** A demo is an endless game that the computer plays. */
export type Setup = ({ role: 'game' } & (StartOptions | PuzzleSetup)) | { role: 'demo'; seed: string };

function stateOf(role: Setup['role'], position: Position): State {
  return { role, history: startHistory(position), plan: [], hint: null, demo: null };
}

function startPuzzle(setup: PuzzleSetup): State {
  const { mode, number } = setup;
  const seed = setup.mode === 'extra' ? setup.seed : '';
  const { board, pit, solution } = mode === 'extra' ? dealtPuzzle(number, seed) : journeyPuzzle(number);
  const position = { ...emptyPosition(mode, seed), board, pit };
  return { ...stateOf('game', position), puzzle: { number, seed, solution, isHinted: false } };
}

export function start(setup: Setup): State {
  if (setup.role === 'demo') return stateOf('demo', startPosition({ mode: 'b', seed: setup.seed }));
  if (setup.mode === 'journey' || setup.mode === 'extra') return startPuzzle(setup);
  return { ...stateOf('game', startPosition(setup)), outset: { seed: setup.seed, level: setup.level ?? 1 } };
}

function emptyPosition(mode: Mode, seed: string): Position {
  return {
    mode,
    phase: 'playing',
    board: emptyBoard(),
    pit: [],
    deal: [],
    chance: seededChance(seed),
    turns: 0,
    moves: 0,
    score: 0,
    stage: null,
    extraSize: FIRST_EXTRA_SIZE,
    ticks: 0,
    ticksSinceDrop: 0,
    offerTicksLeft: 0,
  };
}

export function startPosition({ mode, seed, level = 1, deal = [] }: StartOptions): Position {
  const position = { ...emptyPosition(mode, seed), deal: [...deal] };
  if (mode === 'a') beginLevel(position, level);
  else restockPit(position);
  return position;
}

/** A level that is begun again keeps its tally. */
export function beginLevel(position: Position, level: number, tally = emptyTally()): void {
  const { board, task } = levelAt(level);
  position.phase = 'playing';
  position.stage = { level, task: { ...task }, left: task.count, tally };
  position.board = [...board];
  position.pit = [];
  position.deal = [];
  position.turns = 0;
  restockPit(position);
}
