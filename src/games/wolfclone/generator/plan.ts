// A floor before it has any shape: which rooms there are, what each is for, and what leads where.
//
//                           ┌─ one route ──┐        ┌─ wing ── key or switch
//   lift ── lobby ── hall ──┤              ├── hard hall ── lock ── breather ── lift
//                           └─ the other ──┘
import { type Chance, happens, pick, shuffled } from '../../../lib/chance.ts';
import { at } from '../../../lib/numbers.ts';
import type { Key } from '../level/format.ts';
import { type Order, setPieceAt } from './orders.ts';
import type { RoomKind } from './rooms/index.ts';

export interface Stop {
  kind: RoomKind;
  /** How hard its fight is. 1 is an ordinary room's. */
  threat: number;
  holds?: Key | 'switch' | 'start' | 'exit' | 'reward' | 'setPiece';
  /** It stands empty, and its machines drop in when the player comes for its key. */
  isAlarmed?: boolean;
}

export interface Way {
  from: Stop;
  to: Stop;
  /** The room that holds its key or its switch. */
  opener?: Stop;
}

export interface Plan {
  /** Round the loop, from the hall where the routes part. */
  loop: Stop[];
  /** The rest, each after the room that it opens off. */
  spurs: Stop[];
  ways: Way[];
  /** The rooms that belong to each route alone. */
  routes: Stop[][];
  /** Where the routes meet. */
  meeting: Stop;
}

/** A route's own rooms in order, and the side room that opens one of its doors. */
interface Route {
  rooms: Stop[];
  lock?: { opener: Stop; beside: Stop; isAtStart: boolean };
}

const THREAT = { none: 0, light: 0.6, usual: 1, hard: 1.5 } as const;
const ODDS = { alarm: 0.6, secondSecret: 0.4 } as const;

function stop(kind: RoomKind, threat: keyof typeof THREAT, holds?: Stop['holds']): Stop {
  return { kind, threat: THREAT[threat], holds };
}

/** Each asks something else of the player. The two routes of a floor are never of one kind. */
const ROUTES: ((key: Key, parting: Stop) => Route)[] = [
  // Straight through a hard fight, with a rest after it.
  () => ({ rooms: [stop('passage', 'light'), stop('workroom', 'hard'), stop('breather', 'none')] }),
  // Past a side room that has the key to the far end.
  (key) => {
    const first = stop('workroom', 'usual');
    const lock = { opener: stop('sideRoom', 'light', key), beside: first, isAtStart: false };
    return { rooms: [first, stop('passage', 'light'), stop('workroom', 'light')], lock };
  },
  // Up to a gate, whose switch is close by.
  () => {
    const last = stop('workroom', 'usual');
    const lock = { opener: stop('sideRoom', 'light', 'switch'), beside: last, isAtStart: false };
    return { rooms: [stop('workroom', 'light'), stop('passage', 'light'), last], lock };
  },
  // A quiet back way, for whoever wins its key first.
  (key, parting) => ({
    rooms: [stop('passage', 'light'), stop('workroom', 'light'), stop('passage', 'none')],
    lock: { opener: stop('sideRoom', 'usual', key), beside: parting, isAtStart: true },
  }),
  // The busy way, with nothing locked.
  () => ({ rooms: [stop('workroom', 'usual'), stop('passage', 'light'), stop('workroom', 'usual')] }),
];

export function planFloor(chance: Chance, { depth }: Order): Plan {
  const isSetPiece = setPieceAt(depth) !== undefined;
  const parting = stop('hall', 'usual');
  const meeting = stop('hall', isSetPiece ? 'usual' : 'hard');
  const keys = shuffled<Key>(chance, ['key-circle', 'key-triangle', 'key-square']);
  const kinds = shuffled(chance, ROUTES);
  const [one, other] = [0, 1].map((side) => at(kinds, side)(at(keys, side), parting)) as [Route, Route];
  const plan: Plan = {
    loop: [parting, ...one.rooms, meeting, ...[...other.rooms].reverse()],
    spurs: [],
    ways: [],
    routes: [one, other].map(({ rooms, lock }) => (lock ? [...rooms, lock.opener] : rooms)),
    meeting,
  };

  planArrival(plan, parting, !isSetPiece);
  const breather = branch(plan, meeting, stop('breather', 'none', 'reward'));
  if (isSetPiece) planSetPiece(plan, breather);
  else planLockedLift(plan, breather, chance, at(keys, 2), depth);
  for (const route of [one, other]) planRoute(plan, parting, route);

  const hosts = shuffled(chance, plan.loop).slice(0, happens(chance, ODDS.secondSecret) ? 2 : 1);
  for (const host of hosts) branch(plan, host, stop('hideaway', 'none'));
  return plan;
}

function branch(plan: Plan, from: Stop, to: Stop, opener?: Stop): Stop {
  plan.spurs.push(to);
  plan.ways.push({ from, to, opener });
  return to;
}

function planArrival(plan: Plan, parting: Stop, hasLobby: boolean): void {
  let next = parting;
  for (const before of [...(hasLobby ? [stop('workroom', 'light')] : []), stop('lift', 'none', 'start')]) {
    plan.spurs.push(before);
    plan.ways.push({ from: before, to: next });
    next = before;
  }
}

function planRoute(plan: Plan, parting: Stop, { rooms, lock }: Route): void {
  const stops = [parting, ...rooms, plan.meeting];
  const ways: Way[] = stops.slice(1).map((to, index) => ({ from: at(stops, index), to }));
  plan.ways.push(...ways);
  if (lock) at(ways, lock.isAtStart ? 0 : ways.length - 1).opener = branch(plan, lock.beside, lock.opener);
}

/** The lock is on the hard hall's way out, so that nobody has to walk back for its key. */
function planLockedLift(plan: Plan, breather: Stop, chance: Chance, key: Key, depth: number): void {
  const holds = pick(chance, [key, key, 'switch'] as const);
  const isAlarmed = depth > 1 && holds === key && happens(chance, ODDS.alarm);
  const opener = { ...stop('sideRoom', isAlarmed ? 'usual' : 'light', holds), isAlarmed };
  at(plan.ways, plan.ways.length - 1).opener = opener;
  branch(plan, breather, stop('lift', 'none', 'exit'));
  branch(plan, branch(plan, plan.meeting, stop('workroom', 'usual')), opener);
}

function planSetPiece(plan: Plan, breather: Stop): void {
  const arena = branch(plan, breather, stop('arena', 'none', 'setPiece'));
  branch(plan, arena, stop('lift', 'none', 'exit'), arena);
}
