import type { Disk } from '../../ui/disk.ts';
import { boardOf, daily, dealFresh, dealLink, describe, needsNewGame, PARAMETERS } from './deals.ts';
import { keymap } from './keymap.ts';
import { type Options, storedOptions } from './options.ts';
import { save } from './rules/state.ts';
import { Help } from './screen/help.tsx';
import { MenuItems } from './screen/menu-items.tsx';
import { OptionsForm } from './screen/options-form.tsx';
import { Screen } from './screen/screen.tsx';
import type { AntiMatter } from './shapes.ts';
import { hear } from './sounds.ts';
import { antimatterText } from './text.ts';

export const disk: Disk<AntiMatter, Options> = {
  text: antimatterText,
  options: storedOptions,
  parameters: PARAMETERS,
  fromLink: dealLink,
  newGame: dealFresh,
  save,
  describe,
  boardOf,
  scoring: { unit: 'points', best: 'lowest', stands: 'first' },
  daily,
  needsNewGame,
  keymap,
  hear,
  Screen,
  MenuItems,
  OptionsForm,
  Help,
};
