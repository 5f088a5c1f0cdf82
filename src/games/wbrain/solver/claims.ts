// Yes-or-no questions, the rules that bind them, and propagation: whatever a rule forces is assumed at once.
import type { Budget } from './patches.ts';

/** What it costs to assume, follow and withdraw a claim, where looking at one clause is a step. */
const STEPS_PER_CLAIM = 12;

/** At least one of the claims holds. Only two are watched: while neither has failed, the clause forces nothing. */
interface Clause {
  claims: Claim[];
  watched: Claim;
  partner: Claim;
}

/** If the guard holds, at most `spare` of the claims fail. */
interface Quota {
  guard: Claim;
  claims: Claim[];
  spare: number;
  failed: number;
}

export class Question {
  readonly yes: Claim = new Claim(this);
  /** The answer that it has, or had last, and the one to try first. */
  leaning: Claim = this.yes;
  /** How many guesses had been made when it was answered. */
  depth = 0;
  /** Where its answer stands on the trail. */
  place = 0;
  reason: Clause | Quota | null = null;
  /** It has a part in the contradiction that is being traced. */
  suspect = false;
}

/** One of a question's two answers. */
export class Claim {
  readonly question: Question;
  readonly opposite: Claim;
  holds = false;
  fails = false;
  readonly clauses: Clause[] = [];
  readonly quotas: Quota[] = [];
  readonly guarded: Quota[] = [];

  constructor(question: Question, opposite?: Claim) {
    this.question = question;
    this.opposite = opposite ?? new Claim(question, this);
  }
}

/** The claims that hold, in the order in which they were assumed. */
export interface Trail {
  claims: Claim[];
  /** How many of them have been propagated. */
  followed: number;
  /** How many of them are guesses. */
  depth: number;
}

/** Claims that have all failed, although one of them must hold. */
export type Contradiction = Claim[];

export function requireOne(watched: Claim, partner: Claim, claims: Claim[]): Clause {
  const clause = { claims, watched, partner };
  watched.clauses.push(clause);
  partner.clauses.push(clause);
  return clause;
}

export function requireAtLeast(count: number, claims: Claim[], guard: Claim): void {
  const quota = { guard, claims, spare: claims.length - count, failed: 0 };
  guard.guarded.push(quota);
  for (const claim of claims) claim.quotas.push(quota);
}

export function isOpen(claim: Claim): boolean {
  return !claim.holds && !claim.fails;
}

export function assume(trail: Trail, claim: Claim, reason: Question['reason']): void {
  const { question, opposite } = claim;
  claim.holds = true;
  opposite.fails = true;
  question.leaning = claim;
  question.depth = trail.depth;
  question.place = trail.claims.length;
  question.reason = reason;
  trail.claims.push(claim);
  for (const quota of opposite.quotas) quota.failed++;
}

/** Withdraws every guess after the first `depth`, with all that followed from them. */
export function retreat(trail: Trail, depth: number): void {
  for (let claim = trail.claims.at(-1); claim && claim.question.depth > depth; claim = trail.claims.at(-1)) {
    trail.claims.pop();
    claim.holds = false;
    claim.opposite.fails = false;
    for (const quota of claim.opposite.quotas) quota.failed--;
  }
  trail.depth = depth;
  trail.followed = Math.min(trail.followed, trail.claims.length);
}

/** The failed claims that forced a question's answer. A guess has none. */
export function causesOf(question: Question): Claim[] {
  const { reason, place } = question;
  if (!reason) return [];
  const claims = 'guard' in reason ? [reason.guard.opposite, ...reason.claims] : reason.claims;
  return claims.filter((claim) => claim.fails && claim.question.place < place);
}

export function propagate(trail: Trail, budget: Budget): Contradiction | null {
  for (let claim = trail.claims[trail.followed]; claim; claim = trail.claims[trail.followed]) {
    trail.followed++;
    const failed = claim.opposite;
    budget.steps -= STEPS_PER_CLAIM + failed.clauses.length;
    const contradiction = enforce(trail, failed.quotas) ?? enforce(trail, claim.guarded) ?? rewatch(trail, failed);
    if (contradiction) return contradiction;
  }
  return null;
}

function enforce(trail: Trail, quotas: Quota[]): Contradiction | null {
  for (const quota of quotas) {
    const { guard, claims, spare, failed } = quota;
    if (failed < spare || guard.fails) continue;
    if (failed > spare) {
      if (guard.holds) return [guard.opposite, ...claims.filter((claim) => claim.fails)];
      assume(trail, guard.opposite, quota);
    } else if (guard.holds) {
      for (const claim of claims) if (isOpen(claim)) assume(trail, claim, quota);
    }
  }
  return null;
}

/** Each clause that watched a claim which has now failed watches another, or forces its last. */
function rewatch(trail: Trail, failed: Claim): Contradiction | null {
  let contradiction: Contradiction | null = null;
  let kept = 0;
  for (const clause of failed.clauses) {
    const partner = clause.watched === failed ? clause.partner : clause.watched;
    const isSettled: boolean = partner.holds || contradiction !== null;
    const next = isSettled ? undefined : clause.claims.find((claim) => !claim.fails && claim !== partner);
    if (next) {
      clause.watched = next;
      clause.partner = partner;
      next.clauses.push(clause);
      continue;
    }
    failed.clauses[kept++] = clause;
    if (isSettled) continue;
    if (partner.fails) contradiction = clause.claims;
    else assume(trail, partner, clause);
  }
  failed.clauses.length = kept;
  return contradiction;
}
