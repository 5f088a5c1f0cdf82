import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Play } from '../../../contract/screen.ts';
import type { Input } from '../rules/play.ts';
import { endsOf } from '../rules/rays.ts';
import type { Status } from '../rules/status.ts';
import { search } from '../setup/starts.ts';
import type { Hint } from '../solver/hint.ts';
import type { AntiMatter } from '../types.ts';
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

function positionOf({ phase, rays, marks }: Status): string {
  return `${phase} ${rays.length} ${marks}`;
}

/** A hint is shown for as long as the position that it was asked in stands. One that comes too late costs nothing. */
export function useHint(
  status: Status,
  play: Play<AntiMatter>,
  onFound: (hint: Hint) => void,
): [hint: Hint | undefined, ask: () => void] {
  const [given, setGiven] = useState<{ hint: Hint; position: string } | null>(null);
  const position = positionOf(status);
  const standing = useRef<string | null>(null);

  // A search can outlast its position, and even its game.
  useLayoutEffect(() => {
    standing.current = position;
    return () => {
      standing.current = null;
    };
  }, [position]);

  async function ask(): Promise<void> {
    const { phase, size, atomCount, rays, marks } = status;
    if (phase !== 'playing') return;
    const hint = await search('hint', { size, atomCount, rays, marks });
    if (!hint || standing.current !== position) return;
    play.send({ kind: 'hinted' });
    setGiven({ hint, position });
    onFound(hint);
  }

  return [given?.position === position ? given.hint : undefined, ask];
}
