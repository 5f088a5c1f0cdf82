import type { Disk } from '../../ui/disk.ts';
import { boardOf, daily, dealFresh, dealLink, describe, needsNewGame, PARAMETERS } from './deals.ts';
import { keymap } from './keymap.ts';
import { type Options, storedOptions } from './options.ts';
import { save } from './rules/state.ts';
import { Help } from './screen/help.tsx';
import { MenuItems } from './screen/menu-items.tsx';
import { OptionsForm } from './screen/options-form.tsx';
import { Screen } from './screen/screen.tsx';
import type { WBrain } from './shapes.ts';
import { hear } from './sounds.ts';
import { wbrainText } from './text.ts';

export const disk: Disk<WBrain, Options> = {
  text: wbrainText,
  options: storedOptions,
  parameters: PARAMETERS,
  fromLink: dealLink,
  newGame: dealFresh,
  save,
  describe,
  boardOf,
  scoring: { unit: 'seconds', best: 'lowest', stands: 'first' },
  daily,
  needsNewGame,
  keymap,
  hear,
  Screen,
  MenuItems,
  OptionsForm,
  Help,
  coversOnPause: true,
};
