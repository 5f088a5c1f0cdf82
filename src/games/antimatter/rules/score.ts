import type { Layout, Square } from './chamber.ts';
import { allRays, endsOf, fits, type Ray } from './rays.ts';

const POINTS_PER_MISS = 5;

export interface Verdict {
  found: Square[];
  missed: Square[];
  wrong: Square[];
  /** The guesses are not the hidden atoms, but no ray could tell the two apart. */
  twin: boolean;
  markers: number;
  penalty: number;
  score: number;
}

export function countMarkers(rays: readonly Ray[]): number {
  return rays.flatMap(endsOf).length;
}

export function judge(layout: Layout, rays: readonly Ray[], guesses: Square[]): Verdict {
  const twin = isTwin(layout, guesses);
  const answer = twin ? guesses : layout.atoms;
  const missed = answer.filter((atom) => !guesses.includes(atom));
  const markers = countMarkers(rays);
  const penalty = POINTS_PER_MISS * missed.length;
  return {
    found: answer.filter((atom) => guesses.includes(atom)),
    missed,
    wrong: guesses.filter((guess) => !answer.includes(guess)),
    twin,
    markers,
    penalty,
    score: markers + penalty,
  };
}

function isTwin(layout: Layout, guesses: Square[]): boolean {
  const differs = guesses.some((guess) => !layout.atoms.includes(guess));
  return differs && guesses.length === layout.atoms.length && fits({ ...layout, atoms: guesses }, allRays(layout));
}
