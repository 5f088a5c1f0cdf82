import type { Disk } from '../../ui/disk.ts';
import { daily, dealFresh, dealLink } from './deals.ts';
import { Help } from './help.tsx';
import { keymap } from './keymap.ts';
import { PARAMETERS, parametersOf } from './link.ts';
import { MenuItems } from './menu-items.tsx';
import { isSameBoard, type Options, storedOptions } from './options.ts';
import { OptionsForm } from './options-form.tsx';
import { Screen } from './screen/screen.tsx';
import type { WBrain } from './shapes.ts';
import { hear } from './sounds.ts';
import { text } from './text/text.ts';

export const disk: Disk<WBrain, Options> = {
  text,
  options: storedOptions,
  parameters: PARAMETERS,
  fromLink: dealLink,
  fresh: dealFresh,
  boardOf: ({ puzzle }) => parametersOf(puzzle),
  unit: 'seconds',
  daily,
  needsNewGame: (options, before) => !isSameBoard(options.board, before.board),
  keymap,
  hear,
  Screen,
  MenuItems,
  OptionsForm,
  Help,
  coversOnPause: true,
};
