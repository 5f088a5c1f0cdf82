// A wire leads from a switch or a trigger to what it changes, or from an enemy along its round.
import { blockAt, isAt, isSwitch, LAMPS } from '../../level/blocks.ts';
import {
  type Block,
  ENEMY_KINDS,
  isOneOf,
  type Level,
  type Place,
  type Switch,
  type Thing,
  type Trigger,
} from '../../level/format.ts';
import { blockNear, isFloor, isPlainWall, withBlocks } from './blocks.ts';
import { withSymbol } from './legend.ts';
import { withThingChanged } from './things.ts';

/** In seconds, for a new step. */
const USUAL_DELAY = 10;

export function hasSwitch(level: Level, { x, y }: Place): boolean {
  const block = blockAt(level, x, y);
  return block !== undefined && isSwitch(block);
}

export function hasTrigger(level: Level, place: Place): boolean {
  return level.switches.filter(isAt(place)).some(({ trigger }) => trigger);
}

export function hasWiring(level: Level, place: Place): boolean {
  return hasSwitch(level, place) || hasTrigger(level, place);
}

export function enemyAt(level: Level, place: Place): Thing | undefined {
  return level.things.filter(isAt(place)).find(({ kind }) => isOneOf(ENEMY_KINDS, kind));
}

function walkerAt(level: Level, place: Place): Thing | undefined {
  const enemy = enemyAt(level, place);
  return enemy?.kind === 'turret' ? undefined : enemy;
}

export function startsWires(level: Level, place: Place): boolean {
  return hasWiring(level, place) || walkerAt(level, place) !== undefined;
}

/** The wirings at a place, in the order in which they run. A switch always has a first, if only an empty one. */
export function stepsAt(level: Level, { x, y }: Place): Switch[] {
  const steps = level.switches.filter(isAt({ x, y }));
  return steps.length === 0 && hasSwitch(level, { x, y }) ? [{ x, y, targets: [] }] : steps;
}

function isIdle({ targets, message, lights, trigger, delay }: Switch): boolean {
  return targets.length === 0 && [message, lights, trigger, delay].every((field) => field === undefined);
}

/** A switch whose only step does nothing has no wiring at all. */
function withSteps(level: Level, place: Place, steps: Switch[]): Level {
  const others = level.switches.filter((wiring) => !isAt(place)(wiring));
  return { ...level, switches: steps.every(isIdle) ? others : [...others, ...steps] };
}

export function withWiring(level: Level, place: Place, change: Partial<Switch>, step = 0): Level {
  const steps = stepsAt(level, place).map((wiring, index) => (index === step ? { ...wiring, ...change } : wiring));
  return withSteps(level, place, steps);
}

/** On a place with no switch, the first step makes a trigger. */
export function withStepAdded(level: Level, { x, y }: Place): Level {
  const steps = stepsAt(level, { x, y });
  const last = steps.at(-1);
  const start: Partial<Switch> = last ? { trigger: last.trigger, delay: USUAL_DELAY } : { trigger: 'near' };
  return withSteps(level, { x, y }, [...steps, { x, y, targets: [], ...start }]);
}

export function withoutStep(level: Level, place: Place, step: number): Level {
  const others = stepsAt(level, place).filter((_, index) => index !== step);
  return withSteps(level, place, others);
}

export function withTrigger(level: Level, place: Place, trigger: Trigger): Level {
  const steps = stepsAt(level, place).map((wiring) => ({ ...wiring, trigger }));
  return withSteps(level, place, steps);
}

/** Lays a wire, or takes away the one that is there. With no block to become, a target does the obvious thing. */
export function withWireToggled(level: Level, source: Place, target: Place, becomes: Block | null, step = 0): Level {
  if (hasWiring(level, source)) return withTargetToggled(level, source, target, becomes, step);
  const walker = walkerAt(level, source);
  return walker ? withWaypointToggled(level, walker, target) : level;
}

function withTargetToggled(level: Level, source: Place, { x, y }: Place, becomes: Block | null, wanted: number): Level {
  const steps = stepsAt(level, source);
  // Undo may have taken the step away.
  const step = Math.min(wanted, steps.length - 1);
  const { targets, lights } = steps[step] as Switch;
  const rewired = (changed: Level, change: Partial<Switch>): Level => withWiring(changed, source, change, step);
  const wired = targets.find(isAt({ x, y }));
  if (wired) return withCallMatched(rewired(level, { targets: targets.filter((other) => other !== wired) }), wired);

  const block = blockAt(level, x, y);
  const signalled = { targets: [...targets, { x, y }] };
  if (!becomes && block?.kind === 'door') {
    // A plain door opens for anybody, which would leave the switch nothing to do.
    const isPlain = block.picture === 'door';
    return rewired(
      isPlain ? withBlocks(level, [{ x, y }], { kind: 'door', picture: 'door-remote' }) : level,
      signalled,
    );
  }
  if (!becomes && enemyAt(level, { x, y })) return withCallMatched(rewired(level, signalled), { x, y });
  if (!becomes && level.things.filter(isAt({ x, y })).some(({ kind }) => LAMPS.includes(kind))) {
    const obvious = level.blackout ? 'on' : 'off';
    return rewired(level, { lights: lights ? undefined : obvious });
  }
  const replacement = becomes ?? blockNear(level, { x, y }, isFloor(block) ? isPlainWall : isFloor);
  if (!replacement) return level;
  const [named, symbol] = withSymbol(level, replacement);
  return rewired(named, { targets: [...targets, { x, y, becomes: symbol }] });
}

/** The enemy at a place waits to be called just as long as a wire would call it. */
function withCallMatched(level: Level, place: Place): Level {
  const enemy = enemyAt(level, place);
  const isCalled = level.switches.some(({ targets }) => targets.filter(isAt(place)).some(({ becomes }) => !becomes));
  return enemy ? withThingChanged(level, enemy, { called: isCalled || undefined }) : level;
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
