import type { Disk } from '../../ui/disk.ts';
import { boardOf, daily, dealFresh, dealLink, needsNewGame, PARAMETERS } from './deals.ts';
import { keymap } from './keymap.ts';
import { type Options, storedOptions } from './options.ts';
import { progress } from './progress.ts';
import { Help } from './screen/help.tsx';
import { MenuItems } from './screen/menu-items.tsx';
import { OptionsForm } from './screen/options-form.tsx';
import { Screen } from './screen/screen.tsx';
import type { Atomino } from './shapes.ts';
import { hear } from './sounds.ts';
import { atominoText } from './text.ts';

export const disk: Disk<Atomino, Options> = {
  text: atominoText,
  options: storedOptions,
  records: [progress],
  parameters: PARAMETERS,
  fromLink: dealLink,
  fresh: dealFresh,
  boardOf,
  unit: 'points',
  daily,
  needsNewGame,
  keymap,
  hear,
  Screen,
  MenuItems,
  OptionsForm,
  Help,
  asksName: true,
};
