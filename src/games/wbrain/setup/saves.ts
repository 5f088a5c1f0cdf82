import type { Saves } from '../../../contract/disk.ts';
import type { LinkParameters } from '../../../links/link.ts';
import { uiText } from '../../../ui/text/index.ts';
import { STAGES } from '../rules/lesson.ts';
import { type State, save } from '../rules/state.ts';
import { wbrainText } from '../text/index.ts';
import type { WBrain } from '../types.ts';
import { parametersOf } from './link.ts';
import type { Options } from './options.ts';

function describe({ puzzle, history, stage }: State): { name: string; progress: string } {
  const { saved } = wbrainText.current;
  const name = saved.name(puzzle.rows, puzzle.cols, puzzle.level);
  if (stage !== null) return { name, progress: uiText.current.lesson(stage + 1, STAGES.length) };
  return { name, progress: saved.progress(history.past.length, puzzle.goal.length) };
}

function boardOf({ puzzle }: State): LinkParameters {
  return parametersOf(puzzle);
}

export const saves: Saves<WBrain, Options> = { format: save, describe, boardOf };
