import type { Disk } from '../../contract/disk.ts';
import { levelsSection } from './editor/backup.ts';
import { briefing } from './screen/briefing.tsx';
import { Help } from './screen/help.tsx';
import { keymap } from './screen/keymap.ts';
import { MenuItems, OptionsForm } from './screen/menu.tsx';
import { Modes } from './screen/modes.tsx';
import { Summary } from './screen/overtime/run-parts.tsx';
import { Screen } from './screen/screen.tsx';
import { type Options, storedOptions } from './setup/options.ts';
import { scoringOn } from './setup/overtime.ts';
import { progress } from './setup/progress.ts';
import { saves } from './setup/saves.ts';
import { starts } from './setup/starts.ts';
import { wolfcloneText } from './text/index.ts';
import type { WolfClone } from './types.ts';

export const disk: Disk<WolfClone, Options> = {
  text: wolfcloneText,
  keymap,
  options: storedOptions,
  records: [progress, levelsSection],
  scoring: { unit: 'seconds', best: 'lowest', stands: 'best' },
  scoringOn,
  starts,
  saves,
  screens: {
    Screen,
    MenuItems,
    Modes,
    briefing,
    Summary,
    OptionsForm,
    Help,
    pages: {
      editor: async () => (await import('./editor/page.tsx')).EditorPage,
      levels: async () => (await import('./editor/levels-page.tsx')).LevelsPage,
    },
  },
};
