import { seededChance } from '../../../engine/chance.ts';
import { emptyBoard, type Piece } from './board.ts';
import { levelAt } from './levels.ts';
import { restockPit } from './pit.ts';
import type { Mode, Play } from './play.ts';
import { FIRST_EXTRA_SIZE } from './tuning.ts';

export interface Start {
  mode: Mode;
  seed: string;
  /** For mode A. */
  level?: number;
  /** For Zen. */
  deal?: Piece[];
}

export function startPlay({ mode, seed, level = 1, deal = [] }: Start): Play {
  const play: Play = {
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
  if (mode === 'a') beginLevel(play, level);
  else restockPit(play);
  return play;
}

export function beginLevel(play: Play, level: number): void {
  const { board, task } = levelAt(level);
  play.phase = 'playing';
  play.stage = { level, task: { ...task }, left: task.count };
  play.board = [...board];
  play.pit = [];
  play.deal = [];
  play.turns = 0;
  restockPit(play);
}
