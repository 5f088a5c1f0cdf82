import type { Saves } from '../../../contract/disk.ts';
import { resultText } from '../../../i18n/figures.ts';
import { type LinkParameters, randomSeed } from '../../../links/link.ts';
import type { Setup } from '../rules/start.ts';
import { type State, save } from '../rules/state.ts';
import { invadersText } from '../text/index.ts';
import type { Invaders } from '../types.ts';
import type { Options } from './options.ts';

function describe({ withBunkers, level, score, lives }: State): { name: string; progress: string } {
  const text = invadersText.current.saved;
  return { name: text.name(withBunkers), progress: text.progress(level, resultText(score, 'points'), lives) };
}

function boardOf({ seed, withBunkers }: State): LinkParameters | null {
  return seed === undefined ? null : { seed, bunkers: withBunkers ? 'on' : 'off' };
}

function replay({ seed = randomSeed(), withBunkers }: State): Setup {
  return { seed, withBunkers };
}

export const saves: Saves<Invaders, Options> = { format: save, describe, boardOf, replay };
