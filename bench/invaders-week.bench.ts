import { DAYS, firstLevelOf, timeOf, WAVES_A_DAY, WAVES_A_WEEK } from '../src/games/invaders/rules/calendar.ts';
import { TICKS_PER_SECOND } from '../src/games/invaders/rules/field.ts';
import { UPGRADES, type Upgrade } from '../src/games/invaders/rules/names.ts';
import { startWeek } from '../src/games/invaders/rules/week.ts';
import { texts } from '../src/games/invaders/text/en.ts';
import { range } from '../src/lib/numbers.ts';
import { BEGINNER, type Played, PRACTISED, playWeek, type Skill, SPRAYER } from '../test/games/invaders/week-bot.ts';
import type { Figure } from './support/figures.ts';

const MONDAYS = 50;
const WEEKS = 30;
const SEEDS_A_DAY = 3;
/** Enough to finish any day, so that scores compare. */
const TRIAL_LIVES = 9;

export const method =
  `bots play the real rules in Node, with bunkers. The beginner plays ${MONDAYS} Mondays, and the practised bot ${WEEKS} ` +
  'weeks with any upgrade on offer, once aiming and once with fire held. Each upgrade is then played alone, and so is ' +
  `none, on ${SEEDS_A_DAY} seeds of each day from Tuesday on. test/games/invaders/week-bot.ts has their delays and faults.`;

const sum = (all: number[]): number => all.reduce((total, one) => total + one, 0);
const mean = (all: number[]): number => sum(all) / all.length;
const percent = <Item>(all: Item[], counts: (one: Item) => boolean): number =>
  (100 * all.filter(counts).length) / all.length;
const scoreOf = ({ state }: Played): number => state.score;
const livesLostIn = ({ waves }: Played): number => sum(waves.map(({ livesLost }) => livesLost));

function weeks(count: number, skill: Skill, lastLevel?: number): Played[] {
  return range(count).map((seed) =>
    playWeek(startWeek({ mode: 'week', seed: `bench ${seed}`, withBunkers: true, practice: null }), {
      skill,
      lastLevel,
    }),
  );
}

/** Of the games that got through that day. */
function minutesOn(day: number, games: Played[]): number {
  const through = games.filter(
    ({ state }) => state.level - Number(state.phase === 'over') >= firstLevelOf(day + 1) - 1,
  );
  const ticks = through.map(({ waves }) =>
    sum(waves.filter(({ level }) => timeOf(level).day === day).map((wave) => wave.ticks)),
  );
  return mean(ticks) / TICKS_PER_SECOND / 60;
}

function trials(upgrades: Upgrade[]): Played[] {
  return range((DAYS - 1) * SEEDS_A_DAY).map((trial) => {
    const practice = { wave: firstLevelOf(1 + (trial % (DAYS - 1))), isOneDay: true };
    const state = startWeek({ mode: 'week', seed: `trial ${trial}`, withBunkers: true, practice });
    return playWeek(Object.assign(state, { upgrades, lives: TRIAL_LIVES }), { skill: PRACTISED });
  });
}

export function weekFigures(): Figure[] {
  const mondays = weeks(MONDAYS, BEGINNER, WAVES_A_DAY);
  const aimed = weeks(WEEKS, PRACTISED);
  const sprayed = weeks(WEEKS, SPRAYER);
  const endsOn = range(WAVES_A_WEEK).map((wave) => {
    const reached = aimed.filter(({ state }) => state.level > wave);
    return percent(reached, ({ state }) => state.phase === 'over' && state.level === wave + 1);
  });
  const hardest = endsOn.indexOf(Math.max(...endsOn));
  return [
    {
      name: 'beginner clears Monday',
      value: percent(mondays, ({ state }) => state.phase !== 'over'),
      unit: '%',
      atLeast: 90,
    },
    {
      name: 'practised bot clears the week',
      value: percent(aimed, ({ state }) => state.phase !== 'over'),
      unit: '%',
      atLeast: 20,
      atMost: 60,
    },
    {
      name: `games ended by the hardest wave, ${hardest + 1}, of those that reach it`,
      value: endsOn[hardest],
      unit: '%',
      atMost: 35,
    },
    {
      name: 'score when aiming, against fire held',
      value: mean(aimed.map(scoreOf)) / mean(sprayed.map(scoreOf)),
      unit: 'times',
      atLeast: 1.5,
    },
    { name: 'Monday takes the beginner', value: minutesOn(0, mondays), unit: 'min' },
    ...texts.week.days.map((name, day) => ({
      name: `${name} takes the practised bot`,
      value: minutesOn(day, aimed),
      unit: 'min',
    })),
  ];
}

export function upgradeFigures(): Figure[] {
  const bare = trials([]);
  const played = UPGRADES.map((upgrade) => trials([upgrade]));
  const bestScores = bare.map((_, trial) => Math.max(...played.map((games) => scoreOf(games[trial]))));
  return [
    { name: 'no upgrade: lives lost a day', value: mean(bare.map(livesLostIn)), unit: '' },
    ...played.flatMap((games, index) => {
      const { name } = texts.week.upgrades[UPGRADES[index]];
      const gain = 100 * (mean(games.map(scoreOf)) / mean(bare.map(scoreOf)) - 1);
      const wins = percent(range(games.length), (trial) => scoreOf(games[trial]) === bestScores[trial]);
      const saving = 100 * (1 - mean(games.map(livesLostIn)) / mean(bare.map(livesLostIn)));
      return [
        { name: `${name}: more score`, value: gain, unit: '%' },
        { name: `${name}: fewer lives lost`, value: saving, unit: '%' },
        { name: `${name}: the greater of the two`, value: Math.max(gain, saving), unit: '%', atLeast: 10 },
        { name: `${name}: scores best in`, value: wins, unit: '% of trials', atMost: 60 },
      ];
    }),
  ];
}

export async function measure(): Promise<Figure[]> {
  return [...weekFigures(), ...upgradeFigures()];
}
