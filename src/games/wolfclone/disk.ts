import type { Disk } from '../../ui/disk.ts';
import { boardOf, dealFirst, dealFresh, dealLink, describe, PARAMETERS, replay } from './deals.ts';
import { levelsSection } from './editor/backup.ts';
import { leaveTest } from './editor/links.ts';
import { keymap } from './keymap.ts';
import { type Options, storedOptions } from './options.ts';
import { noteProgress, progress } from './progress.ts';
import { save } from './rules/state.ts';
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
  newGame: dealFresh,
  firstGame: dealFirst,
  replay,
  save,
  describe,
  boardOf,
  scoring: { unit: 'seconds', best: 'lowest', stands: 'best' },
  noteProgress,
  keymap,
  hear,
  Screen,
  MenuItems,
  OptionsForm,
  Help,
  leaveTest,
  pages: { editor: async () => (await import('./editor/page.tsx')).EditorPage },
};
