import { CAMPAIGN } from '../src/games/wolfclone/campaign/index.ts';
import { DIFFICULTIES, type Difficulty } from '../src/games/wolfclone/level/format.ts';
import { range } from '../src/lib/numbers.ts';
import { runBot } from '../test/games/wolfclone/campaign/bot/run.ts';
import { MEANT_FOR, SKILLS } from '../test/games/wolfclone/campaign/bot/skills.ts';
import type { Figure } from './support/figures.ts';

const SEEDS = range(6).map(String);
const MEASURES = [
  { field: 'seconds', name: 'time', unit: 's' },
  { field: 'health', name: 'health left', unit: 'of 100' },
  { field: 'healthLost', name: 'health lost on the way', unit: 'in all' },
  { field: 'ammo', name: 'ammunition left', unit: 'of 200' },
  { field: 'comebacks', name: 'returns to a checkpoint', unit: 'times' },
] as const;

export const method =
  "In Node. A bot with a person's reaction time, turn speed and errors of aim explores each level of WolfClone " +
  `through the real rules, with aim assist on. Each figure is the mean of ${SEEDS.length} seeded runs, in game time.`;

type Run = ReturnType<typeof runBot>;

function meanOf(runs: Run[], field: (typeof MEASURES)[number]['field']): number {
  return runs.reduce((sum, run) => sum + run[field], 0) / runs.length;
}

function figuresOf(player: keyof typeof SKILLS, difficulty: Difficulty, thorough: boolean): Figure[] {
  const title = `${player}${thorough ? ' who looks everywhere' : ''}, ${difficulty}`;
  const skill = SKILLS[player];
  const levels = CAMPAIGN.map((level) => SEEDS.map((seed) => runBot(level, { difficulty, skill, seed, thorough })));
  const minutes = levels.reduce((sum, runs) => sum + meanOf(runs, 'seconds'), 0) / 60;
  const unfinished = levels.flat().filter(({ isFinished }) => !isFinished);
  return [
    ...levels.flatMap((runs, index) =>
      MEASURES.map(({ field, name, unit }) => ({
        name: `${title}, level ${index + 1}, ${name}`,
        value: meanOf(runs, field),
        unit,
      })),
    ),
    { name: `${title}, the whole campaign`, value: minutes, unit: 'min' },
    { name: `${title}, unfinished`, value: unfinished.length, unit: 'runs', atMost: 0 },
  ];
}

export function measure(): Figure[] {
  return [
    ...DIFFICULTIES.flatMap((difficulty) => figuresOf(MEANT_FOR[difficulty], difficulty, false)),
    ...figuresOf('beginner', 'normal', false),
    ...figuresOf('beginner', 'easy', true),
  ];
}
