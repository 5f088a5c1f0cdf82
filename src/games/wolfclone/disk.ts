import type { Deal, Disk } from '../../ui/disk.ts';
import { dealLevel, LEVEL_PARAMETERS } from './editor/links.ts';
import { shelf } from './editor/shelf.ts';
import { Help } from './help.tsx';
import { DIFFICULTIES } from './level/format.ts';
import { type Options, storedOptions } from './options.ts';
import { OptionsForm } from './options-form.tsx';
import { CHAPTERS, dealChapter, nextChapter, progress } from './progress.ts';
import { MenuItems } from './screen/menu-items.tsx';
import { Screen } from './screen/screen.tsx';
import type { WolfClone } from './shapes.ts';
import { hear } from './sounds.ts';
import { text } from './text.ts';

export const disk: Disk<WolfClone, Options> = {
  text,
  options: storedOptions,
  records: [progress, shelf],
  parameters: ['level', 'difficulty', ...LEVEL_PARAMETERS],
  async fromLink(link, options): Promise<Deal<WolfClone>> {
    const difficulty = link.oneOf('difficulty', DIFFICULTIES) ?? options.difficulty;
    const chapter = link.whole('level', 1, CHAPTERS.length) ?? 1;
    return (await dealLevel(link, difficulty)) ?? dealChapter(chapter, difficulty, false);
  },
  async fresh({ difficulty }, from): Promise<Deal<WolfClone>> {
    // New game goes back to the beginning. The levels that have been reached stay open.
    return dealChapter(from ? 1 : nextChapter(await progress.load()), difficulty, true);
  },
  hear: (cue) => hear(cue, storedOptions.value.kids),
  Screen,
  MenuItems,
  OptionsForm,
  Help,
  pages: { editor: async () => (await import('./editor/page.tsx')).EditorPage },
};
