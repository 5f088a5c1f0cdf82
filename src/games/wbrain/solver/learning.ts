// A complete search: guess, propagate, and learn a clause from each contradiction so that it never comes up again.
import { at } from '../../../lib/numbers.ts';
import {
  assume,
  type Claim,
  type Contradiction,
  causesOf,
  isOpen,
  propagate,
  type Question,
  requireOne,
  retreat,
  type Trail,
} from './claims.ts';
import type { Budget } from './patches.ts';

/** After so many contradictions the guesses start again, from the questions that gave trouble last. */
const RESTART_AFTER = 300;
/** What a contradiction costs in steps, besides its propagation, for each question that there is. */
const STEPS_PER_QUESTION = 1;

interface Problem {
  questions: Question[];
  /** Holds from the start. It guards the quotas that always apply. */
  given: Claim;
  /** Checks a full set of answers against the rules that are too many to list. */
  objection(): Contradiction | null;
}

/** When it is solved, the claims that hold are the solution. */
export function search(problem: Problem, budget: Budget): 'solved' | 'impossible' | 'undecided' {
  const trail: Trail = { claims: [], followed: 0, depth: 0 };
  assume(trail, problem.given, null);
  for (let contradictions = 1; budget.steps > 0; contradictions++) {
    const contradiction = advance(problem, trail, budget);
    if (!contradiction) return 'solved';
    retreat(trail, Math.max(...contradiction.map(depthOf)));
    if (trail.depth === 0) return 'impossible';

    const { turn, others } = analyse(trail, contradiction);
    learn(trail, turn, others);
    bringSuspectsForward(problem.questions);
    budget.steps -= STEPS_PER_QUESTION * problem.questions.length;
    if (contradictions % RESTART_AFTER === 0) retreat(trail, 0);
  }
  return 'undecided';
}

function depthOf(claim: Claim): number {
  return claim.question.depth;
}

/** Guesses until something breaks or every question is answered. */
function advance(problem: Problem, trail: Trail, budget: Budget): Contradiction | null {
  let contradiction = propagate(trail, budget);
  for (const question of problem.questions) {
    if (contradiction) break;
    if (!isOpen(question.yes)) continue;
    trail.depth++;
    assume(trail, question.leaning, null);
    contradiction = propagate(trail, budget);
  }
  return contradiction ?? problem.objection();
}

/**
 * Traces a contradiction back, marking suspects, until only one of its causes came after the latest guess.
 * That one has to `turn`, unless one of the `others` holds.
 */
function analyse(trail: Trail, contradiction: Contradiction): { turn: Claim; others: Claim[] } {
  const earlier: Claim[] = [];
  let untraced = 0;
  let causes = contradiction;
  let place = trail.claims.length;
  do {
    for (const cause of causes) {
      if (isAccountedFor(cause)) continue;
      cause.question.suspect = true;
      if (depthOf(cause) === trail.depth) untraced++;
      else earlier.push(cause);
    }
    do place--;
    while (!at(trail.claims, place).question.suspect);
    causes = causesOf(at(trail.claims, place).question);
    untraced--;
  } while (untraced > 0);

  const others = earlier.filter(({ question }) => !question.reason || !causesOf(question).every(isAccountedFor));
  return { turn: at(trail.claims, place).opposite, others };
}

function isAccountedFor({ question }: Claim): boolean {
  return question.suspect || question.depth === 0;
}

/** The questions behind the latest contradiction are the next to be guessed at, which keeps the search at the knot. */
function bringSuspectsForward(questions: Question[]): void {
  const suspects: Question[] = [];
  for (let place = questions.length - 1; place >= 0; place--) {
    const question = at(questions, place);
    if (question.suspect) suspects.push(question);
    else questions[place + suspects.length] = question;
    question.suspect = false;
  }
  for (const [place, suspect] of suspects.reverse().entries()) questions[place] = suspect;
}

/** Goes back to the earliest point at which the new clause forces `turn`. */
function learn(trail: Trail, turn: Claim, others: Claim[]): void {
  const [latest] = others.sort((one, other) => depthOf(other) - depthOf(one));
  retreat(trail, latest ? depthOf(latest) : 0);
  assume(trail, turn, latest ? requireOne(turn, latest, [turn, ...others]) : null);
}
