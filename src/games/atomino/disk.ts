import type { Disk } from '../../contract/disk.ts';
import { Help } from './screen/help.tsx';
import { keymap } from './screen/keymap.ts';
import { MenuItems, OptionsForm } from './screen/menu.tsx';
import { Modes } from './screen/modes.tsx';
import { Summary } from './screen/results.tsx';
import { Screen } from './screen/screen.tsx';
import { type Options, storedOptions } from './setup/options.ts';
import { progress } from './setup/progress.ts';
import { saves } from './setup/saves.ts';
import { starts } from './setup/starts.ts';
import { atominoText } from './text/index.ts';
import type { Atomino } from './types.ts';

export const disk: Disk<Atomino, Options> = {
  text: atominoText,
  keymap,
  options: storedOptions,
  records: [progress],
  scoring: { unit: 'points', best: 'highest', stands: 'best' },
  starts,
  saves,
  screens: { Screen, MenuItems, Modes, Summary, OptionsForm, Help },
};
