import { CAMPAIGN } from '../src/games/wolfclone/campaign/index.ts';
import { DIFFICULTIES, type Difficulty } from '../src/games/wolfclone/level/format.ts';
import { range } from '../src/lib/numbers.ts';
import { runBot } from '../test/games/wolfclone/campaign/bot/run.ts';
import { MEANT_FOR } from '../test/games/wolfclone/campaign/bot/skills.ts';
import type { Figure } from './support/figures.ts';

const SEEDS = range(6).map(String);
const MEASURES = [
  { field: 'seconds', name: 'time', unit: 's' },
  { field: 'healthLost', name: 'health lost on the way', unit: 'in all' },
  { field: 'ammo', name: 'ammunition left', unit: 'of 200' },
  { field: 'comebacks', name: 'returns to a checkpoint', unit: 'times' },
] as const;
const FIRST_CROWDED_LEVEL = 3;
const TARGETS = { crowdedPercent: 15, gunOnlyLoss: 1.5, beginnerReturns: 3 } as const;

export const method =
  "In Node. A bot with a person's reaction time, turn speed and errors of aim explores each level of WolfClone " +
  `through the real rules, with aim assist on. Each figure is the mean of ${SEEDS.length} seeded runs, in game time.`;

type Run = ReturnType<typeof runBot>;
type Field = (typeof MEASURES)[number]['field'] | 'crowdedShare';

/** The runs of each level. */
function playCampaign(trial: Parameters<typeof runBot>[1]): Run[][] {
  return CAMPAIGN.map((level) => SEEDS.map((seed) => runBot(level, { ...trial, seed })));
}

function meanOf(runs: Run[], field: Field): number {
  return runs.reduce((sum, run) => sum + run[field], 0) / runs.length;
}

function totalOf(levels: Run[][], field: Field): number {
  return levels.reduce((sum, runs) => sum + meanOf(runs, field), 0);
}

function figuresOf(difficulty: Difficulty, levels: Run[][]): Figure[] {
  const title = `${MEANT_FOR[difficulty]}, ${difficulty}`;
  const unfinished = levels.flat().filter(({ isFinished }) => !isFinished);
  return [
    ...levels.flatMap((runs, index) => [
      ...MEASURES.map(({ field, name, unit }) => ({
        name: `${title}, level ${index + 1}, ${name}`,
        value: meanOf(runs, field),
        unit,
      })),
      {
        name: `${title}, level ${index + 1}, three or more attack`,
        value: 100 * meanOf(runs, 'crowdedShare'),
        unit: '% of fighting',
        ...(index + 1 >= FIRST_CROWDED_LEVEL && { atLeast: TARGETS.crowdedPercent }),
      },
    ]),
    { name: `${title}, the whole campaign`, value: totalOf(levels, 'seconds') / 60, unit: 'min' },
    {
      name: `${title}, returns in the whole campaign`,
      value: totalOf(levels, 'comebacks'),
      unit: 'times',
      ...(difficulty === 'easy' && { atMost: TARGETS.beginnerReturns }),
    },
    { name: `${title}, unfinished`, value: unfinished.length, unit: 'runs', atMost: 0 },
  ];
}

function figuresOfGunOnly(withAll: Run[][]): Figure[] {
  const levels = playCampaign({ difficulty: 'normal', weapons: ['gun'] });
  const title = 'practised, normal, machine gun only';
  return [
    ...levels.map((runs, index) => ({
      name: `${title}, level ${index + 1}, health lost on the way`,
      value: meanOf(runs, 'healthLost'),
      unit: 'in all',
    })),
    {
      name: `${title}, health lost against all weapons`,
      value: totalOf(levels, 'healthLost') / totalOf(withAll, 'healthLost'),
      unit: 'times',
      atLeast: TARGETS.gunOnlyLoss,
    },
  ];
}

export function measure(): Figure[] {
  return DIFFICULTIES.flatMap((difficulty) => {
    const levels = playCampaign({ difficulty });
    return [...figuresOf(difficulty, levels), ...(difficulty === 'normal' ? figuresOfGunOnly(levels) : [])];
  });
}
