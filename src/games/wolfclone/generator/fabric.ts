// A level while it is being built: blocks, things and wires on a site that is cropped at the end.
import { range } from '../../../lib/numbers.ts';
import type { Style } from '../art/catalogue.ts';
import { nameOfPlace } from '../level/blocks.ts';
import { FORMAT, type Level, type Message, type Place, type Switch, type Thing } from '../level/format.ts';
import { CAMPAIGN_TAG, type LevelText } from '../level/level-text.ts';
import type { Texts } from '../text/en.ts';
import { FURNISHINGS, legendFor, thingFor } from './furnishings.ts';
import { isGround, OUTSIDE, WALLS } from './rooms/room.ts';
import type { Cell } from './shapes.ts';
import { placesBeside } from './steps.ts';

/** The version of the level format that this generator writes, whatever the latest is. */
const LEVEL_VERSION = 2;
const FLOORS = '.,~';

export function words(key: keyof Texts['campaign']): LevelText {
  return { [CAMPAIGN_TAG]: key };
}

export class Fabric {
  readonly style: Style;
  readonly things: Thing[] = [];
  readonly switches: Switch[] = [];
  readonly messages: Message[] = [];
  private readonly cells = new Map<string, Cell>();

  constructor(style: Style) {
    this.style = style;
  }

  symbolAt(place: Place): string {
    return this.cells.get(nameOfPlace(place))?.symbol ?? OUTSIDE;
  }

  put({ x, y }: Place, symbol: string): void {
    this.cells.set(nameOfPlace({ x, y }), { x, y, symbol });
  }

  add(kind: Thing['kind'], { x, y }: Place, more: Partial<Thing> = {}): void {
    this.things.push({ kind, x, y, ...more });
  }

  isFloor(place: Place): boolean {
    return FLOORS.includes(this.symbolAt(place));
  }

  /** A full wall that only one block of floor looks at, so that what is put on it cannot be used from behind. */
  isBackedWall(place: Place): boolean {
    const open = placesBeside(place).filter((near) => !`${WALLS}${OUTSIDE}`.includes(this.symbolAt(near)));
    return WALLS.includes(this.symbolAt(place)) && open.length === 1;
  }

  /** Builds a room. In a wall that it shares, whichever room has more than a plain wall has its way. */
  furnish(cells: readonly Cell[]): void {
    const drawn = new Map(cells.map((cell) => [nameOfPlace(cell), cell.symbol]));
    for (const cell of cells) {
      const { symbol } = cell;
      const thing = thingFor(symbol, this.style);
      if (thing) this.add(thing, cell);
      if (isGround(symbol) && !FLOORS.includes(symbol)) this.put(cell, floorUnder(cell, drawn));
      else if (`#${OUTSIDE}`.includes(this.symbolAt(cell))) this.put(cell, symbol === 'D' ? '#' : symbol);
    }
  }

  /** Where the level's top left lies on the site. */
  get corner(): Place {
    const cells = [...this.cells.values()];
    return { x: Math.min(...cells.map(({ x }) => x)), y: Math.min(...cells.map(({ y }) => y)) };
  }

  toLevel(): Level {
    const { style, corner } = this;
    const moved = <Item extends Place>(item: Item): Item => ({ ...item, x: item.x - corner.x, y: item.y - corner.y });
    const cells = [...this.cells.values()].map(({ x, y, symbol }) => ({ x: x - corner.x, y: y - corner.y, symbol }));
    const width = Math.max(...cells.map(({ x }) => x)) + 1;
    const grid = range(Math.max(...cells.map(({ y }) => y)) + 1).map(() => new Array<string>(width).fill('#'));
    for (const { x, y, symbol } of cells) (grid[y] as string[])[x] = symbol;
    const used = new Set(grid.flat());
    const { ambient, haze } = FURNISHINGS[style];
    return {
      format: FORMAT,
      version: LEVEL_VERSION,
      name: words(`${style}.name`),
      ceiling: `${style}-ceiling`,
      ambient,
      ...(haze && { haze }),
      legend: Object.fromEntries(Object.entries(legendFor(style)).filter(([symbol]) => used.has(symbol))),
      rows: grid.map((row) => row.join('')),
      things: this.things.map((thing) => moved(thing.route ? { ...thing, route: thing.route.map(moved) } : thing)),
      switches: this.switches.map((wiring) => moved({ ...wiring, targets: wiring.targets.map(moved) })),
      messages: this.messages.map(moved),
    };
  }
}

/** A strip of the second floor runs on under whatever stands on it. */
function floorUnder(place: Place, drawn: ReadonlyMap<string, string>): string {
  const [east, south, west, north] = placesBeside(place).map((near) => drawn.get(nameOfPlace(near)));
  const around = [east, south, west, north];
  const isOnStrip = (east === ',' && west === ',') || (south === ',' && north === ',');
  const count = (floor: string): number => around.filter((symbol) => symbol === floor).length;
  return isOnStrip || count(',') > count('.') ? ',' : '.';
}
