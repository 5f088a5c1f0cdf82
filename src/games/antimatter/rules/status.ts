import type { BaseStatus, Result } from '../../../contract/game.ts';
import type { Layout } from './chamber.ts';
import type { Marks } from './marks.ts';
import { canReveal, guessesOf, verdictOf, visibleLayout } from './play.ts';
import type { Ray } from './rays.ts';
import type { Verdict } from './score.ts';
import { firedRays, type LayoutSource, type Phase, type State } from './state.ts';

/** Until the reveal it holds only what the player has been told. */
export interface Status extends BaseStatus {
  size: number;
  atomCount: number;
  origin: LayoutSource;
  phase: Phase;
  lesson: number | null;
  rays: Ray[];
  marks: Marks;
  hinted: boolean;
  canUndo: boolean;
  canRedo: boolean;
  canReveal: boolean;
  visible: Layout | null;
  verdict: Verdict | null;
}

export function statusOf(state: State): Status {
  const { layout, origin, phase, lesson, fired, marks, hinted } = state;
  const verdict = phase === 'revealed' ? verdictOf(state) : null;
  const isGame = lesson === null;
  const isTouched = hinted || fired.length + marks.past.length + marks.future.length + guessesOf(state).length > 0;
  return {
    begun: isTouched,
    clock: 'none',
    ending: verdict && { won: verdict.missed.length === 0, results: isGame ? [resultOf(state, verdict)] : [] },
    size: layout.size,
    atomCount: layout.atoms.length,
    origin,
    phase,
    lesson,
    rays: firedRays(state),
    marks: marks.present,
    hinted,
    canUndo: !verdict && marks.past.length > 0,
    canRedo: !verdict && marks.future.length > 0,
    canReveal: canReveal(state),
    visible: visibleLayout(state),
    verdict,
  };
}

function resultOf({ layout, origin, hinted }: State, { score, missed }: Verdict): Result {
  const marks = [
    ...(missed.length > 0 ? ['unsolved'] : []),
    ...(hinted ? ['hinted'] : []),
    ...(origin === 'set' ? ['set'] : []),
  ];
  return { table: `${layout.size}-${layout.atoms.length}`, value: score, unit: 'points', best: 'lowest', marks };
}
