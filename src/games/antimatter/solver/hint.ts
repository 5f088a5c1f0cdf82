import type { OnProgress } from '../../../contract/messages.ts';
import { at } from '../../../lib/numbers.ts';
import type { Square } from '../rules/chamber.ts';
import { type Marks, markAt, squaresMarked } from '../rules/marks.ts';
import type { Ray } from '../rules/rays.ts';
import type { Technique } from '../rules/techniques.ts';
import { ATOM, EMPTY, OPEN } from './grid.ts';
import { type Facts, learn, type Position, positionOf, squaresHolding } from './position.ts';
import { Prover } from './prover.ts';
import { type SearchHint, type SearchRequest, searchHint } from './search-hint.ts';
import { nextStep, reason, type Step } from './steps.ts';
import { routesOf } from './walk.ts';

/** For showing that a wrong mark leaves a ray no route. */
const CLASH_TRIES = 400;
/** For proving a guess that no technique gives. */
const VOUCH_NODES = 250;

/** It has no place for the hidden layout, so a hint cannot give that away. */
export interface HintRequest extends SearchRequest {
  shown: Square[];
  techniques: readonly Technique[];
}

export type Hint =
  /** The step has only the squares that are not yet marked so. It builds on the `known` atoms. */
  | { kind: 'step'; step: Step; known: Square[] }
  /** With this mark, and those that are proved, the ray has no route. Without a ray it takes several to see. */
  | { kind: 'mistake'; square: Square; ray: Ray | null; known: Square[] }
  | SearchHint;

/**
 * A wrong mark, or else the easiest step from the player's marks, or else whatever a search finds.
 * Only marks that follow from the rays are built on, so a lucky guess can lead to no false claim.
 */
export function hint(request: HintRequest, onProgress?: OnProgress): Hint {
  const { marks, techniques } = request;
  const end = positionOf(request, { atoms: request.shown, empty: [] });
  const steps = reason(end, techniques);
  const isSolved = end.atomsLeft === 0;
  const proved = factsOf(end);
  const sound = markedAmong(marks, proved);

  const mistake = mistakeIn(request, proved, sound);
  if (mistake) return mistake;
  if (isSolved && sound.atoms.length === request.atomCount) return lastWord(request, proved);
  const found = isSolved ? undefined : searchHint(request, onProgress);
  if (found && (found.kind === 'done' || isCorrection(found, marks))) return found;

  // More knowledge can hide a supposition's pattern. The way from the start is then still open.
  const fromStart = steps.map((step) => unmarkedPart(step, marks)).find(isNews);
  return (
    stepFrom(request, sound) ??
    (fromStart && { kind: 'step', step: fromStart, known: sound.atoms }) ??
    stepFrom(request, vouchedFor(request, sound)) ??
    found ??
    searchHint(request, onProgress)
  );
}

function factsOf(position: Position): Facts {
  const atoms = squaresHolding(position, ATOM);
  const rest = position.atomsLeft === 0 ? squaresHolding(position, OPEN) : [];
  return { atoms, empty: [...squaresHolding(position, EMPTY), ...rest] };
}

function markedAmong(marks: Marks, { atoms, empty }: Facts): Facts {
  return {
    atoms: atoms.filter((square) => markAt(marks, square) === 'guess'),
    empty: empty.filter((square) => markAt(marks, square) === 'empty'),
  };
}

/** After Set all the guesses are a list of candidates, and no claim. */
function areCandidates({ marks, atomCount }: HintRequest): boolean {
  return squaresMarked(marks, 'guess').length > 2 * atomCount;
}

function mistakeIn(request: HintRequest, proved: Facts, sound: Facts): Hint | undefined {
  const { marks } = request;
  const wrong = markedAmong(marks, { atoms: areCandidates(request) ? [] : proved.empty, empty: proved.atoms });
  const suspects = [...wrong.atoms, ...wrong.empty];
  for (const square of suspects) {
    const position = positionOf(request, sound);
    learn(position, markedAmong(marks, { atoms: [square], empty: [square] }));
    const clash = position.clues.find((clue) => routesOf(position, clue, CLASH_TRIES)?.length === 0);
    if (clash) return { kind: 'mistake', square, ray: clash.ray, known: squaresHolding(position, ATOM) };
  }
  const [square] = suspects;
  return square === undefined ? undefined : { kind: 'mistake', square, ray: null, known: [] };
}

/** Every atom is proved and marked. Any other guess is a candidate that is left over. */
function lastWord({ marks, rays }: HintRequest, proved: Facts): Hint {
  const empty = proved.empty.filter((square) => markAt(marks, square) === 'guess');
  if (empty.length === 0) return { kind: 'done' };
  const step: Step = { technique: 'count', rays, atoms: [], empty, supposed: [], moves: [] };
  return { kind: 'step', step, known: proved.atoms };
}

function isCorrection(found: SearchHint, marks: Marks): boolean {
  if (found.kind === 'atom') return markAt(marks, found.square) === 'empty';
  if (found.kind === 'empty') return found.squares.length === 1 && markAt(marks, at(found.squares, 0)) === 'guess';
  return found.kind === 'contradiction';
}

/** Adds the guesses that only a search proves, such as one that an earlier hint gave. */
function vouchedFor(request: HintRequest, sound: Facts): Facts {
  const prover = new Prover(request);
  const others = areCandidates(request) ? [] : squaresMarked(request.marks, 'guess');
  const atoms = others.filter((square) => sound.atoms.includes(square) || prover.mustHoldAtom(square, VOUCH_NODES));
  return { ...sound, atoms: [...sound.atoms, ...atoms] };
}

function stepFrom(request: HintRequest, known: Facts): Hint | undefined {
  const { marks, techniques } = request;
  const position = positionOf(request, known);
  for (let step = nextStep(position, techniques); step; step = nextStep(position, techniques)) {
    const news = unmarkedPart(step, marks);
    if (isNews(news)) return { kind: 'step', step: news, known: squaresHolding(position, ATOM) };
    learn(position, step);
  }
  return undefined;
}

function unmarkedPart(step: Step, marks: Marks): Step {
  return {
    ...step,
    atoms: step.atoms.filter((square) => markAt(marks, square) !== 'guess'),
    empty: step.empty.filter((square) => markAt(marks, square) !== 'empty'),
  };
}

function isNews({ atoms, empty }: Step): boolean {
  return atoms.length + empty.length > 0;
}
