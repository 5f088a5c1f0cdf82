import { contains } from '../../../../lib/geometry.ts';
import { range } from '../../../../lib/numbers.ts';
import { blockAt } from '../../level/blocks.ts';
import { type Block, type Level, LIMITS, type Place, widthOf } from '../../level/format.ts';
import { isSameBlock, withSymbol } from './legend.ts';
import { placesIn, placesRound, wholeOf } from './places.ts';
import { relocated } from './relocate.ts';

/** Where the old level lies in the new one, as a share of the room that is gained or lost. */
const ANCHORS = { 'top-left': 0, middle: 0.5, 'bottom-right': 1 } as const;
type Anchor = keyof typeof ANCHORS;

export interface Size {
  width: number;
  height: number;
  anchor: Anchor;
}

/** How far the old level moves. */
function shiftFor(level: Level, { width, height, anchor }: Size): { right: number; down: number } {
  return {
    right: Math.trunc((width - widthOf(level)) * ANCHORS[anchor]),
    down: Math.trunc((height - level.rows.length) * ANCHORS[anchor]),
  };
}

/** New ground is solid `rock`. Whatever falls outside goes. */
export function resized(before: Level, size: Size, rock: Block): Level {
  const { width, height } = size;
  const [level, symbol] = withSymbol(before, rock);
  const { right, down } = shiftFor(level, size);
  function shifted({ x, y }: Place): Place | undefined {
    const to = { x: x + right, y: y + down };
    return contains({ x: 0, y: 0, width, height }, to) ? to : undefined;
  }
  const rowAt = (y: number): string[] => range(width).map((x) => level.rows[y - down]?.[x - right] ?? symbol);
  return {
    ...level,
    rows: range(height).map((y) => rowAt(y).join('')),
    ...relocated(level, shifted),
  };
}

/** How much of the author's work falls outside a new size. */
export interface Cut {
  blocks: number;
  /** Things, corners of rounds, switches, their targets, and messages. */
  placed: number;
}

/** Anything but `rock` has been built, and so has rock that walls a room. Undefined if nothing built is cut. */
export function cutBy(level: Level, size: Size, rock: Block): Cut | undefined {
  const { right, down } = shiftFor(level, size);
  const isOutside = ({ x, y }: Place): boolean =>
    x + right < 0 || y + down < 0 || x + right >= size.width || y + down >= size.height;
  const isDug = ({ x, y }: Place): boolean => (blockAt(level, x, y)?.kind ?? 'wall') !== 'wall';
  const isBuilt = ({ x, y }: Place): boolean =>
    !isSameBlock(blockAt(level, x, y) ?? rock, rock) || placesRound({ x, y, width: 1, height: 1 }).some(isDug);

  const blocks = placesIn(wholeOf(level)).filter(isOutside).filter(isBuilt).length;
  const placed = [
    ...level.things.flatMap((thing) => [thing, ...(thing.route ?? [])]),
    ...level.switches.flatMap((wiring) => [wiring, ...wiring.targets]),
    ...level.messages,
  ].filter(isOutside).length;
  return blocks + placed > 0 ? { blocks, placed } : undefined;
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
