import type { Level, Place } from '../../level/format.ts';

/** All that lies on a level's blocks. */
export type Contents = Pick<Level, 'things' | 'switches' | 'messages'>;

/** Where a place goes, or nothing if it is lost. */
export type Relocation = (place: Place) => Place | undefined;

/** Moves every thing, wire, round and message. Whatever stands on a lost place is left out, as are wires to one. */
export function relocated({ things, switches, messages }: Contents, relocation: Relocation): Contents {
  function moved<Placed extends Place>(list: readonly Placed[]): Placed[] {
    return list.flatMap((placed) => {
      const to = relocation({ x: placed.x, y: placed.y });
      return to ? { ...placed, ...to } : [];
    });
  }
  return {
    things: moved(things).map((thing) => (thing.route ? { ...thing, route: moved(thing.route) } : thing)),
    switches: moved(switches).map((wiring) => ({ ...wiring, targets: moved(wiring.targets) })),
    messages: moved(messages).map((message) =>
      typeof message.about === 'object' ? { ...message, about: relocation(message.about) } : message,
    ),
  };
}
