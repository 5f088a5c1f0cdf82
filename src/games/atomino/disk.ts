import type { Disk } from '../../ui/disk.ts';
import { boardOf, daily, dealFirst, dealFresh, dealLink, describe, needsNewGame, PARAMETERS, replay } from './deals.ts';
import { keymap } from './keymap.ts';
import { type Options, storedOptions } from './options.ts';
import { noteProgress, progress } from './progress.ts';
import { save } from './rules/state.ts';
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
  newGame: dealFresh,
  firstGame: dealFirst,
  replay,
  save,
  describe,
  boardOf,
  scoring: { unit: 'points', best: 'highest', stands: 'best' },
  noteProgress,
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
