import { range } from '../../../../engine/numbers.ts';
import { type Block, type Level, LIMITS, type Place, widthOf } from '../../level/format.ts';
import { withSymbol } from './legend.ts';

/** Where the old level lies in the new one, as a share of the room that is gained or lost. */
const ANCHORS = { 'top-left': 0, middle: 0.5, 'bottom-right': 1 } as const;
type Anchor = keyof typeof ANCHORS;

export interface Size {
  width: number;
  height: number;
  anchor: Anchor;
}

/** New ground is solid `rock`. Whatever falls outside goes. */
export function resized(before: Level, { width, height, anchor }: Size, rock: Block): Level {
  const [level, symbol] = withSymbol(before, rock);
  const right = Math.trunc((width - widthOf(level)) * ANCHORS[anchor]);
  const down = Math.trunc((height - level.rows.length) * ANCHORS[anchor]);
  function moved<Placed extends Place>(places: readonly Placed[]): Placed[] {
    return places
      .map((place) => ({ ...place, x: place.x + right, y: place.y + down }))
      .filter(({ x, y }) => x >= 0 && y >= 0 && x < width && y < height);
  }
  const rowAt = (y: number): string[] => range(width).map((x) => level.rows[y - down]?.[x - right] ?? symbol);
  return {
    ...level,
    rows: range(height).map((y) => rowAt(y).join('')),
    things: moved(level.things).map((thing) => (thing.route ? { ...thing, route: moved(thing.route) } : thing)),
    switches: moved(level.switches).map((wiring) => ({ ...wiring, targets: moved(wiring.targets) })),
    messages: moved(level.messages),
  };
}

export type Limit = 'things' | 'symbols' | 'switches' | 'targets' | 'waypoints' | 'messages';

/** An edit that passes a limit of the format is refused, since the level could not be read back. */
export function limitPassed({ things, legend, switches, messages }: Level): Limit | undefined {
  const counts: Record<Limit, number> = {
    things: things.length,
    symbols: Object.keys(legend).length,
    switches: switches.length,
    targets: Math.max(...switches.map(({ targets }) => targets.length)),
    waypoints: Math.max(...things.map(({ route = [] }) => route.length)),
    messages: messages.length,
  };
  return (Object.keys(counts) as Limit[]).find((limit) => counts[limit] > LIMITS[limit]);
}
