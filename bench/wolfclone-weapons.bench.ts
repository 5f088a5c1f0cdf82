import { STORY } from '../src/games/wolfclone/campaign/index.ts';
import { type EnemyKind, WEAPONS, type Weapon } from '../src/games/wolfclone/level/format.ts';
import type { State } from '../src/games/wolfclone/rules/state.ts';
import { seconds, TICKS_PER_SECOND } from '../src/games/wolfclone/rules/tuning.ts';
import { at, range } from '../src/lib/numbers.ts';
import { playOn, runBot } from '../test/games/wolfclone/campaign/bot/run.ts';
import { stage } from '../test/games/wolfclone/stage.ts';
import type { Figure } from './support/figures.ts';

const SEEDS = range(12).map(String);
const FOREMAN_SEEDS = SEEDS.slice(0, 6);
const MACHINES: EnemyKind[] = ['chaser', 'turret', 'patroller', 'warden', 'gardener', 'keg', 'lurker'];
const DISTANCES = [2, 6];
const MEETINGS = MACHINES.flatMap((kind) => DISTANCES.map((distance) => ({ kind, distance })));
const HALL = [
  '#############',
  ...range(9).map((row) => (row === 4 ? '#..@........#' : '#...........#')),
  '#'.repeat(13),
];
const LONGEST_DUEL = seconds(60);

export const method =
  'In Node. The practised bot meets each machine alone in an empty hall, from near and from afar, with one weapon. Each ' +
  `figure is the mean of ${SEEDS.length} seeded duels, in game time. The Foreman's fight lasts from the first hit ` +
  `to its fall, in ${FOREMAN_SEEDS.length} runs of level 6 on Normal.`;

interface Cost {
  seconds: number;
  rounds: number;
}

function duel({ kind, distance }: (typeof MEETINGS)[number], weapon: Weapon): Cost {
  const until = ({ ticks, world }: State): boolean => ticks >= LONGEST_DUEL || at(world.enemies, 0).health === 0;
  const cost = { seconds: 0, rounds: 0 };
  for (const seed of SEEDS) {
    const things = [{ kind, x: 3 + distance, y: 5, facing: 'west' }];
    const { state } = stage(HALL, { things, weapons: [weapon], ammo: 200 });
    state.world.player.weapon = weapon;
    cost.rounds += playOn(state, { seed, weapons: [weapon], until }).ammoSpent / SEEDS.length;
    cost.seconds += state.ticks / TICKS_PER_SECOND / SEEDS.length;
  }
  return cost;
}

/** Whether it is quicker, or cheaper, than every other. */
function isBest(cost: Cost, rivals: Cost[]): boolean {
  const others = rivals.filter((rival) => rival !== cost);
  return others.every((other) => cost.seconds < other.seconds) || others.every((other) => cost.rounds < other.rounds);
}

export function measure(): Figure[] {
  const duels = MEETINGS.map((meeting) => WEAPONS.map((weapon) => duel(meeting, weapon)));
  const names = MEETINGS.map(({ kind, distance }) => `${kind} at ${distance} blocks`);
  const fights = FOREMAN_SEEDS.map((seed) => runBot(at(STORY, STORY.length - 1), { seed }).foremanSeconds);
  return [
    ...duels.flatMap((costs, meeting) =>
      costs.flatMap((cost, weapon) => [
        { name: `${names[meeting]}, ${WEAPONS[weapon]}, time`, value: cost.seconds, unit: 's' },
        { name: `${names[meeting]}, ${WEAPONS[weapon]}, ammunition`, value: cost.rounds, unit: 'rounds' },
      ]),
    ),
    ...WEAPONS.map((weapon, index) => ({
      name: `${weapon} is the quickest or cheapest answer in`,
      value: duels.filter((costs) => isBest(at(costs, index), costs)).length,
      unit: `of ${MEETINGS.length} meetings`,
      atLeast: 1,
    })),
    { name: 'the Foreman, shortest fight', value: Math.min(...fights), unit: 's', atLeast: 90 },
    { name: 'the Foreman, longest fight', value: Math.max(...fights), unit: 's' },
  ];
}
