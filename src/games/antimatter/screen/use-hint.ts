import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Play } from '../../../contract/screen.ts';
import type { Status } from '../rules/status.ts';
import { search } from '../setup/starts.ts';
import type { Hint } from '../solver/hint.ts';
import type { AntiMatter } from '../types.ts';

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
