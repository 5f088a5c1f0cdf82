import { seededChance } from '../../../lib/chance.ts';
import { startHistory } from '../../../lib/history.ts';
import { type Board, deal, type Puzzle, type Square } from './board.ts';
import { withClues } from './clues.ts';
import { journeyPuzzle } from './journey.ts';
import { type State, USUAL_AIDS } from './state.ts';

export type Setup =
  | { kind: 'dealt'; board: Board; seed: string; addsClues?: boolean }
  /** A goal from a link. It comes with no order if the search could not decide it, and can then get no clues. */
  | { kind: 'given'; puzzle: Puzzle; order: Square[] | null; addsClues?: boolean }
  | { kind: 'journey'; board: number };

export function start(setup: Setup): State {
  const { puzzle, order } = puzzleOf(setup);
  return {
    puzzle,
    orders: order ? [order] : [],
    history: startHistory(null),
    bookmark: null,
    seconds: 0,
    undos: 0,
    aids: USUAL_AIDS,
    hinted: false,
    warned: false,
    hint: null,
    journey: setup.kind === 'journey' ? setup.board : null,
  };
}

function puzzleOf(setup: Setup): { puzzle: Puzzle; order: Square[] | null } {
  if (setup.kind === 'journey') return journeyPuzzle(setup.board);
  const { puzzle, order } = setup.kind === 'dealt' ? deal(setup.board, seededChance(setup.seed)) : setup;
  return { puzzle: setup.addsClues && order ? withClues(puzzle, order) : puzzle, order };
}
