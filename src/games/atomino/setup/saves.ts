import type { Saves } from '../../../contract/disk.ts';
import { resultText } from '../../../i18n/figures.ts';
import { type LinkParameters, randomSeed } from '../../../links/link.ts';
import { uiText } from '../../../ui/text/index.ts';
import { levelAt } from '../rules/levels.ts';
import type { Setup } from '../rules/start.ts';
import { type State, save } from '../rules/state.ts';
import { atominoText } from '../text/index.ts';
import type { Atomino } from '../types.ts';
import type { Options } from './options.ts';
import { noteProgress } from './progress.ts';

function describe({ role, history }: State): { name: string; progress: string } {
  const text = atominoText.current;
  const { mode, stage, score, moves } = history.present;
  const name = text.modeName(mode);
  if (role === 'lesson') {
    const steps = text.lesson.length;
    return { name, progress: uiText.current.lesson(Math.min(moves + 1, steps), steps) };
  }
  const progress = text.saved(resultText(score, 'points'), moves);
  return { name, progress: stage ? `${text.level(stage.level)}, ${progress}` : progress };
}

function boardOf({ history, outset }: State): LinkParameters | null {
  if (!outset) return null;
  const { mode } = history.present;
  const { seed, level } = outset;
  return mode === 'a' ? { mode, seed, password: levelAt(level).password } : { mode, seed };
}

function replay({ history, outset }: State): Setup {
  return { role: 'game', mode: history.present.mode, seed: randomSeed(), ...outset };
}

export const saves: Saves<Atomino, Options> = { format: save, describe, boardOf, replay, noteProgress };
