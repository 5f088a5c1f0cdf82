// The ways of reasoning that the game teaches. What each finds holds in every order that wins and keeps to the clues.
import { at } from '../../../lib/numbers.ts';
import { hasClue, type Puzzle, type Square, TOP_VALUE, wins } from './board.ts';
import {
  canWait,
  type Decision,
  decide,
  fits,
  isStuck,
  needOf,
  openNeighboursOf,
  patchAround,
  supposing,
  type Tally,
  tallyOf,
} from './tally.ts';

/** The easiest first. */
export const TECHNIQUES = ['nowOrNever', 'saveForLast', 'onlyStart', 'onlyEnd', 'whatIf'] as const;
export type Technique = (typeof TECHNIQUES)[number];

/** No person would follow a longer chain. */
export const LONGEST_CHAIN = 3;

/** Where the other choice would lead: the steps that it forces, and the square that they leave stuck. */
export interface Refutation {
  chain: Decision[];
  stuck: Square;
}

export interface Deduction extends Decision {
  technique: Technique;
  /** The goals and clues of these squares, with the moves and marks made, are enough to prove it. */
  evidence: Square[];
  refutation?: Refutation;
}

type Reasoning = (tally: Tally, square: Square) => Omit<Deduction, 'technique' | 'square'> | null;

function mustGoFirst(tally: Tally, square: Square): boolean {
  return needOf(tally, square) === at(tally.openAround, square);
}

function mustGoLast(tally: Tally, square: Square): boolean {
  return canWait(tally, square) && (hasClue(tally.puzzle, square) || at(tally.openAround, square) < TOP_VALUE);
}

/** What a square's own count forces, by Now or never or by Save for last. */
export function forcedOn(tally: Tally, square: Square): Decision | null {
  if (mustGoFirst(tally, square)) return { square, action: 'play' };
  return mustGoLast(tally, square) ? { square, action: 'aside' } : null;
}

function byOwnCount(action: Decision['action'], isForced: typeof fits): Reasoning {
  return (tally, square) =>
    isForced(tally, square) ? { action, evidence: [square, ...openNeighboursOf(tally, square)] } : null;
}

/** Some square of a patch goes first, and some square goes last. */
function byElimination(action: Decision['action'], isAble: typeof fits): Reasoning {
  return (tally, square) => {
    if (!isAble(tally, square)) return null;
    const patch = patchAround(tally, square);
    return patch.some((other) => other !== square && isAble(tally, other)) ? null : { action, evidence: patch };
  };
}

/** A square that needs none of its four open neighbours goes before them all or after them all. */
const whatIf: Reasoning = (tally, square) => {
  if (hasClue(tally.puzzle, square) || !canWait(tally, square) || tally.openAround[square] !== TOP_VALUE) return null;
  for (let steps = 0; steps <= LONGEST_CHAIN; steps++) {
    for (const supposed of ['play', 'aside'] as const) {
      const refutation = refute(supposing(tally, { square, action: supposed }), [square], steps);
      if (!refutation) continue;
      const evidence = [square, ...refutation.chain.map((step) => step.square), refutation.stuck];
      return { action: supposed === 'play' ? 'aside' : 'play', evidence, refutation };
    }
  }
  return null;
};

/** Follows what is forced beside the squares just `decided`, for so many steps, until a square is stuck. */
function refute(tally: Tally, decided: Square[], steps: number): Refutation | null {
  const touched = [...new Set(decided.flatMap((square) => openNeighboursOf(tally, square)))];
  const stuck = touched.find((square) => isStuck(tally, square));
  if (stuck !== undefined) return { chain: [], stuck };
  if (steps === 0) return null;
  for (const square of touched) {
    const step = forcedOn(tally, square);
    const rest = step && refute(supposing(tally, step), [...decided, square], steps - 1);
    if (rest) return { ...rest, chain: [step, ...rest.chain] };
  }
  return null;
}

const REASONINGS: Record<Technique, Reasoning> = {
  nowOrNever: byOwnCount('play', mustGoFirst),
  saveForLast: byOwnCount('aside', mustGoLast),
  onlyStart: byElimination('play', fits),
  onlyEnd: byElimination('aside', canWait),
  whatIf,
};

/** By the easiest technique that applies to any of the squares, on the one with the fewest neighbours to count. */
export function deduce(
  tally: Tally,
  techniques: readonly Technique[],
  squares: Iterable<Square> = tally.open,
): Deduction | null {
  const plainestFirst = [...squares]
    .filter((square) => tally.open.has(square))
    .sort((one, other) => at(tally.openAround, one) - at(tally.openAround, other));
  for (const technique of TECHNIQUES.filter((one) => techniques.includes(one))) {
    for (const square of plainestFirst) {
      const found = REASONINGS[technique](tally, square);
      if (found) return { technique, square, ...found };
    }
  }
  return null;
}

/** The winning order that these techniques reach from an empty grid, if they reach one. */
export function reasonOut(puzzle: Puzzle, techniques: readonly Technique[]): Square[] | null {
  const tally = tallyOf({ puzzle, moves: [], aside: [] });
  const first: Square[] = [];
  const last: Square[] = [];
  for (let step = deduce(tally, techniques); step; step = deduce(tally, techniques)) {
    decide(tally, step);
    if (step.action === 'play') first.push(step.square);
    else last.unshift(step.square);
  }
  const order = [...first, ...last];
  return wins(puzzle, order) ? order : null;
}
