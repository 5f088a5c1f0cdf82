// A sketch is a level with its things, wires and messages drawn into its rows, which is easier on the eye than lists
// of places, and keeps them right when a room moves.

import { at } from '../../../lib/numbers.ts';
import { hurts, isProp, STEPS } from '../level/blocks.ts';
import {
  FORMAT,
  isOneOf,
  KEYS,
  type Level,
  LIMITS,
  type Message,
  type Place,
  type Switch,
  type Thing,
  VERSION,
} from '../level/format.ts';
import { CAMPAIGN_TAG, type LevelText } from '../level/level-text.ts';
import type { Texts } from '../text/en.ts';

export interface Mark extends Omit<Thing, 'x' | 'y' | 'route'> {
  /** It walks to and fro along its row or column, as far as the floor is clear. */
  paces?: 'row' | 'column';
}

export interface Wiring extends Pick<Switch, 'message' | 'lights' | 'trigger' | 'delay'> {
  /** The symbol of the doors that it opens. */
  opens?: string;
  /** Every block with the first symbol becomes one with the second. */
  swaps?: Record<string, string>;
  /** Machines drop in on the spots with the first symbol: one of these marks on each, in reading order. */
  calls?: Record<string, string>;
}

type Lists = 'things' | 'switches' | 'messages';

interface Sketch extends Omit<Level, 'format' | 'version' | Lists>, Partial<Pick<Level, Lists>> {
  /** Symbols that stand for a thing. */
  marks: Record<string, Mark>;
  /** Symbols that stand for a message. */
  notes?: Record<string, LevelText>;
  /** For the symbol of a message, that of the key or switch which makes it needless. */
  about?: Record<string, string>;
  /** What the switch or trigger with each symbol does. The steps of a list run in turn, on the first one's trigger. */
  wiring?: Record<string, Wiring | Wiring[]>;
}

type Spot = Place & { symbol: string };

const USUAL_FLOOR = '.';
/** Wide enough that nobody walks past a message in a room. */
const NOTE_RADIUS = 2;
/** A message about a machine comes as soon as that is in view. */
const SIGHTING_RADIUS = LIMITS.messageRadius;

/** Stands for an entry of the catalogue, so that the rules hold no translated text. */
export function textKey(key: keyof Texts['campaign']): LevelText {
  return { [CAMPAIGN_TAG]: key };
}

export function levelFrom(sketch: Sketch): Level {
  const { marks, notes = {}, about = {}, wiring = {}, things = [], switches = [], messages = [], ...level } = sketch;
  const spots = level.rows.flatMap((row, y) => [...row].map((symbol, x) => ({ symbol, x, y })));
  const calls = Object.values(wiring).flatMap((steps) =>
    [steps].flat().flatMap((step) => Object.entries(step.calls ?? {})),
  );
  const overFloor = new Set([
    ...Object.keys({ ...marks, ...notes }),
    ...Object.keys(wiring).filter((symbol) => !(symbol in level.legend)),
    ...calls.map(([symbol]) => symbol),
  ]);
  const clash = spots.find(({ symbol }) => symbol in marks && symbol in level.legend);
  if (clash) throw new Error(`The symbol ${clash.symbol} stands for both a block and a thing.`);
  return {
    format: FORMAT,
    version: VERSION,
    ...level,
    rows: level.rows.map((row, y) =>
      [...row].map((symbol, x) => (overFloor.has(symbol) ? floorUnder(sketch, { x, y }) : symbol)).join(''),
    ),
    things: [
      ...things,
      ...listed(spots, marks, (mark, place) => thingOf(sketch, mark, place)),
      ...calls.flatMap(([symbol, cast]) => calledOn(placesOf(spots, symbol), cast, marks)),
    ],
    switches: [...switches, ...listed(spots, wiring, (steps, place) => seriesOf(spots, [steps].flat(), place)).flat()],
    messages: [
      ...messages,
      ...listed(spots, notes, (text, place, symbol) => ({
        ...place,
        text,
        radius: symbol in marks ? SIGHTING_RADIUS : NOTE_RADIUS,
        ...subjectOf(spots, marks, about[symbol]),
      })),
    ],
  };
}

function placesOf(spots: Spot[], wanted: string | undefined): Place[] {
  return spots.filter(({ symbol }) => symbol === wanted).map(({ x, y }) => ({ x, y }));
}

function calledOn(places: Place[], cast: string, marks: Sketch['marks']): Thing[] {
  return places.map((place, index) => {
    const mark = marks[cast.charAt(index)];
    if (!mark || cast.length !== places.length) throw new RangeError(`“${cast}” is not ${places.length} marks.`);
    return { kind: mark.kind, ...(mark.only && { only: mark.only }), ...place, called: true };
  });
}

function subjectOf(spots: Spot[], marks: Sketch['marks'], symbol: string | undefined): Pick<Message, 'about'> {
  if (symbol === undefined) return {};
  const kind = marks[symbol]?.kind;
  return { about: kind && isOneOf(KEYS, kind) ? kind : at(placesOf(spots, symbol), 0) };
}

/** An item for each spot whose symbol has a meaning in the table. */
function listed<Meaning, Item>(
  spots: Spot[],
  table: Record<string, Meaning>,
  make: (meaning: Meaning, place: Place, symbol: string) => Item,
): Item[] {
  return spots.flatMap(({ symbol, x, y }) => {
    const meaning = table[symbol];
    return meaning === undefined ? [] : [make(meaning, { x, y }, symbol)];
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
  const isDrawnOver = symbol !== '' && !(symbol in sketch.legend);
  const isClear = kind ? !isProp(kind) && kind !== 'barrel' : isDrawnOver || isSafeFloor(sketch, symbol);
  return isClear ? endOfWalk(sketch, next, step) : from;
}

function seriesOf(spots: Spot[], steps: Wiring[], place: Place): Switch[] {
  const trigger = steps[0]?.trigger;
  return steps.map(({ opens, swaps = {}, calls = {}, ...effects }) => {
    const signalled = [opens, ...Object.keys(calls)].flatMap((symbol) => placesOf(spots, symbol));
    const swapped = listed(spots, swaps, (becomes, target) => ({ ...target, becomes }));
    return { ...place, targets: [...signalled, ...swapped], ...effects, ...(trigger && { trigger }) };
  });
}
