import { seededChance } from '../../../lib/chance.ts';
import { startHistory } from '../../../lib/history.ts';
import { emptyBoard, type Piece } from './board.ts';
import { LESSON_DEAL } from './lesson.ts';
import { levelAt } from './levels.ts';
import { restockPit } from './pit.ts';
import type { Mode, Position } from './position.ts';
import type { State } from './state.ts';
import { FIRST_EXTRA_SIZE } from './tuning.ts';

export interface StartOptions {
  mode: Mode;
  seed: string;
  /** For mode A. */
  level?: number;
  /** For Zen. */
  deal?: Piece[];
}

/** The title screen is a game that nobody plays, until the demo player takes it over. */
export type Setup = ({ role: 'game' } & StartOptions) | { role: 'lesson' } | { role: 'title' };

export function start(setup: Setup): State {
  const outset = setup.role === 'game' ? { seed: setup.seed, level: setup.level ?? 1 } : undefined;
  return { role: setup.role, outset, history: startHistory(firstPosition(setup)), demo: null };
}

function firstPosition(setup: Setup): Position {
  if (setup.role === 'game') return startPosition(setup);
  if (setup.role === 'lesson') return startPosition({ mode: 'zen', seed: 'lesson', deal: LESSON_DEAL });
  return startPosition({ mode: 'b', seed: 'title' });
}

export function startPosition({ mode, seed, level = 1, deal = [] }: StartOptions): Position {
  const position: Position = {
    mode,
    phase: 'playing',
    board: emptyBoard(),
    pit: [],
    deal: [...deal],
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
  if (mode === 'a') beginLevel(position, level);
  else restockPit(position);
  return position;
}

export function beginLevel(position: Position, level: number): void {
  const { board, task } = levelAt(level);
  position.phase = 'playing';
  position.stage = { level, task: { ...task }, left: task.count };
  position.board = [...board];
  position.pit = [];
  position.deal = [];
  position.turns = 0;
  restockPit(position);
}
