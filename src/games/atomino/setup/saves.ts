import type { Saves } from '../../../contract/disk.ts';
import { resultText } from '../../../i18n/figures.ts';
import { at } from '../../../lib/numbers.ts';
import { type LinkParameters, randomSeed } from '../../../links/link.ts';
import { chapterOf } from '../rules/journey.ts';
import { levelAt } from '../rules/levels.ts';
import { isPuzzle } from '../rules/position.ts';
import type { Setup } from '../rules/start.ts';
import { type State, save } from '../rules/state.ts';
import { ROUND_WIDTHS } from '../rules/tuning.ts';
import { atominoText } from '../text/index.ts';
import type { Atomino } from '../types.ts';
import type { Options } from './options.ts';
import { noteProgress } from './progress.ts';

function describe({ puzzle, history }: State): { name: string; progress: string } {
  const text = atominoText.current;
  const { mode, stage, score, moves } = history.present;
  if (puzzle) {
    const name =
      mode === 'extra' ? text.round(at(ROUND_WIDTHS, puzzle.number - 1)) : text.chapters[chapterOf(puzzle.number)].name;
    return { name, progress: text.moves(moves) };
  }
  const progress = text.saved(resultText(score, 'points'), moves);
  return { name: text.modeName(mode), progress: stage ? `${text.level(stage.level)}, ${progress}` : progress };
}

function boardOf({ history, outset, puzzle }: State): LinkParameters | null {
  const { mode } = history.present;
  if (puzzle && mode === 'extra') return { mode, size: at(ROUND_WIDTHS, puzzle.number - 1), seed: puzzle.seed };
  if (!outset) return null;
  const { seed, level } = outset;
  return mode === 'a' ? { mode, seed, password: levelAt(level).password } : { mode, seed };
}

function replay({ history, outset, puzzle }: State): Setup {
  const { mode } = history.present;
  if (isPuzzle(mode)) return { role: 'game', mode, number: puzzle?.number ?? 1, seed: puzzle?.seed ?? randomSeed() };
  return { role: 'game', mode, seed: randomSeed(), ...outset };
}

export const saves: Saves<Atomino, Options> = { format: save, describe, boardOf, replay, noteProgress };
