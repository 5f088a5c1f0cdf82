import { rowOf, type Square, squaresOf } from './board.ts';
import type { Finding, Hint } from './hint.ts';
import type { Decision, Position } from './tally.ts';
import type { Deduction } from './techniques.ts';

/** The squares that a hint or a guide points to. The view draws them, and a screen reader is told of them. */
export interface Spotlight {
  lit: Square[];
  framed?: Square;
  /** What supposing the other choice would force. */
  chain?: Decision[];
  crossed?: Square[];
  /** The moves to take back. */
  dashed?: Square[];
}

export function spotlightOn({ square, evidence, refutation }: Deduction): Spotlight {
  return { lit: evidence, framed: square, chain: refutation?.chain, crossed: refutation && [refutation.stuck] };
}

export function spotlightOf(shown: Position & { hint: Hint | null; guided: Deduction | null }): Spotlight | null {
  const { puzzle, hint, guided } = shown;
  if (!hint) return guided && spotlightOn(guided);
  const { finding } = hint;
  if (hint.shown === 'where' && (finding.kind === 'deduced' || finding.kind === 'searched')) {
    return { lit: squaresOf(puzzle).filter((square) => rowOf(puzzle, square) === rowOf(puzzle, finding.square)) };
  }
  return spotlightOnFinding(finding, shown.moves, hint.shown);
}

function spotlightOnFinding(finding: Finding, moves: Square[], shown: Hint['shown']): Spotlight | null {
  switch (finding.kind) {
    case 'deduced':
      return spotlightOn(finding);
    case 'searched':
    case 'wrongMark':
      return { lit: [finding.square], framed: finding.square };
    case 'wrongMove': {
      const takenBack = moves.slice(finding.move);
      const crossed = shown === 'where' ? [] : finding.proof;
      const dashed = shown === 'move' ? takenBack : [];
      return { lit: [...takenBack.slice(0, 1), ...crossed, ...dashed], framed: takenBack[0], crossed, dashed };
    }
    default:
      return null;
  }
}
