import * as v from 'valibot';
import type { Disk } from '../../contract/disk.ts';
import { randomSeed } from '../../links/link.ts';
import { settingsFormat } from '../../storage/format.ts';
import { StoredRecord } from '../../storage/stored-record.ts';
import { save } from './rules/play.ts';
import { Help, Screen } from './screen/screen.tsx';
import { lightsText } from './text/index.ts';
import type { Lights } from './types.ts';

export const disk: Disk<Lights, object> = {
  text: lightsText,
  keymap: { game: 'lights', usual: {}, names: () => ({}), hasBoard: true },
  options: new StoredRecord<object>('options/lights', settingsFormat(v.object({}))),
  scoring: { unit: 'count', best: 'lowest', stands: 'first' },
  starts: {
    modes: { main: { setup: () => ({ seed: randomSeed() }) } },
    parameters: ['seed'],
    fromLink: (link) => ({ setup: { seed: link.seed() ?? randomSeed() } }),
  },
  saves: {
    format: save,
    describe: ({ lit }) => ({
      name: lightsText.current.board,
      progress: lightsText.current.progress(lit.filter(Boolean).length),
    }),
    boardOf: ({ seed }) => ({ seed }),
    replay: ({ seed }) => ({ seed }),
  },
  screens: { Screen, Help },
};
