// The machines of a floor. Each room gets a squad with an idea of its own, as large as its threat and the depth allow.
import { type Chance, happens, pick } from '../../../lib/chance.ts';
import { at } from '../../../lib/numbers.ts';
import type { Style } from '../art/catalogue.ts';
import type { EnemyKind, Facing, Place, Thing } from '../level/format.ts';
import type { Fabric } from './fabric.ts';
import type { Order, Risk } from './orders.ts';
import type { Spots } from './spots.ts';
import { gapBetween, stepped, wayTowards } from './steps.ts';

type Machine = Exclude<EnemyKind, 'boss'>;

interface Squad {
  /** The first comes once, and the rest in turn for as long as the room's strength lasts. */
  members: Machine[];
  fromDepth: number;
  /** It is twice as likely there. */
  home?: Style;
}

export const SQUADS = {
  pack: { members: ['chaser', 'chaser', 'chaser', 'patroller'], fromDepth: 1, home: 'store' },
  patrol: { members: ['patroller', 'chaser', 'patroller'], fromDepth: 1 },
  post: { members: ['turret', 'chaser', 'patroller', 'turret'], fromDepth: 1, home: 'vent' },
  fuses: { members: ['keg', 'patroller', 'keg', 'keg', 'chaser'], fromDepth: 2, home: 'foundry' },
  shields: { members: ['warden', 'chaser', 'patroller', 'keg', 'warden'], fromDepth: 4, home: 'core' },
  repairs: { members: ['gardener', 'chaser', 'patroller', 'chaser', 'turret'], fromDepth: 4, home: 'greenhouse' },
  shadows: { members: ['lurker', 'patroller', 'lurker', 'chaser'], fromDepth: 6, home: 'lab' },
  crossfire: { members: ['gardener', 'warden', 'turret', 'lurker', 'patroller', 'keg'], fromDepth: 8 },
} satisfies Record<string, Squad>;

const SQUAD_OF_RISK: Partial<Record<Risk, Squad>> = {
  turrets: { members: ['turret', 'turret', 'chaser'], fromDepth: 1 },
  kegs: SQUADS.fuses,
  wardens: SQUADS.shields,
  gardeners: SQUADS.repairs,
  blackout: SQUADS.shadows,
};

const COST: Record<Machine, number> = { chaser: 1, keg: 1, patroller: 2, turret: 2, lurker: 2, warden: 3, gardener: 3 };
/** What a room of ordinary threat may spend. */
const STRENGTH = { first: 3.4, perFloor: 0.35, risky: 1.1, crowded: 1.4 } as const;
const MOST_IN_A_SQUAD = 14;
const RISK_ODDS = 0.7;
/** Every so many machines, one stays away on Easy. */
const SPARED_ON_EASY = 4;
const SHORTEST_ROUND = 4;

export function strengthAt({ depth, risk }: Order): number {
  const usual = STRENGTH.first + (depth - 1) * STRENGTH.perFloor;
  if (risk === 'usual') return usual;
  return usual * (risk === 'crowded' ? STRENGTH.crowded : STRENGTH.risky);
}

export function squadFor(chance: Chance, { depth, style, risk }: Order): Squad {
  const promised = SQUAD_OF_RISK[risk];
  if (promised && happens(chance, RISK_ODDS)) return promised;
  const known: Squad[] = Object.values(SQUADS).filter(({ fromDepth }) => fromDepth <= depth);
  return pick(chance, [...known, ...known.filter(({ home }) => home === style)]);
}

/** Puts a squad in a room, or above it if it is to be `called`. Returns where. */
export function muster(fabric: Fabric, spots: Spots, { members }: Squad, strength: number, called = false): Place[] {
  const places: Place[] = [];
  for (let left = strength; left > 0 && places.length < MOST_IN_A_SQUAD; ) {
    const index = places.length;
    const kind = at(members, index === 0 ? 0 : 1 + ((index - 1) % (members.length - 1)));
    const spot = spots.forMachine(markFor(kind));
    if (!spot) break;
    const manner = called ? { called } : mannerOf(kind, spot, spot.symbol === 'z', spots);
    const isSpared = index % SPARED_ON_EASY === SPARED_ON_EASY - 1;
    fabric.add(kind, spot, isSpared ? { ...manner, only: ['normal', 'hard'] } : manner);
    places.push({ x: spot.x, y: spot.y });
    left -= COST[kind];
  }
  return places;
}

function markFor(kind: Machine): 't' | 'z' | undefined {
  if (kind === 'turret' || kind === 'gardener') return 't';
  return kind === 'chaser' || kind === 'lurker' ? 'z' : undefined;
}

function mannerOf(kind: Machine, spot: Place, isHidden: boolean, spots: Spots): Partial<Thing> {
  if (kind === 'warden') return { facing: wayTowards(spot, spots.entrances[0] ?? spots.heart) };
  if (kind === 'patroller') return roundFrom(spot, spots);
  return isHidden && kind !== 'turret' ? { ambush: true } : {};
}

/** To and fro, along whichever of its row and column is clear for longer. */
function roundFrom(spot: Place, { isClear }: Spots): Partial<Thing> {
  function endOf(way: Facing): Place {
    let steps = 0;
    while (isClear(stepped(spot, way, steps + 1))) steps++;
    return stepped(spot, way, steps);
  }
  const across = gapBetween(endOf('west'), endOf('east'));
  const down = gapBetween(endOf('north'), endOf('south'));
  if (Math.max(across, down) < SHORTEST_ROUND) return {};
  return { route: across > down ? [endOf('west'), endOf('east')] : [endOf('north'), endOf('south')] };
}
