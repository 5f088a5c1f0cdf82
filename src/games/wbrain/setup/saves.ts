import type { Saves } from '../../../contract/disk.ts';
import type { LinkParameters } from '../../../links/link.ts';
import { ideaOf } from '../rules/journey.ts';
import { movesOf, type State, save } from '../rules/state.ts';
import { wbrainText } from '../text/index.ts';
import type { WBrain } from '../types.ts';
import { parametersOf } from './link.ts';
import type { Options } from './options.ts';

function describe(state: State): { name: string; progress: string } {
  const { puzzle, journey } = state;
  const { saved, ideas } = wbrainText.current;
  const name = journey === null ? saved.name(puzzle.rows, puzzle.cols, puzzle.level) : ideas[ideaOf(journey)].name;
  return { name, progress: saved.progress(movesOf(state).length, puzzle.goal.length) };
}

function boardOf({ puzzle }: State): LinkParameters {
  return parametersOf(puzzle);
}

export const saves: Saves<WBrain, Options> = { format: save, describe, boardOf };
