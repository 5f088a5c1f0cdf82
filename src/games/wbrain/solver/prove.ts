// A patch as logic. For each pair of neighbours the question is which is played first; each square needs the right
// number of neighbours after it; and no ring of squares may each come before the next.
import { at } from '../../../lib/numbers.ts';
import { type Square, TOP_VALUE } from '../rules/board.ts';
import { type Claim, type Contradiction, Question, requireAtLeast, requireOne } from './claims.ts';
import { search } from './learning.ts';
import type { Budget, Gap, Patch } from './patches.ts';

/** The price in steps of setting up a gap, for each pair of its neighbours. */
const STEPS_PER_PAIR = 4;
/** Where gaps have no more neighbours than this, triangles are few, and rings of four are worth listing too. */
const SPARSE = 8;

/** For each gap and each of its neighbours, the claim that the gap is played first. */
type Precedence = Map<Gap, Map<Gap, Claim>>;

/** Finds an order or proves that there is none. The first guesses follow `guide`, an order that nearly works. */
export function prove(patch: Patch, guide: readonly Square[], budget: Budget): Square[] | 'impossible' | 'undecided' {
  const questions: Question[] = [];
  const given = new Question().yes;
  const precedence = askWhichIsFirst(patch, guide, questions);
  for (const [gap, claims] of precedence) {
    budget.steps -= STEPS_PER_PAIR * claims.size ** 2;
    requireRaises(gap, [...claims.values()], given, questions);
    forbidShortRings(gap, precedence);
  }
  const outcome = search({ questions, given, objection: () => arrange(precedence).ring }, budget);
  return outcome === 'solved' ? arrange(precedence).order : outcome;
}

function askWhichIsFirst(patch: Patch, guide: readonly Square[], questions: Question[]): Precedence {
  const precedence: Precedence = new Map();
  for (const gap of [...patch].sort((one, other) => guide.indexOf(other.square) - guide.indexOf(one.square))) {
    const claims = new Map<Gap, Claim>();
    for (const neighbour of gap.neighbours) {
      const theirs = precedence.get(neighbour);
      if (!theirs) continue;
      const question = new Question();
      questions.push(question);
      claims.set(neighbour, question.yes);
      theirs.set(gap, question.yes.opposite);
    }
    precedence.set(gap, claims);
  }
  return precedence;
}

/** Between each count that gives the goal and the next, four higher, stands a question: does it go round again? */
function requireRaises(gap: Gap, before: Claim[], given: Claim, questions: Question[]): void {
  const after = before.map((claim) => claim.opposite);
  const guided = before.filter((claim) => claim.question.leaning === claim).length;
  let count = gap.raises;
  requireAtLeast(count, before, given);
  for (; count + TOP_VALUE <= before.length; count += TOP_VALUE) {
    const again = new Question();
    if (guided <= count + TOP_VALUE / 2) again.leaning = again.yes.opposite;
    questions.push(again);
    requireAtLeast(count + TOP_VALUE, before, again.yes);
    requireAtLeast(after.length - count, after, again.yes.opposite);
  }
  requireAtLeast(after.length - count, after, given);
}

/** Lists the rings whose lowest square is `start`. Longer ones are rare, and are caught when they turn up. */
function forbidShortRings(start: Gap, precedence: Precedence): void {
  const onward = (gap: Gap): Gap[] => gap.neighbours.filter(({ square }) => square > start.square);
  const touch = (one: Gap, other: Gap): boolean => precedence.get(one)?.has(other) === true;
  const forbid = (ring: Gap[]): void => {
    const breaks = waysToBreak(ring, precedence);
    requireOne(at(breaks, 0), at(breaks, 1), breaks);
  };
  for (const second of onward(start)) {
    for (const third of onward(second)) {
      if (touch(start, third)) {
        forbid([start, second, third]);
      } else if (start.neighbours.length <= SPARSE) {
        const closing = onward(third).filter((last) => last !== second && touch(start, last) && !touch(second, last));
        for (const last of closing) forbid([start, second, third, last]);
      }
    }
  }
}

function waysToBreak(ring: Gap[], precedence: Precedence): Claim[] {
  const breaks: Claim[] = [];
  let previous = at(ring, ring.length - 1);
  for (const gap of ring) {
    const claim = precedence.get(gap)?.get(previous);
    if (claim) breaks.push(claim);
    previous = gap;
  }
  return breaks;
}

/** Turns a full set of answers into an order, unless they run in a ring. */
function arrange(precedence: Precedence): { order: Square[]; ring: Contradiction | null } {
  const lastFirst = new Set<Square>();
  const visit = (gap: Gap, path: Gap[]): Contradiction | null => {
    if (lastFirst.has(gap.square)) return null;
    if (path.includes(gap)) return waysToBreak(path.slice(path.indexOf(gap)), precedence);
    for (const [neighbour, isFirst] of precedence.get(gap) ?? []) {
      const ring = isFirst.holds ? visit(neighbour, [...path, gap]) : null;
      if (ring) return ring;
    }
    lastFirst.add(gap.square);
    return null;
  };
  for (const gap of precedence.keys()) {
    const ring = visit(gap, []);
    if (ring) return { order: [], ring };
  }
  return { order: [...lastFirst].reverse(), ring: null };
}
