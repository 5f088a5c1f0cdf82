import type { Disk } from '../../contract/disk.ts';
import { Help } from './screen/help.tsx';
import { keymap } from './screen/keymap.ts';
import { OptionsForm } from './screen/menu.tsx';
import { MenuItems, Modes } from './screen/modes.tsx';
import { Screen } from './screen/screen.tsx';
import { Summary } from './screen/summary.tsx';
import { type Options, storedOptions } from './setup/options.ts';
import { saves } from './setup/saves.ts';
import { starts } from './setup/starts.ts';
import { invadersText } from './text/index.ts';
import type { Invaders } from './types.ts';

export const disk: Disk<Invaders, Options> = {
  text: invadersText,
  keymap,
  options: storedOptions,
  scoring: { unit: 'points', best: 'highest', stands: 'best' },
  starts,
  saves,
  screens: { Screen, Modes, MenuItems, Summary, OptionsForm, Help },
};
