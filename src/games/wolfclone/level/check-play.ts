// The faults that show only by walking through a level, on each difficulty.
import { blockAt, isProp } from './blocks.ts';
import { type Cause, type Fault, faultAt } from './faults.ts';
import {
  DIFFICULTIES,
  type Difficulty,
  isOneOf,
  KEYS,
  type Level,
  type Place,
  type Thing,
  WEAPON_PICKUPS,
} from './format.ts';
import { orderMatters, tryEveryOrder } from './traps.ts';
import { barePlanOf, furnished, type Plan, Walk } from './walk.ts';

/** How many cells the search for traps may visit, over all difficulties. */
const EFFORT = 1_000_000;

export function faultsInPlay(level: Level): Fault[] {
  const plan = barePlanOf(level);
  const telling = level.things.filter(
    (thing) =>
      blockAt(level, thing.x, thing.y)?.kind === 'floor' &&
      (thing.kind === 'start' || isProp(thing.kind) || causeIfMissed(thing) !== undefined),
  );
  if (telling.every(({ only }) => only === undefined)) return faultsWith(plan, telling, EFFORT);

  const found = new Map<string, Fault & { only: Difficulty[] }>();
  for (const difficulty of DIFFICULTIES) {
    const things = telling.filter(({ only }) => only?.includes(difficulty) ?? true);
    for (const fault of faultsWith(plan, things, EFFORT / DIFFICULTIES.length)) {
      const name = JSON.stringify(fault);
      found.set(name, { ...fault, only: [...new Set(found.get(name)?.only).add(difficulty)] });
    }
  }
  return [...found.values()].map(({ only, ...fault }) =>
    only.length === DIFFICULTIES.length ? fault : { ...fault, only },
  );
}

function causeIfMissed({ kind }: Thing): Cause | undefined {
  if (kind === 'treasure') return 'treasure-out-of-reach';
  if (kind === 'boss') return 'guard-out-of-reach';
  if (isOneOf(WEAPON_PICKUPS, kind)) return 'weapon-out-of-reach';
  return isOneOf(KEYS, kind) ? 'key-out-of-reach' : undefined;
}

function placeOf({ width }: Plan, cell: number): Place {
  return { x: cell % width, y: Math.floor(cell / width) };
}

function faultsWith(bare: Plan, things: Thing[], effort: number): Fault[] {
  const [start, ...otherStarts] = things.filter(({ kind }) => kind === 'start');
  if (!start) return [{ cause: 'no-start' }];
  const plan = furnished(bare, things);
  const startCell = start.y * plan.width + start.x;
  const walk = new Walk(plan);
  walk.spreadFrom(startCell);
  walk.doEverything();
  return [
    ...otherStarts.map((other) => faultAt('second-start', other)),
    ...faultsOfExit(walk, startCell, effort),
    ...outOfReach(walk, things),
  ];
}

function faultsOfExit(walk: Walk, start: number, effort: number): Fault[] {
  const { plan } = walk;
  const [exit] = plan.exits;
  if (exit === undefined) return [];
  const unreached = [faultAt('exit-out-of-reach', placeOf(plan, exit))];
  if (!orderMatters(plan)) return walk.reachesExit() ? [] : unreached;
  const outlook = tryEveryOrder(plan, start, effort);
  if (outlook.kind === 'too-tangled') return [{ cause: 'too-tangled' }];
  return outlook.winnable ? outlook.traps.map((cell) => faultAt('trap', placeOf(plan, cell))) : unreached;
}

function outOfReach(walk: Walk, things: Thing[]): Fault[] {
  const { plan, reached } = walk;
  const faults: Fault[] = [];
  for (const thing of things) {
    const cause = causeIfMissed(thing);
    if (cause && !reached[thing.y * plan.width + thing.x]) faults.push(faultAt(cause, thing));
  }
  for (const cell of plan.wires.keys()) {
    if (!walk.isBeside(cell)) faults.push(faultAt('switch-out-of-reach', placeOf(plan, cell)));
  }
  for (const cell of plan.secrets) {
    if (!reached[cell]) faults.push(faultAt('secret-out-of-reach', placeOf(plan, cell)));
  }
  return faults;
}
