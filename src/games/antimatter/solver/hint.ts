import type { OnProgress } from '../../../contract/messages.ts';
import { at } from '../../../lib/numbers.ts';
import { type Entrance, type Square, squares } from '../rules/chamber.ts';
import { type Marks, markAt, squaresMarked } from '../rules/marks.ts';
import { fits, type Ray } from '../rules/rays.ts';
import { Inquiry } from './inquiry.ts';
import { type Evidence, solverFor } from './layouts.ts';
import { unmarkedAhead, unusedEntrances, worthOf } from './next-ray.ts';

/** The most nodes for each kind of question. Small ones also keep a hint to what a person could work out. */
const NODES = { contradiction: 40, survey: 2500, guess: 250, atom: 600, plainlyEmpty: 3, empty: 30 };
const SURVEYED_LAYOUTS = 24;

/** It has no place for the hidden layout, so a hint cannot give that away. */
interface HintRequest extends Evidence {
  marks: Marks;
}

export type Hint =
  /** No layout that includes the guesses gives this ray. */
  | { kind: 'contradiction'; ray: Ray }
  | { kind: 'empty'; squares: Square[] }
  | { kind: 'atom'; square: Square }
  | { kind: 'fire'; entrance: Entrance }
  /** No ray can tell the layouts that are left apart, and one of them has an atom here. */
  | { kind: 'choice'; square: Square }
  /** No ray can tell the layouts that are left apart, and this guess is not in the one nearest to the guesses. */
  | { kind: 'surplus'; square: Square }
  /** The guesses will count as wholly right. */
  | { kind: 'done' };

export function hint(request: HintRequest, onProgress?: OnProgress): Hint {
  const contradicted = contradictedRay(request);
  if (contradicted) return { kind: 'contradiction', ray: contradicted };

  const inquiry = new Inquiry(request, onProgress);
  inquiry.survey(SURVEYED_LAYOUTS, NODES.survey);
  const unused = unusedEntrances(request);
  const settled = inquiry.knowsAll
    ? unused.every((entrance) => worthOf(request.size, entrance, inquiry.examples) === 0)
    : unused.length === 0;
  if (settled && guessesFit(request)) return { kind: 'done' };

  const deduced = deduction(request, inquiry);
  if (deduced) return deduced;
  return settled ? lastChoice(request, inquiry) : { kind: 'fire', entrance: bestEntrance(request, inquiry, unused) };
}

function guessesFit({ size, atomCount, rays, marks }: HintRequest): boolean {
  const atoms = squaresMarked(marks, 'guess');
  return atoms.length === atomCount && fits({ size, atoms }, rays);
}

function contradictedRay(request: HintRequest): Ray | undefined {
  const atoms = squaresMarked(request.marks, 'guess');
  // More guesses than atoms are a list of candidates, not a claim.
  if (atoms.length === 0 || atoms.length > request.atomCount) return undefined;
  return request.rays.find(
    (ray) => solverFor({ ...request, rays: [ray] })({ wanted: 1, nodes: NODES.contradiction, atoms }).complete,
  );
}

/** Wrong guesses come first, then atoms, then the empty squares that are easiest to see. */
function deduction({ size, atomCount, marks }: HintRequest, inquiry: Inquiry): Hint | undefined {
  const guesses = squaresMarked(marks, 'guess');
  const claimed = guesses.length <= atomCount ? guesses : [];
  const wrong = claimed.find((square) => inquiry.mustBeEmpty(square, NODES.guess));
  if (wrong !== undefined) return { kind: 'empty', squares: [wrong] };

  const unguessed = squares(size).filter((square) => markAt(marks, square) !== 'guess');
  const atomNodes = inquiry.examples.length > 0 ? NODES.atom : NODES.plainlyEmpty;
  const atom = unguessed.find((square) => inquiry.mustHoldAtom(square, atomNodes));
  if (atom !== undefined) return { kind: 'atom', square: atom };

  const unnoted = squares(size).filter((square) => markAt(marks, square) !== 'empty');
  for (const nodes of [NODES.plainlyEmpty, NODES.empty]) {
    const empty = unnoted.filter((square) => inquiry.mustBeEmpty(square, nodes));
    if (empty.length > 0) return { kind: 'empty', squares: empty };
  }
  return undefined;
}

function bestEntrance({ size, marks }: HintRequest, inquiry: Inquiry, unused: Entrance[]): Entrance {
  const rated = unused.map((entrance) => ({
    entrance,
    worth: worthOf(size, entrance, inquiry.examples),
    unmarked: unmarkedAhead(size, entrance, marks),
  }));
  rated.sort((a, b) => b.worth - a.worth || b.unmarked - a.unmarked);
  return at(rated, 0).entrance;
}

/** Leads towards whichever of the twin layouts is nearest to the guesses. */
function lastChoice(request: HintRequest, { examples }: Inquiry): Hint {
  const guesses = squaresMarked(request.marks, 'guess');
  const guessed = (atoms: Square[]): number => atoms.filter((atom) => guesses.includes(atom)).length;
  const twins = examples.length > 0 ? examples : solverFor(request)({ wanted: 1, nodes: Infinity }).layouts;
  const nearest = twins.reduce((best, twin) => (guessed(twin) > guessed(best) ? twin : best));
  const surplus = guesses.find((guess) => !nearest.includes(guess));
  if (surplus !== undefined) return { kind: 'surplus', square: surplus };
  const missing = nearest.filter((atom) => !guesses.includes(atom));
  return { kind: 'choice', square: at(missing, 0) };
}
