import type { OnProgress } from '../../../contract/messages.ts';
import { type Chance, seededChance } from '../../../lib/chance.ts';
import type { Square } from '../rules/chamber.ts';
import { type Evidence, type Findings, type Query, type Solver, solverFor } from './layouts.ts';

/** What one hint may spend in all. */
const TOTAL_NODES = 7000;

/** A row of questions about one body of evidence. They share a budget, and every layout that any of them finds. */
export class Prover {
  /** Layouts known to fit. */
  readonly examples: Square[][] = [];
  /** There are no layouts but the examples. */
  knowsAll = false;
  private readonly solve: Solver;
  private readonly chance: Chance = seededChance('hint');
  private readonly onProgress: OnProgress | undefined;
  private spent = 0;

  constructor(evidence: Evidence, onProgress?: OnProgress) {
    this.solve = solverFor(evidence);
    this.onProgress = onProgress;
  }

  /** Gathers the first examples, and all of them if they are few. */
  survey(wanted: number, nodes: number): void {
    this.knowsAll = this.ask({ wanted, nodes }).complete;
  }

  /** True only if it is proved within that many nodes. */
  mustBeEmpty(square: Square, nodes: number): boolean {
    if (this.examples.some((atoms) => atoms.includes(square))) return false;
    return this.knowsAll || this.ask({ wanted: 1, nodes, atoms: [square] }).complete;
  }

  /** True only if it is proved within that many nodes. */
  mustHoldAtom(square: Square, nodes: number): boolean {
    if (this.examples.some((atoms) => !atoms.includes(square))) return false;
    return this.knowsAll || this.ask({ wanted: 1, nodes, empty: [square] }).complete;
  }

  private ask(query: Query): Findings {
    const findings = this.solve({
      ...query,
      nodes: Math.min(query.nodes, TOTAL_NODES - this.spent),
      chance: this.chance,
    });
    this.examples.push(...findings.layouts);
    this.spent += findings.nodes;
    this.onProgress?.(this.spent / TOTAL_NODES);
    return findings;
  }
}
