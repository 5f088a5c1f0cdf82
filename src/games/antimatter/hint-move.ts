import type { Input } from './rules/moves.ts';
import type { Hint } from './solver/hint.ts';

/** The move that acts on a hint. A contradiction has none: any of the guesses could be the wrong one. */
export function moveFor(hint: Hint): Input | undefined {
  switch (hint.kind) {
    case 'contradiction':
      return undefined;
    case 'empty':
      return { kind: 'mark', squares: hint.squares, mark: 'empty' };
    case 'atom':
    case 'choice':
      return { kind: 'mark', squares: [hint.square], mark: 'guess' };
    case 'surplus':
      return { kind: 'mark', squares: [hint.square], mark: 'none' };
    case 'fire':
      return { kind: 'fire', entrance: hint.entrance };
    case 'done':
      return { kind: 'reveal' };
  }
}
