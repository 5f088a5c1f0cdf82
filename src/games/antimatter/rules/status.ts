import type { BaseStatus, Result } from '../../../contract/game.ts';
import { type Award, starsFor } from '../../../lib/stars.ts';
import type { Entrance, Layout, Square } from './chamber.ts';
import { guideOf } from './journey.ts';
import type { Marks } from './marks.ts';
import { canReveal, guessesOf, verdictOf, visibleLayout } from './play.ts';
import type { Ray } from './rays.ts';
import type { Verdict } from './score.ts';
import { firedRays, type LayoutSource, type Phase, type Puzzle, type State } from './state.ts';

/** Until the reveal it holds only what the player has been told. */
export interface Status extends BaseStatus {
  size: number;
  atomCount: number;
  source: LayoutSource;
  phase: Phase;
  puzzle: Puzzle | null;
  shown: Square[];
  rays: Ray[];
  /** The one entrance that a guided board lets the player fire from next. */
  nextRay: Entrance | null;
  ticked: Entrance[];
  marks: Marks;
  bookmark: Marks | null;
  takeBacks: number;
  hinted: boolean;
  canUndo: boolean;
  canRedo: boolean;
  canReveal: boolean;
  visible: Layout | null;
  verdict: Verdict | null;
}

export function statusOf(state: State): Status {
  const { layout, source, phase, puzzle, shown, fired, waiting, ticked, marks, bookmark, takeBacks, hinted } = state;
  const verdict = phase === 'revealed' ? verdictOf(state) : null;
  const won = verdict?.missed.length === 0;
  const firesOwnRays = !puzzle || (puzzle.kind === 'journey' && guideOf(puzzle.board) === 'firing');
  const ownRays = firesOwnRays ? fired.length : 0;
  const ownGuesses = guessesOf(state).length - shown.length;
  return {
    begun: hinted || ownRays + ownGuesses + ticked.length + marks.past.length + marks.future.length > 0,
    clock: 'none',
    ending: verdict && { won, results: puzzle?.kind === 'journey' ? [] : [resultOf(state, verdict)] },
    award: won ? awardOf(state) : undefined,
    size: layout.size,
    atomCount: layout.atoms.length,
    source,
    phase,
    puzzle,
    shown,
    rays: firedRays(state),
    nextRay: waiting[0] ?? null,
    ticked,
    marks: marks.present,
    bookmark,
    takeBacks,
    hinted,
    canUndo: !verdict && marks.past.length > 0,
    canRedo: !verdict && marks.future.length > 0,
    canReveal: canReveal(state),
    visible: visibleLayout(state),
    verdict,
  };
}

/** The stars that a board of the journey earns if it is solved now. */
export function starsInReach(
  { hinted, takeBacks }: Pick<State, 'hinted' | 'takeBacks'>,
  allowed: number,
): Award['stars'] {
  return starsFor(!hinted, takeBacks <= allowed);
}

function awardOf(state: State): Award | undefined {
  const { puzzle } = state;
  if (puzzle?.kind !== 'journey') return undefined;
  return { mode: 'journey', board: puzzle.board, stars: starsInReach(state, puzzle.takeBacksAllowed) };
}

function resultOf({ layout, source, puzzle, hinted }: State, { score, missed }: Verdict): Result {
  const marks = [
    ...(missed.length > 0 ? ['unsolved'] : []),
    ...(hinted ? ['hinted'] : []),
    ...(source === 'set' ? ['set'] : []),
  ];
  const table = [layout.size, layout.atoms.length, ...(puzzle?.kind === 'deduce' ? [puzzle.grade] : [])].join('-');
  return { table, value: score, unit: 'points', best: 'lowest', marks };
}
