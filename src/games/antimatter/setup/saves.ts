import type { Saves } from '../../../contract/disk.ts';
import { at } from '../../../lib/numbers.ts';
import type { LinkParameters } from '../../../links/link.ts';
import { CHAPTERS, chapterOf } from '../rules/journey.ts';
import { squaresMarked } from '../rules/marks.ts';
import { type State, save } from '../rules/state.ts';
import { antimatterText } from '../text/index.ts';
import type { AntiMatter } from '../types.ts';
import { parametersOf } from './link.ts';
import type { Options } from './options.ts';

function describe({ layout, phase, puzzle, fired, marks }: State): { name: string; progress: string } {
  const { saved, techniques, deduceAt, grades } = antimatterText.current;
  const guesses = squaresMarked(marks.present, 'guess').length;
  if (phase === 'setting') return { name: saved.size(layout.size), progress: saved.placed(guesses) };
  const name = saved.name(layout.size, layout.atoms.length);
  const progress = saved.progress(fired.length, guesses);
  if (puzzle?.kind === 'journey') return { name: techniques[at(CHAPTERS, chapterOf(puzzle.board)).idea], progress };
  return { name: puzzle ? `${deduceAt(grades[puzzle.grade])} · ${name}` : name, progress };
}

function boardOf({ layout, puzzle }: State): LinkParameters {
  if (!puzzle) return parametersOf(layout);
  if (puzzle.kind === 'journey') return { journey: puzzle.board };
  return { mode: 'deduce', size: layout.size, atoms: layout.atoms.length, grade: puzzle.grade, seed: puzzle.seed };
}

export const saves: Saves<AntiMatter, Options> = { format: save, describe, boardOf };
