import type { Disk } from '../../ui/disk.ts';
import { randomSeed } from '../../ui/link.ts';
import { Help } from './help.tsx';
import { type Options, storedOptions } from './options.ts';
import { OptionsForm } from './options-form.tsx';
import { Screen } from './screen.tsx';
import type { Invaders } from './shapes.ts';
import { hear } from './sounds.ts';
import { invadersText } from './text.ts';

const SLOT = 'main';

export const disk: Disk<Invaders, Options> = {
  text: invadersText,
  options: storedOptions,
  parameters: ['seed', 'bunkers'],
  fromLink: (link) => ({
    slot: SLOT,
    setup: { seed: link.seed() ?? randomSeed(), withBunkers: link.onOff('bunkers') ?? true },
  }),
  fresh: ({ withBunkers }) => ({ slot: SLOT, setup: { seed: randomSeed(), withBunkers } }),
  needsNewGame: (options, before, status) => options.withBunkers !== before.withBunkers && !status.begun,
  hear,
  Screen,
  OptionsForm,
  Help,
  asksName: true,
};
