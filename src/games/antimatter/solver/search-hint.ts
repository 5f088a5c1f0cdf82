import type { OnProgress } from '../../../contract/messages.ts';
import { at } from '../../../lib/numbers.ts';
import { type Entrance, entrances, type Square, squareAt, squares } from '../rules/chamber.ts';
import { type Marks, markAt, squaresMarked } from '../rules/marks.ts';
import { endsOf, fits, fly, type Ray, rayAt, shoot } from '../rules/rays.ts';
import { type Evidence, solverFor } from './layouts.ts';
import { Prover } from './prover.ts';

/** The most nodes for each kind of question. Small ones also keep a hint to what a person could work out. */
const NODES = { contradiction: 40, survey: 2500, guess: 250, atom: 600, plainlyEmpty: 3, empty: 30 };
const SURVEYED_LAYOUTS = 24;

/** It has no place for the hidden layout, so a hint cannot give that away. */
export interface SearchRequest extends Evidence {
  marks: Marks;
}

export type SearchHint =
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

/** What a short search of the layouts can say. It gives no reason. */
export function searchHint(request: SearchRequest, onProgress?: OnProgress): SearchHint {
  const contradicted = contradictedRay(request);
  if (contradicted) return { kind: 'contradiction', ray: contradicted };

  const prover = new Prover(request, onProgress);
  prover.survey(SURVEYED_LAYOUTS, NODES.survey);
  const unused = unusedEntrances(request);
  const settled = prover.knowsAll
    ? unused.every((entrance) => worthOf(request.size, entrance, prover.examples) === 0)
    : unused.length === 0;
  if (settled && guessesFit(request)) return { kind: 'done' };

  const deduced = deduction(request, prover);
  if (deduced) return deduced;
  return settled ? lastChoice(request, prover) : { kind: 'fire', entrance: bestEntrance(request, prover, unused) };
}

function guessesFit({ size, atomCount, rays, marks }: SearchRequest): boolean {
  const atoms = squaresMarked(marks, 'guess');
  return atoms.length === atomCount && fits({ size, atoms }, rays);
}

function contradictedRay(request: SearchRequest): Ray | undefined {
  const atoms = squaresMarked(request.marks, 'guess');
  // More guesses than atoms are a list of candidates, not a claim.
  if (atoms.length === 0 || atoms.length > request.atomCount) return undefined;
  return request.rays.find(
    (ray) => solverFor({ ...request, rays: [ray] })({ wanted: 1, nodes: NODES.contradiction, atoms }).complete,
  );
}

/** Wrong guesses come first, then atoms under wrong notes, other atoms, then the empty squares that are easiest to see. */
function deduction({ size, atomCount, marks }: SearchRequest, prover: Prover): SearchHint | undefined {
  const guesses = squaresMarked(marks, 'guess');
  const claimed = guesses.length <= atomCount ? guesses : [];
  const wrong = claimed.find((square) => prover.mustBeEmpty(square, NODES.guess));
  if (wrong !== undefined) return { kind: 'empty', squares: [wrong] };

  const unguessed = [...squaresMarked(marks, 'empty'), ...squaresMarked(marks, 'none')];
  const atomNodes = prover.examples.length > 0 ? NODES.atom : NODES.plainlyEmpty;
  const atom = unguessed.find((square) => prover.mustHoldAtom(square, atomNodes));
  if (atom !== undefined) return { kind: 'atom', square: atom };

  const unnoted = squares(size).filter((square) => markAt(marks, square) !== 'empty');
  for (const nodes of [NODES.plainlyEmpty, NODES.empty]) {
    const empty = unnoted.filter((square) => prover.mustBeEmpty(square, nodes));
    if (empty.length > 0) return { kind: 'empty', squares: empty };
  }
  return undefined;
}

function bestEntrance({ size, marks }: SearchRequest, prover: Prover, unused: Entrance[]): Entrance {
  const rated = unused.map((entrance) => ({
    entrance,
    worth: worthOf(size, entrance, prover.examples),
    unmarked: unmarkedAhead(size, entrance, marks),
  }));
  rated.sort((a, b) => b.worth - a.worth || b.unmarked - a.unmarked);
  return at(rated, 0).entrance;
}

/** Leads towards whichever of the twin layouts is nearest to the guesses. */
function lastChoice(request: SearchRequest, { examples }: Prover): SearchHint {
  const guesses = squaresMarked(request.marks, 'guess');
  const guessed = (atoms: Square[]): number => atoms.filter((atom) => guesses.includes(atom)).length;
  const twins = examples.length > 0 ? examples : solverFor(request)({ wanted: 1, nodes: Infinity }).layouts;
  const nearest = twins.reduce((best, twin) => (guessed(twin) > guessed(best) ? twin : best));
  const surplus = guesses.find((guess) => !nearest.includes(guess));
  if (surplus !== undefined) return { kind: 'surplus', square: surplus };
  const missing = nearest.filter((atom) => !guesses.includes(atom));
  return { kind: 'choice', square: at(missing, 0) };
}

function unusedEntrances({ size, rays }: Evidence): Entrance[] {
  return entrances(size).filter((entrance) => !rayAt(rays, entrance));
}

/** What a ray would tell about which of these layouts is the hidden one, in bits for each marker that it costs. */
export function worthOf(size: number, entrance: Entrance, examples: readonly Square[][]): number {
  const exits = new Map<Entrance, number>();
  let markers = 0;
  for (const atoms of examples) {
    const ray = shoot({ size, atoms }, entrance);
    exits.set(ray.exit, (exits.get(ray.exit) ?? 0) + 1);
    markers += endsOf(ray).length;
  }
  if (exits.size < 2) return 0;
  const bits = [...exits.values()].reduce((sum, count) => sum + count * Math.log2(examples.length / count), 0);
  return bits / markers;
}

/** How many squares on the line of an entrance the player has yet to mark. */
function unmarkedAhead(size: number, entrance: Entrance, marks: Marks): number {
  const line = fly({ size, atoms: [] }, entrance).path.slice(1, -1);
  return line.filter((point) => markAt(marks, squareAt(size, point)) === 'none').length;
}
