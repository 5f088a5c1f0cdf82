import { at } from '../../../../lib/numbers.ts';
import { isAmong, isAt, isProp } from '../../level/blocks.ts';
import {
  FACINGS,
  isOneOf,
  type Key,
  type Level,
  type Place,
  SCENERY_KINDS,
  type Thing,
  type ThingKind,
} from '../../level/format.ts';

/** It hangs overhead or lies flat, and so shares its block with another thing. */
function isDecoration(kind: ThingKind): boolean {
  return isOneOf(SCENERY_KINDS, kind) && !isProp(kind);
}

/** It matters which way the player looks at the start, and which way a warden holds its shield. */
export function hasFacing({ kind }: Pick<Thing, 'kind'>): boolean {
  return kind === 'start' || kind === 'warden';
}

/** Takes the place of what stood there. The start moves, as there is only one. Set on itself, what faces a way turns. */
export function withThing(level: Level, place: Place, kind: ThingKind): Level {
  const isHere = isAt(place);
  const same = level.things.find((thing) => thing.kind === kind && isHere(thing));
  if (same) return hasFacing(same) ? withThingChanged(level, same, turned(same)) : level;
  const isInTheWay = (thing: Thing): boolean => isHere(thing) && isDecoration(thing.kind) === isDecoration(kind);
  const moved = kind === 'start' ? level.things.find((thing) => thing.kind === kind) : undefined;
  const others = level.things.filter((thing) => thing !== moved && !isInTheWay(thing));
  return { ...level, things: [...others, { ...moved, kind, x: place.x, y: place.y }] };
}

function turned({ facing = 'east' }: Thing): Partial<Thing> {
  return { facing: at(FACINGS, (FACINGS.indexOf(facing) + 1) % FACINGS.length) };
}

export function withThingChanged(level: Level, thing: Thing, change: Partial<Thing>): Level {
  return { ...level, things: level.things.map((other) => (other === thing ? { ...thing, ...change } : other)) };
}

/** Takes the messages and triggers there too, and the wires that called a machine. */
export function withoutThings(level: Level, places: readonly Place[]): Level {
  const isErased = isAmong(places);
  const heldCalled = isAmong(level.things.filter((thing) => thing.called && isErased(thing)));
  return {
    ...level,
    things: level.things.filter((thing) => !isErased(thing)),
    switches: level.switches
      .filter((wiring) => !(wiring.trigger && isErased(wiring)))
      .map((wiring) => ({ ...wiring, targets: wiring.targets.filter((to) => to.becomes || !heldCalled(to)) })),
    messages: level.messages.filter((message) => !isErased(message)),
  };
}

/** An empty text takes the message away. */
export function withMessage(level: Level, place: Place, text: string): Level {
  const before = level.messages.find(isAt(place));
  const others = level.messages.filter((message) => message !== before);
  return { ...level, messages: text === '' ? others : [...others, { ...before, x: place.x, y: place.y, text }] };
}

/** The message there is no longer shown once the player holds this key. */
export function withMessageAbout(level: Level, place: Place, about: Key | undefined): Level {
  const isHere = isAt(place);
  return { ...level, messages: level.messages.map((message) => (isHere(message) ? { ...message, about } : message)) };
}
