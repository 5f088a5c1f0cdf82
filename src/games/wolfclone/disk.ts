import type { Disk } from '../../ui/disk.ts';
import { boardOf, dealFresh, dealLink, PARAMETERS } from './deals.ts';
import { levelsSection } from './editor/backup.ts';
import { keymap } from './keymap.ts';
import { type Options, storedOptions } from './options.ts';
import { progress } from './progress.ts';
import { Help } from './screen/help.tsx';
import { MenuItems } from './screen/menu-items.tsx';
import { OptionsForm } from './screen/options-form.tsx';
import { Screen } from './screen/screen.tsx';
import type { WolfClone } from './shapes.ts';
import { hear } from './sounds.ts';
import { wolfcloneText } from './text.ts';

export const disk: Disk<WolfClone, Options> = {
  text: wolfcloneText,
  options: storedOptions,
  records: [progress, levelsSection],
  parameters: PARAMETERS,
  fromLink: dealLink,
  fresh: dealFresh,
  boardOf,
  unit: 'seconds',
  keymap,
  hear,
  Screen,
  MenuItems,
  OptionsForm,
  Help,
  pages: { editor: async () => (await import('./editor/page.tsx')).EditorPage },
};
