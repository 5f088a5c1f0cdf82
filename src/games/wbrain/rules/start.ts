import { seededChance } from '../../../lib/chance.ts';
import { startHistory } from '../../../lib/history.ts';
import { type Board, deal, type Puzzle, type Square } from './board.ts';
import { stagePuzzle } from './lesson.ts';
import { type State, USUAL_AIDS } from './state.ts';

export type Setup =
  | { kind: 'dealt'; board: Board; seed: string }
  /** A goal from a link. It comes with no order if the search could not decide it. */
  | { kind: 'given'; puzzle: Puzzle; order: Square[] | null }
  | { kind: 'lesson'; stage: number };

export function start(setup: Setup): State {
  const { puzzle, order } = puzzleOf(setup);
  return {
    puzzle,
    orders: order ? [order] : [],
    history: startHistory(null),
    seconds: 0,
    undos: 0,
    aids: USUAL_AIDS,
    hinted: false,
    warned: false,
    hint: null,
    stage: setup.kind === 'lesson' ? setup.stage : null,
  };
}

function puzzleOf(setup: Setup): { puzzle: Puzzle; order: Square[] | null } {
  if (setup.kind === 'dealt') return deal(setup.board, seededChance(setup.seed));
  return setup.kind === 'lesson' ? stagePuzzle(setup.stage) : setup;
}
