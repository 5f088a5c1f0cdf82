import type { OnProgress } from '../../../contract/messages.ts';
import { seededChance, shuffled } from '../../../lib/chance.ts';
import { gridAfter, type Puzzle, type Square, spoiltSquares, squaresOf } from '../rules/board.ts';
import { finish } from './finish.ts';
import { addsUp, patchesOf } from './patches.ts';

/** Each round starts afresh from another guess, since an unlucky start can lead the search astray for long. */
const ROUNDS = 4;
const STEPS_PER_ROUND = 4_000_000;

/** Why no order makes a goal. */
export type Flaw = { kind: 'too-high'; square: Square } | { kind: 'no-one' | 'sum' | 'no-order' };

export type Verdict = { order: Square[] | null } | { flaw: Flaw };

/** Judges a goal that came without an order. If the search cannot decide, there is neither an order nor a flaw. */
export function examine(puzzle: Puzzle, onProgress?: OnProgress): Verdict {
  const flaw = plainFlaw(puzzle);
  if (flaw) return { flaw };
  const chance = seededChance('examine');
  for (let round = 0; round < ROUNDS; round++) {
    onProgress?.(round / ROUNDS);
    const found = finish({ puzzle, moves: [], aside: [] }, [shuffled(chance, squaresOf(puzzle))], {
      steps: STEPS_PER_ROUND,
    });
    if (found === 'impossible') return { flaw: { kind: 'no-order' } };
    if (found !== 'undecided') return { order: found };
  }
  return { order: null };
}

function plainFlaw(puzzle: Puzzle): Flaw | null {
  const [square] = spoiltSquares(puzzle, gridAfter(puzzle, []));
  if (square !== undefined) return { kind: 'too-high', square };
  if (!puzzle.goal.includes(1)) return { kind: 'no-one' };
  return patchesOf({ puzzle, moves: [], aside: [] }).every(addsUp) ? null : { kind: 'sum' };
}
