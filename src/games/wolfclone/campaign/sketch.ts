// A sketch is a level with its things, wires and messages drawn into its rows, which is easier on the eye than lists
// of places, and keeps them right when a room moves.

import { hurts, isProp, STEPS } from '../level/blocks.ts';
import { FORMAT, type Level, type Place, type Switch, type Thing, VERSION } from '../level/format.ts';
import type { LevelText } from '../level/level-text.ts';
import { CAMPAIGN_TAG } from '../level/level-text.ts';
import type { Texts } from '../text/en.ts';

export interface Mark extends Omit<Thing, 'x' | 'y' | 'route'> {
  /** It walks to and fro along its row or column, as far as the floor is clear. */
  paces?: 'row' | 'column';
}

interface Wiring {
  /** The symbol of the doors that it opens. */
  opens?: string;
  /** Every block with the first symbol becomes one with the second. */
  swaps?: Record<string, string>;
  message: LevelText;
}

type Lists = 'things' | 'switches' | 'messages';

interface Sketch extends Omit<Level, 'format' | 'version' | Lists>, Partial<Pick<Level, Lists>> {
  /** Symbols that stand for a thing. */
  marks: Record<string, Mark>;
  /** Symbols that stand for a message. */
  notes?: Record<string, LevelText>;
  /** What the switch with each symbol does. */
  wiring?: Record<string, Wiring>;
}

type Spot = Place & { symbol: string };

const USUAL_FLOOR = '.';
/** Wide enough that nobody walks past a message in a room. */
const NOTE_RADIUS = 2;

/** Stands for an entry of the catalogue, so that the rules hold no translated text. */
export function textKey(key: keyof Texts['campaign']): LevelText {
  return { [CAMPAIGN_TAG]: key };
}

export function levelFrom(sketch: Sketch): Level {
  const { marks, notes = {}, wiring = {}, things = [], switches = [], messages = [], ...level } = sketch;
  const spots = level.rows.flatMap((row, y) => [...row].map((symbol, x) => ({ symbol, x, y })));
  const isDrawnOver = (symbol: string): boolean => symbol in marks || symbol in notes;
  return {
    format: FORMAT,
    version: VERSION,
    ...level,
    rows: level.rows.map((row, y) =>
      [...row].map((symbol, x) => (isDrawnOver(symbol) ? floorUnder(sketch, { x, y }) : symbol)).join(''),
    ),
    things: [...things, ...listed(spots, marks, (mark, place) => thingOf(sketch, mark, place))],
    switches: [...switches, ...listed(spots, wiring, (wires, place) => switchOf(spots, wires, place))],
    messages: [...messages, ...listed(spots, notes, (text, place) => ({ ...place, text, radius: NOTE_RADIUS }))],
  };
}

/** An item for each spot whose symbol has a meaning in the table. */
function listed<Meaning, Item>(
  spots: Spot[],
  table: Record<string, Meaning>,
  make: (meaning: Meaning, place: Place) => Item,
): Item[] {
  return spots.flatMap(({ symbol, x, y }) => {
    const meaning = table[symbol];
    return meaning === undefined ? [] : [make(meaning, { x, y })];
  });
}

function symbolAt({ rows }: Sketch, x: number, y: number): string {
  return rows[y]?.[x] ?? '';
}

function isSafeFloor({ legend }: Sketch, symbol: string): boolean {
  const block = legend[symbol];
  return block?.kind === 'floor' && !hurts(block);
}

/** The safe floor that is commonest beside the place. */
function floorUnder(sketch: Sketch, { x, y }: Place): string {
  const floors = Object.values(STEPS)
    .map((step) => symbolAt(sketch, x + step.x, y + step.y))
    .filter((symbol) => isSafeFloor(sketch, symbol));
  const countOf = (floor: string): number => floors.filter((other) => other === floor).length;
  return [...floors].sort((one, other) => countOf(other) - countOf(one))[0] ?? USUAL_FLOOR;
}

function thingOf(sketch: Sketch, { paces, ...mark }: Mark, place: Place): Thing {
  if (!paces) return { ...mark, ...place };
  const ways = paces === 'row' ? [STEPS.west, STEPS.east] : [STEPS.north, STEPS.south];
  return { ...mark, ...place, route: ways.map((step) => endOfWalk(sketch, place, step)) };
}

function endOfWalk(sketch: Sketch, from: Place, step: Place): Place {
  const next = { x: from.x + step.x, y: from.y + step.y };
  const symbol = symbolAt(sketch, next.x, next.y);
  const kind = sketch.marks[symbol]?.kind;
  const isClear = kind ? !isProp(kind) && kind !== 'barrel' : isSafeFloor(sketch, symbol) || sketch.notes?.[symbol];
  return isClear ? endOfWalk(sketch, next, step) : from;
}

function switchOf(spots: Spot[], { opens, swaps = {}, message }: Wiring, place: Place): Switch {
  const doors = spots.filter(({ symbol }) => symbol === opens).map(({ x, y }) => ({ x, y }));
  const swapped = listed(spots, swaps, (becomes, target) => ({ ...target, becomes }));
  return { ...place, targets: [...doors, ...swapped], message };
}
