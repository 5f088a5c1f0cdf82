import { at } from '../../../../lib/numbers.ts';
import { isAmong, isAt, isProp } from '../../level/blocks.ts';
import {
  FACINGS,
  isOneOf,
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

/** Takes the place of what stood there. The start moves, as there is only one; set on itself, it turns. */
export function withThing(level: Level, place: Place, kind: ThingKind): Level {
  const isHere = isAt(place);
  const same = level.things.find((thing) => thing.kind === kind && isHere(thing));
  if (same) return kind === 'start' ? withThingChanged(level, same, turned(same)) : level;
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

/** Takes the messages there too. */
export function withoutThings(level: Level, places: readonly Place[]): Level {
  const isErased = isAmong(places);
  return {
    ...level,
    things: level.things.filter((thing) => !isErased(thing)),
    messages: level.messages.filter((message) => !isErased(message)),
  };
}

/** An empty text takes the message away. */
export function withMessage(level: Level, place: Place, text: string): Level {
  const before = level.messages.find(isAt(place));
  const others = level.messages.filter((message) => message !== before);
  return { ...level, messages: text === '' ? others : [...others, { ...before, x: place.x, y: place.y, text }] };
}
