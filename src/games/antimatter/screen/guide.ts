// What the journey says and shows, unasked, on its guided boards. None of it counts as a hint.
import { useEffect, useState } from 'preact/hooks';
import { guideOf } from '../rules/journey.ts';
import type { Status } from '../rules/status.ts';
import { search } from '../setup/starts.ts';
import type { Hint } from '../solver/hint.ts';
import { sketchOfRays } from '../view/sketch.ts';
import { squareTargets } from '../view/spots.ts';
import { hintRequestOf, positionKeyOf } from './hints.ts';
import { guessedLayout, type Lighting, lightingOfHint, UNLIT } from './lighting.ts';

export type Guide =
  /** The script's line is that for the number of rays fired. */
  { kind: 'firing'; board: number } | { kind: 'opening'; board: number; goOn(): void } | { kind: 'step'; hint: Hint };

export function useGuide(status: Status): Guide | undefined {
  const { puzzle, phase, begun } = status;
  const board = puzzle?.kind === 'journey' && phase === 'playing' ? puzzle.board : undefined;
  const kind = board && guideOf(board);
  const [hasGoneOn, setGoneOn] = useState(false);
  const [hint, setHint] = useState<Hint>();
  const isStepping = kind === 'steps' && (hasGoneOn || begun);

  useEffect(() => {
    let isWanted = isStepping;
    if (isWanted) search('hint', hintRequestOf(status)).then((found) => isWanted && found && setHint(found));
    return () => {
      isWanted = false;
    };
  }, [isStepping, positionKeyOf(status)]);

  if (!board || !kind) return undefined;
  if (kind === 'firing') return { kind, board };
  return hint ? { kind: 'step', hint } : { kind: 'opening', board, goOn: () => setGoneOn(true) };
}

export function lightingOfGuide(guide: Guide, status: Status): Lighting {
  if (guide.kind === 'opening') return UNLIT;
  if (guide.kind === 'step') return lightingOfStep(guide.hint, status);

  const { rays, nextRay, atomCount } = status;
  const layout = guessedLayout(status);
  // Until every atom has its guess, a path that goes wrong would only mislead.
  const paths = sketchOfRays(layout, rays).paths.filter(({ agrees }) => agrees || layout.atoms.length >= atomCount);
  return {
    pointed: nextRay === null ? [] : [{ kind: 'entrance', entrance: nextRay }],
    sketch: { paths, supposed: [] },
  };
}

function lightingOfStep(hint: Hint, status: Status): Lighting {
  if (hint.kind === 'done') return { pointed: [], sketch: sketchOfRays(guessedLayout(status), status.rays) };
  const { pointed, sketch } = lightingOfHint({ hint, stage: 'why' }, status);
  const isLit = pointed.some(({ kind }) => kind === 'square');
  if (isLit || hint.kind !== 'step') return { pointed, sketch };
  const { atoms, empty } = hint.step;
  return { pointed: [...squareTargets(atoms.length > 0 ? atoms : empty), ...pointed], sketch };
}
