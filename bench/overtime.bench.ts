import { generateFloor } from '../src/games/wolfclone/generator/generate.ts';
import { PERKS, type Perk } from '../src/games/wolfclone/overtime/perks.ts';
import { pointsOnFloor } from '../src/games/wolfclone/overtime/score.ts';
import type { State } from '../src/games/wolfclone/rules/state.ts';
import { TICKS_PER_SECOND } from '../src/games/wolfclone/rules/tuning.ts';
import { range } from '../src/lib/numbers.ts';
import { audit, sampleOrder } from '../test/games/wolfclone/generator/audit.ts';
import { type Policy, playDaily, playOn, playRun } from '../test/games/wolfclone/overtime/run-bot.ts';
import { type Figure, median, percentile } from './support/figures.ts';

export const method =
  'In Node. Floors of depths 1 to 30 are timed and checked. The practised bot plays runs on Normal through the real ' +
  'rules, in game time. For the perks it plays the same floors once with each, from a save in the third lift.';

export function measureFloors(): Figure[] {
  const times: number[] = [];
  const audits = range(1000).map((index) => {
    const start = performance.now();
    const floor = generateFloor(sampleOrder(index));
    times.push(performance.now() - start);
    return audit(floor);
  });
  const none = (name: string, isBad: (result: (typeof audits)[number]) => boolean): Figure => ({
    name: `floors ${name}`,
    value: audits.filter(isBad).length,
    unit: `of ${audits.length}`,
    atMost: 0,
  });
  return [
    { name: 'making a floor, median', value: median(times), unit: 'ms' },
    { name: 'making a floor, 95th percentile', value: percentile(times, 95), unit: 'ms', atMost: 200 },
    none('with a fault', ({ faults }) => faults.length > 0),
    none('where some order of keys and switches is a trap', ({ canTrap }) => canTrap),
    none('where one route fails without the other', ({ routesThatFail }) => routesThatFail.length > 0),
    none('with a way round both routes', ({ hasThirdRoute }) => hasThirdRoute),
    none('that need wading, or a barrel shot away', ({ needsWading }) => needsWading),
  ];
}

export function measureFirstFloors(): Figure[] {
  const floors = range(100).flatMap((seed) => playRun(`first-${seed}`, { lastFloor: 1 }).floors);
  const finished = floors.filter(({ phase }) => phase === 'finished');
  return [{ name: 'first floors finished', value: finished.length, unit: 'of 100', atLeast: 95 }];
}

export function measureRuns(): Figure[] {
  const runs = range(31).map((seed) => playRun(`run-${seed}`));
  const ends = runs.map(({ state }) => state.run.floor);
  const floors = runs.flatMap((run) => run.floors);
  const finished = floors.filter(({ phase }) => phase === 'finished');
  const minutes = finished.map(({ seconds }) => seconds / 60);
  const underPar = finished.filter(({ seconds, par }) => seconds <= par);
  return [
    { name: 'the median run ends on', value: median(ends), unit: 'floor', atLeast: 6, atMost: 12 },
    { name: 'the shortest run ends on', value: Math.min(...ends), unit: 'floor' },
    { name: 'the longest run ends on', value: Math.max(...ends), unit: 'floor' },
    {
      name: 'runs in which it loses its way',
      value: floors.filter(({ phase }) => phase === 'playing').length,
      unit: 'runs',
    },
    { name: 'time on a floor, median', value: median(minutes), unit: 'min', atLeast: 2, atMost: 4 },
    { name: 'time on a floor, 10th percentile', value: percentile(minutes, 10), unit: 'min' },
    { name: 'time on a floor, 90th percentile', value: percentile(minutes, 90), unit: 'min' },
    { name: 'floors finished within par', value: (100 * underPar.length) / finished.length, unit: '%' },
  ];
}

const pointsOf = (state: State): number => state.run.points + pointsOnFloor(state, state.run);

export function measureDailies(): Figure[] {
  const states = range(21).map((index) => playDaily(`2028-03-${10 + index}`).state);
  const won = states.filter(({ phase }) => phase === 'finished');
  const minutes = won.map(({ run, ticks }) => (run.seconds + ticks / TICKS_PER_SECOND) / 60);
  return [
    { name: 'dailies finished', value: won.length, unit: `of ${states.length}` },
    { name: 'a finished daily scores, median', value: median(won.map(pointsOf)), unit: 'points' },
    { name: 'a finished daily takes, median', value: median(minutes), unit: 'min' },
  ];
}

/** The points at the end of three more floors, or at a fall, with this perk and no other. */
function pointsWith(perk: Perk, inLift: State): number {
  const policy: Policy = ({ perks }) => ({ perk: perks[0], isRisky: true });
  const { state } = playOn(structuredClone(inLift), { policy, lastFloor: 6, onlyPerk: perk });
  return pointsOf(state);
}

export function measurePerks(): Figure[] {
  const saves = range(14).map((seed) => playRun(`perks-${seed}`, { lastFloor: 3 }).state);
  const winners = saves
    .filter(({ phase }) => phase === 'finished')
    .map((save) => {
      const points = PERKS.map((perk) => pointsWith(perk, save));
      return PERKS[points.indexOf(Math.max(...points))];
    });
  return PERKS.map((perk) => ({
    name: `${perk} earns the most points`,
    value: winners.filter((winner) => winner === perk).length,
    unit: `of ${winners.length} seeds`,
    atMost: winners.length / 2,
  }));
}

export function measure(): Figure[] {
  return [...measureFloors(), ...measureFirstFloors(), ...measureRuns(), ...measureDailies(), ...measurePerks()];
}
