// The words of a hint, a guide and a tried ray.

import { sentences } from '../../../i18n/figures.ts';
import { at } from '../../../lib/numbers.ts';
import type { Advice } from '../../../ui/teaching/advice.tsx';
import type { Entrance } from '../rules/chamber.ts';
import { markAt } from '../rules/marks.ts';
import { fits, kindOf, rayAt, seenFrom, shoot } from '../rules/rays.ts';
import type { Status } from '../rules/status.ts';
import type { Hint } from '../solver/hint.ts';
import type { Step } from '../solver/steps.ts';
import type { Text } from '../text/index.ts';
import { SUPPOSED_LETTERS } from '../view/sketch.ts';
import { markerTargets } from '../view/spots.ts';
import type { Guide } from './guide.ts';
import type { ShownHint } from './hints.ts';
import { evidenceOf, guessedLayout, type Lighting } from './lighting.ts';
import { entranceName, squareName, targetName } from './names.ts';

/** A screen reader is told of this many lit places by name. The rest carry a description. */
const MOST_NAMED = 8;

export function adviceOfHint(text: Text, status: Status, { hint, stage }: ShownHint): Advice {
  if (stage === 'where') return { words: whereWords(text, status, hint) };
  if (stage === 'move') return { words: moveWords(text, status.size, hint) };
  if (hint.kind !== 'step') return { words: whyWords(text, status, hint) };
  const { technique, atoms } = hint.step;
  const words = technique === 'count' && atoms.length === 0 ? text.why.allFound : text.reasons[technique];
  return { title: text.techniques[technique], words };
}

function whereWords({ where }: Text, status: Status, hint: Hint): string {
  if (hint.kind === 'fire') return where.fire;
  if (hint.kind === 'mistake' || hint.kind === 'contradiction') return where.mistake;
  if (hint.kind !== 'step') return where.search;
  const markers = markerTargets(evidenceOf(hint, status)).length;
  return markers === 0 ? where.squares : where.markers(markers);
}

function whyWords({ why }: Text, { marks }: Status, hint: Exclude<Hint, { kind: 'step' }>): string {
  switch (hint.kind) {
    case 'mistake':
      if (!hint.ray) return why.together;
      return markAt(marks, hint.square) === 'guess' ? why.wrongGuess : why.wrongNote;
    case 'atom':
    case 'empty':
      return why.search;
    case 'choice':
    case 'surplus':
      return why.twins;
    default:
      return why[hint.kind];
  }
}

function moveWords(text: Text, size: number, hint: Hint): string {
  const { moves } = text;
  switch (hint.kind) {
    case 'step':
      return factWords(text, size, hint.step);
    case 'empty':
      return factWords(text, size, { atoms: [], empty: hint.squares });
    case 'atom':
    case 'choice':
      return moves[hint.kind](squareName(text, size, hint.square));
    case 'mistake':
    case 'surplus':
      return moves.cleared(squareName(text, size, hint.square));
    case 'fire':
      return moves.fire(entranceName(text, size, hint.entrance));
    case 'contradiction':
      return moves.contradiction;
    case 'done':
      return text.why.done;
  }
}

function factWords(text: Text, size: number, { atoms, empty }: Pick<Step, 'atoms' | 'empty'>): string {
  const { moves } = text;
  return sentences(
    atoms.length === 1 && moves.atom(squareName(text, size, at(atoms, 0))),
    atoms.length > 1 && moves.atoms(atoms.length),
    empty.length === 1 && moves.empty(squareName(text, size, at(empty, 0))),
    empty.length > 1 && moves.empties(empty.length),
  );
}

/** Nothing until there is a guess for every atom. */
export function fitWords(text: Text, status: Status): string | undefined {
  const layout = guessedLayout(status);
  if (layout.atoms.length < status.atomCount || status.nextRay !== null) return undefined;
  if (layout.atoms.length > status.atomCount) return text.tooMany(status.atomCount);
  return fits(layout, status.rays) ? text.journey.fits : text.journey.misfits;
}

export function adviceOfGuide(text: Text, status: Status, guide: Guide): Advice {
  const { journey } = text;
  if (guide.kind === 'opening') return { words: journey.openings[guide.board] ?? '' };
  if (guide.kind === 'firing') {
    return { words: fitWords(text, status) ?? journey.scripts[guide.board]?.[status.rays.length] ?? '' };
  }
  const { hint } = guide;
  if (hint.kind === 'done') return { words: journey.fits };
  const { title, words } = adviceOfHint(text, status, { hint, stage: 'why' });
  if (hint.kind !== 'step') return { words };
  const { atoms, empty } = hint.step;
  const task = atoms.length > 0 ? journey.markAtoms(atoms.length) : journey.markEmpty(empty.length);
  return { title, words: sentences(words, task) };
}

/** What a ray does among the guesses, and whether its marker says the same. */
export function trialWords(text: Text, status: Status, entrance: Entrance): string {
  const { trial } = text;
  const tried = shoot(guessedLayout(status), entrance);
  const kind = kindOf(tried);
  const outcome = kind === 'exited' ? trial.exits(entranceName(text, status.size, tried.exit)) : trial[kind];
  const ray = rayAt(status.rays, entrance);
  if (!ray) return outcome;
  return sentences(outcome, seenFrom(ray, entrance).exit === tried.exit ? trial.agrees : trial.differs);
}

/** For a screen reader: the advice, and then what is lit. */
export function spoken(text: Text, status: Status, { title, words }: Advice, { pointed, sketch }: Lighting): string {
  const lettered = (sketch?.supposed ?? []).map(
    (square, index) => `${SUPPOSED_LETTERS[index]}: ${squareName(text, status.size, square)}.`,
  );
  const named = pointed.slice(0, MOST_NAMED).map((target) => targetName(text, status, target));
  const others = pointed.length - named.length;
  return sentences(title && `${title}.`, words, ...lettered, named.length > 0 && text.lit(named.join('; '), others));
}
