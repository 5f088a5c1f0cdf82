// The two ways in which a person follows a ray through a chamber that is partly known.
import { SIZES } from '../rules/chamber.ts';
import { ABSORBED } from '../rules/rays.ts';
import type { Clue } from './clues.ts';
import { ATOM, type Cell, EMPTY, OPEN, WALL } from './grid.ts';
import type { Position } from './position.ts';

/** A ray's path if every open cell were empty. */
export interface Walk {
  clue: Clue;
  /** It ends as its marker says. */
  arrives: boolean;
  /** The open cells on the way in which an atom might yet bring it to its marker, in order. */
  remedies: Cell[];
  /** The open cells before the first remedy. The path is certain there, and an atom would give another marker. */
  cleared: Cell[];
  /** How many moves are certain. */
  certainMoves: number;
}

export function acrossFrom(size: number, heading: number): number {
  return heading === 1 || heading === -1 ? size + 2 : 1;
}

/** Before it has entered, one atom beside the cell ahead sends a ray back. Inside it takes both. */
function atomsToReflect(here: Cell, start: Cell): number {
  return here === start ? 1 : 2;
}

/** For each cell, the number of the last walk that noted it. Searching the walk's lists would take far longer. */
const notedBy = new Float64Array((SIZES.most + 2) ** 2);
let walkNumber = 0;

export function walk({ size, cells }: Position, clue: Clue): Walk {
  walkNumber++;
  const { start, goal } = clue;
  const found: Walk = { clue, arrives: false, remedies: [], cleared: [], certainMoves: 0 };
  let here = start;
  let heading = clue.heading;

  for (;;) {
    const ahead = here + heading;
    if (cells[ahead] === ATOM) return ending(found, goal === ABSORBED);
    if (cells[ahead] === WALL) return ending(found, goal === ahead);
    note(found, cells, ahead, goal === ABSORBED);

    const across = acrossFrom(size, heading);
    const before = cells[ahead - across];
    const atomsBeside = Number(before === ATOM) + Number(cells[ahead + across] === ATOM);
    if (atomsBeside >= atomsToReflect(here, start)) return ending(found, goal === start);
    const mayBeBeside = goal === start || atomsBeside + 1 < atomsToReflect(here, start);
    note(found, cells, ahead - across, mayBeBeside);
    note(found, cells, ahead + across, mayBeBeside);

    if (atomsBeside > 0) {
      heading = before === ATOM ? across : -across;
    } else {
      here = ahead;
      found.certainMoves += Number(found.remedies.length === 0);
    }
  }
}

function ending(found: Walk, arrives: boolean): Walk {
  found.arrives = arrives;
  return found;
}

function note({ remedies, cleared }: Walk, cells: Uint8Array, cell: Cell, mayHoldAtom: boolean): void {
  if (cells[cell] !== OPEN || notedBy[cell] === walkNumber) return;
  if (!mayHoldAtom && remedies.length > 0) return;
  notedBy[cell] = walkNumber;
  (mayHoldAtom ? remedies : cleared).push(cell);
}

/** What a ray needs of the open cells that it looks at, to reach its marker by one way. */
export interface Route {
  atoms: Cell[];
  empty: Cell[];
}

interface RouteSearch {
  position: Position;
  clue: Clue;
  taken: Route;
  routes: Route[];
  /** How many more atoms it may try out. */
  tries: number;
}

/** Up to two of a ray's routes with the atoms left, or undefined if that takes more tries than allowed. */
export function routesOf(position: Position, clue: Clue, tries: number): Route[] | undefined {
  const search: RouteSearch = { position, clue, taken: { atoms: [], empty: [] }, routes: [], tries };
  explore(search, clue.start, clue.heading);
  return search.tries < 0 ? undefined : search.routes;
}

/** Follows the ray to its end, and returns that. At an open cell it branches instead. */
function travel(search: RouteSearch, from: Cell, firstHeading: number): Cell | undefined {
  const { size, cells } = search.position;
  const { start } = search.clue;
  let here = from;
  let heading = firstHeading;

  for (;;) {
    const ahead = here + heading;
    if (cells[ahead] === ATOM) return ABSORBED;
    if (cells[ahead] === WALL) return ahead;
    if (cells[ahead] === OPEN) break;

    const across = acrossFrom(size, heading);
    const before = cells[ahead - across];
    const after = cells[ahead + across];
    const atomsBeside = Number(before === ATOM) + Number(after === ATOM);
    if (atomsBeside >= atomsToReflect(here, start)) return start;
    if (before === OPEN || after === OPEN) break;

    if (atomsBeside === 0) here = ahead;
    else heading = before === ATOM ? across : -across;
  }
  branch(search, here, heading);
  return undefined;
}

function explore(search: RouteSearch, here: Cell, heading: number): void {
  const { clue, taken, routes } = search;
  if (travel(search, here, heading) === clue.goal) routes.push({ atoms: [...taken.atoms], empty: [...taken.empty] });
}

/** Goes on both ways from the first open cell that the ray looks at: with it empty, and with an atom there. */
function branch(search: RouteSearch, here: Cell, heading: number): void {
  const { position, taken, routes } = search;
  const { size, cells } = position;
  const across = acrossFrom(size, heading);
  let cell = here + heading;
  if (cells[cell] !== OPEN) cell += cells[cell - across] === OPEN ? -across : across;

  cells[cell] = EMPTY;
  taken.empty.push(cell);
  explore(search, here, heading);
  taken.empty.pop();

  const mayAbsorb = cell !== here + heading || search.clue.goal === ABSORBED;
  if (mayAbsorb && routes.length < 2 && taken.atoms.length < position.atomsLeft && --search.tries >= 0) {
    cells[cell] = ATOM;
    taken.atoms.push(cell);
    explore(search, here, heading);
    taken.atoms.pop();
  }
  cells[cell] = OPEN;
}
