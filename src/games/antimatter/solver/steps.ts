// One function for each technique. The boards of Deduce are made with them, so a change here changes what a seed gives.
import type { Square } from '../rules/chamber.ts';
import { kindOf, type Ray } from '../rules/rays.ts';
import { TECHNIQUES, type Technique } from '../rules/techniques.ts';
import type { Clue } from './clues.ts';
import { type Cell, OPEN, squareOf } from './grid.ts';
import { type Facts, learn, type Position, supposing } from './position.ts';
import { acrossFrom, routesOf, type Walk, walk } from './walk.ts';

/** More rays than this are too many to follow in one picture. */
const TRACED_AT_ONCE = 3;
/** How many atoms a person would try out to see that a ray has one route. With two left, its turns give it away. */
const ROUTE_TRIES = { few: 400, many: 12 };
const FEW_ATOMS = 2;

/** One deduction. Its facts follow from its rays, the number of atoms, and what was known before. */
export interface Step extends Facts {
  technique: Technique;
  /** Each is read from the end that matters. */
  rays: Ray[];
  /** The atom that is supposed, and then the one that it would call for. */
  supposed: Square[];
  /** For Trace: how many moves of each ray are certain. */
  moves: number[];
}

interface Finding {
  clues: Clue[];
  atoms?: Cell[];
  empty?: Cell[];
  supposed?: Cell[];
  moves?: number[];
}

/** `walks` has every clue's, those with the fewest remedies first. */
type Finder = (position: Position, walks: Walk[]) => Finding | undefined;

function openCells({ cells }: Position): Cell[] {
  const open: Cell[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === OPEN) open.push(cell);
  return open;
}

function count(position: Position): Finding | undefined {
  const open = openCells(position);
  return open.length === position.atomsLeft ? { clues: [], atoms: open } : undefined;
}

/** It starts from a ray that goes wrong, and cites only as many others as it takes. */
function lastAtom(position: Position, walks: Walk[]): Finding | undefined {
  if (position.atomsLeft !== 1) return undefined;
  const suiting = (cells: Cell[], clue: Clue): Cell[] =>
    cells.filter((cell) => supposing(position, cell, () => walk(position, clue).arrives));
  const astray = walks.find(({ arrives }) => !arrives);
  const clues = astray ? [astray.clue] : [];
  let places = astray ? suiting(astray.remedies, astray.clue) : openCells(position);
  while (places.length > 1) {
    const narrowed = position.clues.map((clue) => ({ clue, left: suiting(places, clue) }));
    const [best] = narrowed.sort((a, b) => a.left.length - b.left.length);
    if (!best || best.left.length === places.length) return undefined;
    clues.push(best.clue);
    places = best.left;
  }
  return { clues, atoms: places };
}

function entrance({ size, cells, clues }: Position): Finding | undefined {
  const doorway = ({ ray, start, heading }: Clue): Cell[] => {
    const ahead = start + heading;
    const across = acrossFrom(size, heading);
    const cleared = { absorbed: [], reflected: [ahead], exited: [ahead - across, ahead, ahead + across] };
    return cleared[kindOf(ray)].filter((cell) => cells[cell] === OPEN);
  };
  const telling = clues.filter((clue) => doorway(clue).length > 0);
  return telling.length > 0 ? { clues: telling, empty: telling.flatMap(doorway) } : undefined;
}

function trace(_: Position, walks: Walk[]): Finding | undefined {
  const telling = walks.filter(({ cleared }) => cleared.length > 0).slice(0, TRACED_AT_ONCE);
  if (telling.length === 0) return undefined;
  return {
    clues: telling.map(({ clue }) => clue),
    empty: telling.flatMap(({ cleared }) => cleared),
    moves: telling.map(({ certainMoves }) => certainMoves),
  };
}

function onlyRemedy({ arrives, remedies }: Walk): Cell | undefined {
  return !arrives && remedies.length === 1 ? remedies[0] : undefined;
}

