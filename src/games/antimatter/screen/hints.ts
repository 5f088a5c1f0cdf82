import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Play } from '../../../contract/screen.ts';
import { chapterOf, taughtBy } from '../rules/journey.ts';
import type { Input } from '../rules/play.ts';
import type { Status } from '../rules/status.ts';
import { TECHNIQUES } from '../rules/techniques.ts';
import { search } from '../setup/starts.ts';
import type { Hint, HintRequest } from '../solver/hint.ts';
import type { AntiMatter } from '../types.ts';

/** A hint's three taps. */
export type Stage = 'where' | 'why' | 'move';

export interface ShownHint {
  hint: Hint;
  stage: Stage;
}

/** On the journey a hint keeps to what has been taught. */
export function hintRequestOf({ size, atomCount, rays, marks, shown, puzzle }: Status): HintRequest {
  const techniques = puzzle?.kind === 'journey' ? taughtBy(chapterOf(puzzle.board)) : TECHNIQUES;
  return { size, atomCount, rays, marks, shown, techniques };
}

/** The move that acts on a hint. A contradiction has none: any of the guesses could be the wrong one. */
export function moveFor(hint: Hint): Input | undefined {
  switch (hint.kind) {
    case 'contradiction':
      return undefined;
    case 'step':
      return { kind: 'settle', atoms: hint.step.atoms, empty: hint.step.empty };
    case 'empty':
      return { kind: 'mark', squares: hint.squares, mark: 'empty' };
    case 'atom':
    case 'choice':
      return { kind: 'mark', squares: [hint.square], mark: 'guess' };
    case 'mistake':
    case 'surplus':
      return { kind: 'mark', squares: [hint.square], mark: 'none' };
    case 'fire':
      return { kind: 'fire', entrance: hint.entrance };
    case 'done':
      return { kind: 'reveal' };
  }
}

/** The third tap makes any move but one that cannot be undone. */
export function needsConsent({ kind }: Hint): boolean {
  return kind === 'fire' || kind === 'done';
}

export function positionKeyOf({ phase, rays, marks }: Status): string {
  return `${phase} ${rays.length} ${marks}`;
}

interface Hinting {
  shown: ShownHint | undefined;
  /** One of the three taps. */
  advance(): void;
}

/** A hint is shown for as long as the position that it was asked in stands. One that comes too late costs nothing. */
export function useHint(status: Status, play: Play<AntiMatter>, onShow: (shown: ShownHint) => void): Hinting {
  const [shown, setShown] = useState<ShownHint>();
  const position = positionKeyOf(status);
  const standing = useRef<string | null>(null);
  const isOwnMove = useRef(false);

  // A search can outlast its position, and even its game.
  useLayoutEffect(() => {
    standing.current = position;
    if (!isOwnMove.current) setShown(undefined);
    isOwnMove.current = false;
    return () => {
      standing.current = null;
    };
  }, [position]);

  function show(hint: Hint, stage: Stage): void {
    setShown({ hint, stage });
    onShow({ hint, stage });
  }

  async function ask(): Promise<void> {
    const hint = await search('hint', hintRequestOf(status));
    if (!hint || standing.current !== position) return;
    play.send({ kind: 'hinted' });
    show(hint, hint.kind === 'done' ? 'move' : 'where');
  }

  function finish(hint: Hint): void {
    const move = needsConsent(hint) ? undefined : moveFor(hint);
    isOwnMove.current = move !== undefined;
    if (move) play.send(move);
    show(hint, 'move');
  }

  function advance(): void {
    if (status.phase !== 'playing' || status.nextRay !== null || isOwnMove.current) return;
    if (shown?.stage === 'where') show(shown.hint, 'why');
    else if (shown?.stage === 'why') finish(shown.hint);
    else ask();
  }

  return { shown, advance };
}
