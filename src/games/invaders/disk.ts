import type { Disk } from '../../ui/disk.ts';
import { boardOf, daily, dealFresh, dealLink, describe, needsNewGame, PARAMETERS, replay } from './deals.ts';
import { keymap } from './keymap.ts';
import { type Options, storedOptions } from './options.ts';
import { save } from './rules/state.ts';
import { Help } from './screen/help.tsx';
import { OptionsForm } from './screen/options-form.tsx';
import { Screen } from './screen/screen.tsx';
import type { Invaders } from './shapes.ts';
import { hear } from './sounds.ts';
import { invadersText } from './text.ts';

export const disk: Disk<Invaders, Options> = {
  text: invadersText,
  options: storedOptions,
  parameters: PARAMETERS,
  fromLink: dealLink,
  newGame: dealFresh,
  replay,
  save,
  describe,
  boardOf,
  scoring: { unit: 'points', best: 'highest', stands: 'best' },
  daily,
  needsNewGame,
  keymap,
  hear,
  Screen,
  OptionsForm,
  Help,
  asksName: true,
};
