import type { Starts } from '../../../contract/disk.ts';
import type { Origin } from '../../../contract/origin.ts';
import type { Choice } from '../../../contract/screen.ts';
import { type Link, randomSeed } from '../../../links/link.ts';
import { LEVEL_PARAMETERS, readLevelLink } from '../editor/links.ts';
import { DIFFICULTIES } from '../level/format.ts';
import type { Status } from '../rules/status.ts';
import type { WolfClone } from '../types.ts';
import type { Options } from './options.ts';
import { previewDaily, RUN_PARAMETERS, readRunLink } from './overtime.ts';
import { CHAPTERS, nextChapter, progress } from './progress.ts';

const PARAMETERS = ['level', 'difficulty', ...RUN_PARAMETERS, ...LEVEL_PARAMETERS];

/** The player's own games and tests follow the option. Any other keeps the difficulty that it came with. */
export function followsDifficulty({ kind }: Origin): boolean {
  return kind === 'own' || kind === 'test';
}

/** New game goes back to the beginning. The levels that have been reached stay open. */
async function choose(_: Options, occasion: Status | 'options' | 'arrival'): Promise<Choice<WolfClone>> {
  if (typeof occasion === 'object' && occasion.run) return { mode: 'overtime' };
  return { mode: 'campaign', board: occasion === 'arrival' ? nextChapter(await progress.load()) : 1 };
}

async function fromLink(link: Link, options: Options): Promise<{ setup: WolfClone['setup']; origin?: Origin }> {
  const difficulty = link.oneOf('difficulty', DIFFICULTIES) ?? options.difficulty;
  const run = readRunLink(link, difficulty);
  if (run) return { setup: run };
  const chapter = link.whole('level', 1, CHAPTERS.length) ?? 1;
  return (await readLevelLink(link, difficulty)) ?? { setup: { chapter, difficulty } };
}

export const starts: Starts<WolfClone, Options> = {
  modes: {
    campaign: {
      boards: CHAPTERS.length,
      setup: ({ difficulty }, chapter) => ({ chapter, difficulty, briefing: true }),
    },
    overtime: { setup: ({ difficulty }) => ({ seed: randomSeed(), difficulty, briefing: true }) },
  },
  choose,
  previewDaily,
  parameters: PARAMETERS,
  fromLink,
};