function remedy(_: Position, walks: Walk[]): Finding | undefined {
  const found = walks.find((one) => onlyRemedy(one) !== undefined);
  return found && { clues: [found.clue], atoms: found.remedies };
}

/** A route that places an atom comes before one that only clears squares. */
function route(position: Position, walks: Walk[]): Finding | undefined {
  const tries = position.atomsLeft <= FEW_ATOMS ? ROUTE_TRIES.few : ROUTE_TRIES.many;
  const unsettled = walks.filter(({ remedies }) => remedies.length > 0);
  for (const { clue } of unsettled.sort((a, b) => Number(a.arrives) - Number(b.arrives))) {
    const [only, other] = routesOf(position, clue, tries) ?? [];
    if (only && !other) return { clues: [clue], ...only };
  }
  return undefined;
}

function isHopeless(position: Position, clue: Clue): boolean {
  const { arrives, remedies } = walk(position, clue);
  return !arrives && (remedies.length === 0 || position.atomsLeft === 0);
}

/** Only an atom at the ray's first fork settles where it goes next. A fork has at most three squares. */
function firstFork({ remedies }: Walk): Cell[] {
  return remedies.slice(0, 3);
}

function whatIf(position: Position, walks: Walk[]): Finding | undefined {
  for (const one of walks) {
    const cell = firstFork(one).find((tried) => supposing(position, tried, () => isHopeless(position, one.clue)));
    if (cell !== undefined) return { clues: [one.clue], empty: [cell], supposed: [cell] };
  }
  return undefined;
}

function chain(position: Position, walks: Walk[]): Finding | undefined {
  if (position.atomsLeft < 2) return undefined;
  for (const one of walks) {
    for (const cell of firstFork(one)) {
      const found = supposing(position, cell, () => chainFrom(position, one.clue, cell));
      if (found) return found;
    }
  }
  return undefined;
}

function chainFrom(position: Position, clue: Clue, supposed: Cell): Finding | undefined {
  const needed = onlyRemedy(walk(position, clue));
  if (needed === undefined) return undefined;
  const spoilt = supposing(position, needed, () => position.clues.find((other) => isHopeless(position, other)));
  return spoilt && { clues: [clue, spoilt], empty: [supposed], supposed: [supposed, needed] };
}

const FINDERS: Record<Technique, Finder> = { count, lastAtom, entrance, trace, remedy, route, whatIf, chain };

function hasMoreToTell({ remedies, cleared }: Walk): boolean {
  return remedies.length + cleared.length > 0;
}

/** The easiest step that these techniques allow, until every atom is placed. The position forgets rays that are spent. */
export function nextStep(position: Position, techniques: readonly Technique[]): Step | undefined {
  if (position.atomsLeft === 0) return undefined;
  const walks = position.clues.map((clue) => walk(position, clue)).filter(hasMoreToTell);
  position.clues = walks.map(({ clue }) => clue);
  walks.sort((a, b) => a.remedies.length - b.remedies.length);
  const squaresAt = (cells: Cell[] = []): Square[] => [...new Set(cells)].map((cell) => squareOf(position.size, cell));

  for (const technique of TECHNIQUES) {
    const found = techniques.includes(technique) && FINDERS[technique](position, walks);
    if (!found) continue;
    return {
      technique,
      rays: found.clues.map(({ ray }) => ray),
      atoms: squaresAt(found.atoms),
      empty: squaresAt(found.empty),
      supposed: squaresAt(found.supposed),
      moves: found.moves ?? [],
    };
  }
  return undefined;
}

/** Takes every step that there is, and so changes the position. */
export function reason(position: Position, techniques: readonly Technique[]): Step[] {
  const steps: Step[] = [];
  for (let step = nextStep(position, techniques); step; step = nextStep(position, techniques)) {
    learn(position, step);
    steps.push(step);
  }
  return steps;
}
