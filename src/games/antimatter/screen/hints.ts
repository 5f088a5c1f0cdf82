import type { Input } from '../rules/play.ts';
import { endsOf } from '../rules/rays.ts';
import type { Hint } from '../solver/hint.ts';
import type { Target } from '../view/spots.ts';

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

/** What a hint lights up on the board. */
export function targetsOf(hint: Hint): Target[] {
  switch (hint.kind) {
    case 'contradiction':
      return endsOf(hint.ray).map((entrance) => ({ kind: 'entrance', entrance }));
    case 'empty':
      return hint.squares.map((square) => ({ kind: 'square', square }));
    case 'atom':
    case 'choice':
    case 'surplus':
      return [{ kind: 'square', square: hint.square }];
    case 'fire':
      return [{ kind: 'entrance', entrance: hint.entrance }];
    case 'done':
      return [];
  }
}
