// A floor before it has any shape: which rooms there are, what each is for, and what leads where.
//
//                           ┌─ one route ──┐
//   lift ── lobby ── hall ──┤              ├── far hall ── a last task ── breather ── lift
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

const LOBBIES: RoomKind[] = ['workroom', 'workroom', 'passage'];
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

/** What stands between the far hall and the lift. Each returns the room that the breather opens off, and its opener. */
type Finale = (plan: Plan, key: Key, isAlarmed: boolean) => { last: Stop; opener?: Stop };

/** Every key and switch is close to its door, so that nobody has to walk back round the loop. */
const FINALES: Finale[] = [
  // The key is at the end of a wing.
  (plan, key, isAlarmed) => {
    const wing = branch(plan, plan.meeting, stop('workroom', 'usual'));
    return { last: plan.meeting, opener: branch(plan, wing, keyRoom(key, isAlarmed)) };
  },
  // The key is behind a gate, and the gate's switch across the hall.
  (plan, key, isAlarmed) => {
    const switchRoom = branch(plan, plan.meeting, stop('sideRoom', 'usual', 'switch'));
    return { last: plan.meeting, opener: branch(plan, plan.meeting, keyRoom(key, isAlarmed), switchRoom) };
  },
  // Nothing is locked, but a quiet passage leads to one more hard fight.
  (plan) => {
    const lull = branch(plan, plan.meeting, stop('passage', 'none'));
    return { last: branch(plan, lull, stop('hall', 'hard')) };
  },
  // The gate is in a room further on, and so is its switch.
  (plan) => {
    const last = branch(plan, plan.meeting, stop('workroom', 'usual'));
    return { last, opener: branch(plan, last, stop('sideRoom', 'light', 'switch')) };
  },
];

function keyRoom(key: Key, isAlarmed: boolean): Stop {
  return { ...stop('sideRoom', isAlarmed ? 'usual' : 'light', key), isAlarmed };
}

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

  const lobby = stop(pick(chance, LOBBIES), 'light');
  // Better weapons make for quicker fights, so later floors have one more.
  planArrival(plan, parting, depth > 1 && !isSetPiece ? [lobby, stop('hall', 'usual')] : [lobby]);
  if (isSetPiece) planSetPiece(plan);
  else planFinale(plan, chance, at(keys, 2), depth);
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

/** `rooms` lead back from the hall to the lift. */
function planArrival(plan: Plan, parting: Stop, rooms: Stop[]): void {
  let next = parting;
  for (const before of [...rooms, stop('lift', 'none', 'start')]) {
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

function planFinale(plan: Plan, chance: Chance, key: Key, depth: number): void {
  const { last, opener } = pick(chance, FINALES)(plan, key, depth > 1 && happens(chance, ODDS.alarm));
  const breather = branch(plan, last, stop('breather', 'none', 'reward'), opener);
  branch(plan, breather, stop('lift', 'none', 'exit'));
}

function planSetPiece(plan: Plan): void {
  const breather = branch(plan, plan.meeting, stop('breather', 'none', 'reward'));
  const arena = branch(plan, breather, stop('arena', 'none', 'setPiece'));
  branch(plan, arena, stop('lift', 'none', 'exit'), arena);
}
