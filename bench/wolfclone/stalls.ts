// The legal levels that cost the rules most: each takes one part of the format to its limit.
import {
  type EnemyKind,
  FORMAT,
  type Level,
  LIMITS,
  type Place,
  type Switch,
  type Thing,
  type ThingKind,
  VERSION,
} from '../../src/games/wolfclone/level/format.ts';
import { at, range } from '../../src/lib/numbers.ts';

const MIDDLE = LIMITS.side / 2;
const CROWD = LIMITS.things - 1;
const SWITCH = { x: MIDDLE + 1, y: MIDDLE };
const HEAP = { x: MIDDLE - 4, y: MIDDLE };
const INNER = LIMITS.side - 2;
/** Every block inside the border but the player's and the switch's, nearest first. */
const PLACES = range(INNER ** 2)
  .map((index) => ({ x: 1 + (index % INNER), y: 1 + Math.floor(index / INNER) }))
  .filter(({ x, y }) => y !== MIDDLE || (x !== MIDDLE && x !== SWITCH.x))
  .sort((one, other) => Math.hypot(one.x - MIDDLE, one.y - MIDDLE) - Math.hypot(other.x - MIDDLE, other.y - MIDDLE));
const CLEARING = 22;

function strewn(kinds: ThingKind[], more: Partial<Thing> = {}): Thing[] {
  return range(CROWD).map((index) => ({ kind: at(kinds, index % kinds.length), ...at(PLACES, index), ...more }));
}

function heaped(kinds: EnemyKind[], more: Partial<Thing> = {}): Thing[] {
  return strewn(kinds, { ...HEAP, ...more });
}

function wirings(targets: number, becomes?: (wiring: number) => string): Switch[] {
  return range(LIMITS.switches).map((wiring) => ({
    ...SWITCH,
    targets: range(targets).map((target) => ({
      ...at(PLACES, (wiring * targets + target) % PLACES.length),
      ...(becomes && { becomes: becomes(wiring) }),
    })),
  }));
}

/** An open hall with the player in its middle, facing a switch. `outskirts` fills what lies beyond the crowd. */
function hall(things: Thing[], switches: Switch[] = [], outskirts = '.'): Level {
  const symbolAt = ({ x, y }: Place): string => {
    if (x === SWITCH.x && y === SWITCH.y) return '!';
    if (x === 0 || y === 0 || x > INNER || y > INNER) return '#';
    return Math.hypot(x - MIDDLE, y - MIDDLE) > CLEARING ? outskirts : '.';
  };
  return {
    format: FORMAT,
    version: VERSION,
    name: 'Stall',
    ceiling: 'store-ceiling',
    weapons: ['scatter', 'arc', 'charge'],
    legend: {
      '.': { kind: 'floor', picture: 'store-floor' },
      '#': { kind: 'wall', picture: 'store-wall' },
      '!': { kind: 'wall', picture: 'switch-off' },
      D: { kind: 'door', picture: 'door' },
    },
    rows: range(LIMITS.side).map((y) =>
      range(LIMITS.side)
        .map((x) => symbolAt({ x, y }))
        .join(''),
    ),
    things: [{ kind: 'start', x: MIDDLE, y: MIDDLE }, ...things],
    switches,
    messages: [],
  };
}

const route = PLACES.slice(0, LIMITS.waypoints);

export const STALLS: Record<string, Level> = {
  '100 wirings of 150 swaps on one switch': hall(
    [],
    wirings(150, (wiring) => (wiring % 2 ? '#' : '.')),
  ),
  '999 patrollers on one block': hall(heaped(['patroller'])),
  '999 kegs on one block': hall(heaped(['keg'])),
  '999 Foremen on one block': hall(heaped(['boss'])),
  '999 machines called to one block': hall(heaped(['lurker', 'warden'], { called: true }), wirings(LIMITS.targets)),
  '999 barrels and kegs side by side': hall(strewn(['barrel', 'keg'])),
  'gardeners among those they repair': hall(strewn(['gardener', 'chaser', 'keg'])),
  '20,000 walls that wait for 999 turrets to leave': hall(
    strewn(['turret']),
    wirings(LIMITS.targets, () => '#'),
  ),
  '14,000 doors opened, among checkpoints and the longest routes': hall(
    [...strewn(['checkpoint']).slice(0, 50), ...strewn(['patroller'], { route }).slice(50)],
    wirings(LIMITS.targets),
    'D',
  ),
};
