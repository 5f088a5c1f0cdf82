import type { Deal, Disk } from '../../ui/disk.ts';
import { randomSeed } from '../../ui/link.ts';
import { dealOf, search } from './deals.ts';
import { Help } from './help.tsx';
import { PARAMETERS, readLink } from './links.ts';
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
  async fromLink(link): Promise<Deal<WBrain> | undefined> {
    const setup = await readLink(link, (puzzle) => search('examine', puzzle));
    return setup && dealOf(setup);
  },
  fresh: ({ board }) => dealOf({ kind: 'dealt', board, seed: randomSeed() }),
  needsNewGame: (options, before) => !isSameBoard(options.board, before.board),
  hear,
  Screen,
  MenuItems,
  OptionsForm,
  Help,
  coversOnPause: true,
};
