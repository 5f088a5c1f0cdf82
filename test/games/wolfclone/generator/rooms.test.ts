import { describe, expect, test } from 'vitest';
import { STYLES } from '../../../../src/games/wolfclone/art/catalogue.ts';
import { thingFor } from '../../../../src/games/wolfclone/generator/furnishings.ts';
import { ROOM_KINDS, roomsOf } from '../../../../src/games/wolfclone/generator/rooms/index.ts';
import { isClearGround, isGround, WALLS } from '../../../../src/games/wolfclone/generator/rooms/room.ts';
import { shapesOf } from '../../../../src/games/wolfclone/generator/shapes.ts';
import { stampsIn } from '../../../../src/games/wolfclone/generator/stamps.ts';
import { placesBeside } from '../../../../src/games/wolfclone/generator/steps.ts';
import { isAmong, nameOfPlace } from '../../../../src/games/wolfclone/level/blocks.ts';
import { checkLevel } from '../../../../src/games/wolfclone/level/check.ts';
import { levelSchema } from '../../../../src/games/wolfclone/level/read.ts';
import { parse } from '../../../../src/lib/schemas.ts';

const ALL = ROOM_KINDS.flatMap((kind) => roomsOf(kind).map(([name, room]) => ({ kind, name, room })));

test('there are at least 40 rooms, each with a name and a drawing of its own', () => {
  expect(ALL.length).toBeGreaterThanOrEqual(40);
  expect(new Set(ALL.map(({ name }) => name)).size).toBe(ALL.length);
  expect(new Set(ALL.map(({ room }) => room.drawing)).size).toBe(ALL.length);
});

describe.each(ALL)('$name', ({ kind, room }) => {
  const [{ cells, ports }] = shapesOf(room);
  const marked = (symbols: string) => cells.filter(({ symbol }) => symbols.includes(symbol));

  test('is closed, lit and all of a piece, and a door fits wherever one is drawn', () => {
    const inside = cells.filter(({ symbol }) => !WALLS.includes(symbol));
    expect(inside.filter((cell) => !placesBeside(cell).every(isAmong(cells)))).toEqual([]);
    expect(marked('D').filter((cell) => !isAmong(ports)(cell))).toEqual([]);
    expect(marked('lL!').length).toBeGreaterThan(0);
    expect(marked('*').length).toBe(['hall', 'workroom', 'passage'].includes(kind) ? 0 : 1);

    const walkable = cells.filter(({ symbol }) => isClearGround(symbol) || symbol === 'G');
    const isWalkable = isAmong(walkable);
    const reached = new Map([[nameOfPlace(walkable[0]), walkable[0]]]);
    for (const place of reached.values()) {
      for (const near of placesBeside(place).filter(isWalkable))
        reached.set(nameOfPlace(near), { ...near, symbol: '' });
    }
    expect(reached.size).toBe(walkable.length);
  });

  test('has only symbols that every style can furnish', () => {
    const things = cells.filter(({ symbol }) => isGround(symbol) && !'.,~tza*'.includes(symbol));
    for (const style of STYLES) expect(things.filter(({ symbol }) => !thingFor(symbol, style))).toEqual([]);
  });
});

test.each(STYLES)('every stamp of the style %s is a level that lacks only a start and an exit', (style) => {
  const faults = stampsIn(style).flatMap(({ level }) => checkLevel(parse(levelSchema, level)));
  expect(new Set(faults.map(({ cause }) => cause))).toEqual(new Set(['no-start', 'no-exit']));
});
