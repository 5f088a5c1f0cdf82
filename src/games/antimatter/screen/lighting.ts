// What a hint, a guide or a tried ray shows on the board.
import type { Entrance, Layout } from '../rules/chamber.ts';
import { squaresMarked } from '../rules/marks.ts';
import { type Ray, rayAt, seenFrom } from '../rules/rays.ts';
import type { Status } from '../rules/status.ts';
import type { Hint } from '../solver/hint.ts';
import { pathThrough, type Sketch, sketchOfRays, sketchOfStep } from '../view/sketch.ts';
import { markerTargets, squareTargets, type Target } from '../view/spots.ts';
import type { ShownHint } from './hints.ts';

export interface Lighting {
  /** A zoomed board shows the earlier ones first. */
  pointed: Target[];
  sketch?: Sketch;
}

export const UNLIT: Lighting = { pointed: [] };

export function guessedLayout({ size, marks }: Status): Layout {
  return { size, atoms: squaresMarked(marks, 'guess') };
}

/** The rays that prove a hint. A search uses them all. */
export function evidenceOf(hint: Hint, { rays }: Status): Ray[] {
  switch (hint.kind) {
    case 'step':
      return hint.step.rays;
    case 'mistake':
    case 'contradiction':
      return hint.ray ? [hint.ray] : rays;
    case 'fire':
    case 'done':
      return [];
    default:
      return rays;
  }
}

/** What a hint comes to. */
function conclusionOf(hint: Hint): Target[] {
  switch (hint.kind) {
    case 'step':
      return squareTargets([...hint.step.atoms, ...hint.step.empty]);
    case 'empty':
      return squareTargets(hint.squares);
    case 'fire':
      return [{ kind: 'entrance', entrance: hint.entrance }];
    case 'contradiction':
    case 'done':
      return [];
    default:
      return squareTargets([hint.square]);
  }
}

function sketchOf(hint: Hint, status: Status): Sketch | undefined {
  const { size } = status;
  if (hint.kind === 'step') return sketchOfStep({ size, atoms: hint.known }, hint.step);
  if (hint.kind === 'contradiction') return sketchOfRays(guessedLayout(status), [hint.ray]);
  if (hint.kind === 'mistake' && hint.ray) return sketchOfRays({ size, atoms: hint.known }, [hint.ray]);
  return undefined;
}

export function lightingOfHint({ hint, stage }: ShownHint, status: Status): Lighting {
  const markers = markerTargets(evidenceOf(hint, status));
  const conclusion = conclusionOf(hint);
  const sketch = sketchOf(hint, status);
  // Where the true path is drawn, the player can still work out the atom that turns it.
  const showsTruth = hint.kind === 'step' && ['lastAtom', 'route'].includes(hint.step.technique);
  switch (stage) {
    case 'where':
      return { pointed: markers.length > 0 ? markers : conclusion };
    case 'why':
      return { pointed: showsTruth ? markers : [...conclusion, ...markers], sketch };
    case 'move':
      return { pointed: conclusion, sketch: showsTruth || hint.kind === 'contradiction' ? sketch : undefined };
  }
}

export function lightingOfTrial(entrance: Entrance, status: Status): Lighting {
  const ray = rayAt(status.rays, entrance);
  const marked = ray && seenFrom(ray, entrance);
  return {
    pointed: marked ? markerTargets([marked]) : [],
    sketch: { paths: [pathThrough(guessedLayout(status), entrance, marked)], supposed: [] },
  };
}
