import type { Saves } from '../../../contract/disk.ts';
import type { LinkParameters } from '../../../links/link.ts';
import { uiText } from '../../../ui/text/index.ts';
import { LESSONS } from '../rules/lessons.ts';
import { squaresMarked } from '../rules/marks.ts';
import { type State, save } from '../rules/state.ts';
import { antimatterText } from '../text/index.ts';
import type { AntiMatter } from '../types.ts';
import { parametersOf } from './link.ts';
import type { Options } from './options.ts';

function describe({ layout, phase, lesson, fired, marks }: State): { name: string; progress: string } {
  const { saved } = antimatterText.current;
  const guesses = squaresMarked(marks.present, 'guess').length;
  if (phase === 'setting') return { name: saved.size(layout.size), progress: saved.placed(guesses) };
  const name = saved.name(layout.size, layout.atoms.length);
  if (lesson !== null) return { name, progress: uiText.current.lesson(lesson + 1, LESSONS.length) };
  return { name, progress: saved.progress(fired.length, guesses) };
}

function boardOf({ layout }: State): LinkParameters {
  return parametersOf(layout);
}

export const saves: Saves<AntiMatter, Options> = { format: save, describe, boardOf };
