// A wire leads from a switch to a block that it changes, or from an enemy along its round.
import { blockAt, isAt, isSwitch } from '../../level/blocks.ts';
import type { Block, Level, Place, Switch, Thing } from '../../level/format.ts';
import { blockNear, isFloor, isPlainWall, withBlocks } from './blocks.ts';
import { withSymbol } from './legend.ts';
import { withThingChanged } from './things.ts';

const WALKERS: readonly Thing['kind'][] = ['patroller', 'chaser', 'boss'];

export function hasSwitch(level: Level, { x, y }: Place): boolean {
  const block = blockAt(level, x, y);
  return block !== undefined && isSwitch(block);
}

function walkerAt(level: Level, place: Place): Thing | undefined {
  return level.things.filter(isAt(place)).find(({ kind }) => WALKERS.includes(kind));
}

export function startsWires(level: Level, place: Place): boolean {
  return hasSwitch(level, place) || walkerAt(level, place) !== undefined;
}

export function wiringAt(level: Level, { x, y }: Place): Switch {
  return level.switches.find(isAt({ x, y })) ?? { x, y, targets: [] };
}

export function withWiring(level: Level, place: Place, change: Partial<Switch>): Level {
  const before = wiringAt(level, place);
  const wiring = { ...before, ...change };
  const others = level.switches.filter((other) => other !== before);
  return { ...level, switches: wiring.targets.length > 0 || wiring.message ? [...others, wiring] : others };
}

/** Lays a wire, or takes away the one that is there. With no block to become, a target does the obvious thing. */
export function withWireToggled(level: Level, source: Place, target: Place, becomes: Block | null): Level {
  if (hasSwitch(level, source)) return withTargetToggled(level, source, target, becomes);
  const walker = walkerAt(level, source);
  return walker ? withWaypointToggled(level, walker, target) : level;
}

function withTargetToggled(level: Level, source: Place, { x, y }: Place, becomes: Block | null): Level {
  const { targets } = wiringAt(level, source);
  const wired = targets.find(isAt({ x, y }));
  if (wired) return withWiring(level, source, { targets: targets.filter((target) => target !== wired) });

  const block = blockAt(level, x, y);
  if (block?.kind === 'door' && !becomes) {
    // A plain door opens for anybody, which would leave the switch nothing to do.
    const isPlain = block.picture === 'door';
    const locked = isPlain ? withBlocks(level, [{ x, y }], { kind: 'door', picture: 'door-remote' }) : level;
    return withWiring(locked, source, { targets: [...targets, { x, y }] });
  }
  const replacement = becomes ?? blockNear(level, { x, y }, isFloor(block) ? isPlainWall : isFloor);
  if (!replacement) return level;
  const [named, symbol] = withSymbol(level, replacement);
  return withWiring(named, source, { targets: [...targets, { x, y, becomes: symbol }] });
}

/** A round begins where the enemy stands. */
function withWaypointToggled(level: Level, walker: Thing, { x, y }: Place): Level {
  const before = walker.route?.length ? walker.route : [{ x: walker.x, y: walker.y }];
  const others = before.filter((waypoint) => !isAt({ x, y })(waypoint));
  const isNew = others.length === before.length;
  if (isNew && blockAt(level, x, y)?.kind === 'wall') return level;
  const route = isNew ? [...before, { x, y }] : others;
  return withThingChanged(level, walker, { route: route.length > 1 ? route : undefined });
}
