import type { Disk } from '../../contract/disk.ts';
import { Help } from './screen/help.tsx';
import { keymap } from './screen/keymap.ts';
import { MenuItems, OptionsForm } from './screen/menu.tsx';
import { Modes } from './screen/modes.tsx';
import { Screen } from './screen/screen.tsx';
import { type Options, storedOptions } from './setup/options.ts';
import { saves } from './setup/saves.ts';
import { starts } from './setup/starts.ts';
import { antimatterText } from './text/index.ts';
import type { AntiMatter } from './types.ts';

export const disk: Disk<AntiMatter, Options> = {
  text: antimatterText,
  keymap,
  options: storedOptions,
  scoring: { unit: 'points', best: 'lowest', stands: 'first' },
  starts,
  saves,
  screens: { Screen, MenuItems, Modes, OptionsForm, Help },
};
