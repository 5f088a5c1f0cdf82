import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { resized } from '../../../../src/games/wolfclone/editor/edits/size.ts';
import { GROUPS, wallOf } from '../../../../src/games/wolfclone/editor/palette.ts';
import { starterLevel } from '../../../../src/games/wolfclone/editor/starter.ts';
import { startAt } from '../../../../src/games/wolfclone/editor/test-play.ts';
import { TOOLS } from '../../../../src/games/wolfclone/editor/tools.ts';
import { checkLevel } from '../../../../src/games/wolfclone/level/check.ts';
import { THING_KINDS } from '../../../../src/games/wolfclone/level/format.ts';
import { readLevelData } from '../../../../src/games/wolfclone/level/read.ts';
import { writeLevel } from '../../../../src/games/wolfclone/level/write.ts';
import { draw, legend } from '../stage.ts';
import { rowsOf, sessionWith, stroke, thing } from './finger.ts';

const ROCK = Array(5).fill('#######');
const HALL = ['#!#####', '#@.D.cX', '#######'];
const ITEMS = Object.values(GROUPS).flat();

function using(toolState, rows, more) {
  const session = sessionWith(rows, more);
  session.setTool(toolState);
  return session;
}

it('begins with a sound level', () => {
  expect(checkLevel(starterLevel('New'))).toEqual([]);
});

it('offers every kind of thing', () => {
  expect(ITEMS.flatMap((item) => item.thing ?? []).sort()).toEqual([...THING_KINDS].sort());
});

describe('the room tool', () => {
  it('digs between two corners, lines the walls, and keeps the border closed', () => {
    const session = using({ tool: 'room', style: 'lab' }, ROCK);
    stroke(session, [2, 2], [5, 1], [-3, -3]);
    expect(rowsOf(session)).toEqual(['LLLL###', 'L..L###', 'L..L###', 'LLLL###', '#######']);
  });

  it("leaves doors, windows and a neighbour's wall as they are", () => {
    const session = using({ tool: 'room', style: 'lab' }, ['#######', '#.D####', '#.#####', '###W###']);
    stroke(session, [3, 1], [4, 2]);
    expect(rowsOf(session)).toEqual(['##LLLL#', '#.D..L#', '#.#..L#', '##LWLL#']);
  });
});

describe('the brush', () => {
  it('paints a slanting line that can be walked, as one step to undo', () => {
    const session = using({ tool: 'brush', item: legend['.'] }, ROCK);
    stroke(session, [1, 1], [3, 3]);
    expect(rowsOf(session)).toEqual(['#######', '#..####', '##..###', '###.###', '#######']);
    session.step('undo');
    expect(rowsOf(session)).toEqual(ROCK);
    session.step('redo');
    expect(rowsOf(session)[3]).toBe('###.###');
  });

  it('sets a door only where the finger lifts', () => {
    const session = using({ tool: 'brush', item: legend.D }, ROCK);
    stroke(session, [1, 1], [4, 1]);
    expect(rowsOf(session)[1]).toBe('####D##');
  });

  it('changes nothing when the stroke is dropped, or paints what is there', () => {
    const session = using({ tool: 'brush', item: legend['#'] }, HALL);
    session.strokeTo({ x: 2, y: 1 });
    session.dropStroke();
    stroke(session, [0, 2], [6, 2]);
    expect(session.draft.canUndo).toBe(false);
  });

  it('moves the one start, and turns it on a second tap', () => {
    const session = using({ tool: 'brush', item: thing('start') }, HALL);
    stroke(session, [2, 1]);
    stroke(session, [2, 1]);
    expect(session.level.things.filter(({ kind }) => kind === 'start')).toEqual([
      { kind: 'start', x: 2, y: 1, facing: 'south' },
    ]);
  });

  it('puts one thing in place of another, but a lamp above it', () => {
    const session = sessionWith(HALL);
    for (const kind of ['lamp', 'barrel']) {
      session.choose(thing(kind));
      stroke(session, [5, 1]);
    }
    expect(session.level.things.map(({ kind }) => kind)).toEqual(['start', 'lamp', 'barrel']);
  });

  it('says that a thing needs a floor', () => {
    const session = using({ tool: 'brush', item: thing('ammo') }, HALL);
    stroke(session, [0, 0]);
    expect([session.draft.canUndo, session.remark.value]).toEqual([false, { kind: 'needs-floor' }]);
  });

  it('stops at a limit of the format, and names it', () => {
    const things = Array(998).fill({ kind: 'lamp', x: 4, y: 1 });
    const session = using({ tool: 'brush', item: thing('ammo') }, HALL, { things });
    stroke(session, [2, 1]);
    expect([session.level.things.length, session.remark.value]).toEqual([1000, { kind: 'limit', limit: 'things' }]);
  });
});

it('fills one area, and no further', () => {
  const session = using({ tool: 'fill', filling: { kind: 'floor', picture: 'slag' } }, HALL);
  stroke(session, [2, 1]);
  expect(rowsOf(session)[1]).toBe('#~~D..X');
});

describe('the eraser', () => {
  it.each([
    ['things', [1, 1], [5, 1], ['#!#####', '#..D..X'], 0],
    ['floors', [2, 1], [5, 1], ['#!#####', '#.#D##X'], 1],
    ['doors', [3, 1], [5, 1], ['#!#####', '#.....X'], 2],
    ['walls', [2, 0], [0, 0], ['.!.####', '#..D..X'], 2],
    ['switches', [1, 0], [1, 1], ['#######', '#..D..X'], 2],
  ])('takes only %s when it starts on one', (_, from, to, rows, things) => {
    const session = using({ tool: 'eraser' }, HALL);
    stroke(session, from, to);
    expect([rowsOf(session).slice(0, 2), session.level.things.length]).toEqual([rows, things]);
  });
});

describe('a wire', () => {
  it('follows a new switch, locks a plain door, and comes off with a second tap', () => {
    const session = using({ tool: 'brush', item: legend['!'] }, HALL);
    stroke(session, [2, 0]);
    stroke(session, [3, 1]);
    expect(session.level.switches).toEqual([{ x: 2, y: 0, targets: [{ x: 3, y: 1 }] }]);
    expect(rowsOf(session)[1]).toBe('#..R..X');
    stroke(session, [3, 1]);
    expect(session.level.switches).toEqual([]);
  });

  it('can be dragged, and opens a wall, raises one, or puts in the chosen block', () => {
    const session = using({ tool: 'wire' }, HALL);
    stroke(session, [1, 0], [2, 2]);
    stroke(session, [4, 1]);
    session.choose({ kind: 'floor', picture: 'acid' });
    stroke(session, [2, 1]);
    const pictures = session.level.switches[0].targets.map(({ becomes }) => session.level.legend[becomes].picture);
    expect(pictures).toEqual(['store-floor', 'store-wall', 'acid']);
  });

  it.each([
    ['its door', [3, 1], [{ x: 1, y: 0, targets: [] }]],
    ['its switch', [1, 0], []],
  ])('goes when %s is rubbed out', (_, place, switches) => {
    const session = using({ tool: 'wire' }, HALL);
    stroke(session, [1, 0], [3, 1]);
    session.setTool({ tool: 'eraser' });
    stroke(session, place);
    expect(session.level.switches).toEqual(switches);
  });

  it("plans an enemy's round from where it stands", () => {
    const session = using({ tool: 'wire' }, HALL);
    for (const place of [
      [5, 1],
      [2, 1],
      [0, 0],
    ]) {
      stroke(session, place);
    }
    expect(session.level.things[1].route.map(({ x }) => x)).toEqual([5, 2]);
    stroke(session, [2, 1]);
    expect(session.level.things[1].route).toBeUndefined();
  });
});

it('moves things and wires along when a level grows, and drops those that are cut off', () => {
  const level = draw(HALL, { switches: [{ x: 1, y: 0, targets: [{ x: 3, y: 1 }] }] });
  const grown = resized(level, { width: 11, height: 5, anchor: 'middle' }, wallOf('store'));
  expect(grown.rows[2]).toBe('###..D..X##');
  expect(grown.switches).toEqual([{ x: 3, y: 1, targets: [{ x: 5, y: 2 }] }]);
  const cut = resized(level, { width: 3, height: 3, anchor: 'top-left' }, wallOf('store'));
  expect([cut.things.length, cut.switches[0].targets]).toEqual([1, []]);
});

it('starts a test on a free floor, looking the longest way', () => {
  const level = draw(['#######', '#I...@#', '#######']);
  expect([0, 1, 2, 4].map((x) => startAt(level, { x, y: 1 })?.facing)).toEqual([undefined, undefined, 'east', 'west']);
});

it('leaves a level that reads back, whatever is done to it, and undoes all of it', () => {
  const place = fc.tuple(fc.integer({ min: -1, max: 7 }), fc.integer({ min: -1, max: 5 }));
  const item = fc.oneof(fc.constantFrom(...ITEMS), fc.constantFrom(...GROUPS.play, ...GROUPS.enemies));
  const action = fc.tuple(item, fc.constantFrom(...TOOLS, 'brush'), fc.array(place, { minLength: 1, maxLength: 3 }));
  fc.assert(
    fc.property(fc.array(action, { minLength: 10, maxLength: 40 }), (actions) => {
      const session = sessionWith([...HALL, '#.....#', '#######']);
      const first = structuredClone(session.level);
      for (const [chosen, tool, places] of actions) {
        session.choose(chosen);
        session.setTool({ tool });
        stroke(session, ...places);
      }
      expect(readLevelData(JSON.parse(writeLevel(session.level)))).toEqual({ level: session.level });
      while (session.draft.canUndo) session.step('undo');
      expect(session.level).toEqual(first);
    }),
  );
});

it('has a symbol for every block of the palette at once', () => {
  const blocks = ITEMS.filter(({ kind }) => kind !== 'thing');
  const session = sessionWith(Array(16).fill('#'.repeat(16)));
  for (const [index, item] of blocks.entries()) {
    session.setTool({ tool: 'brush', item });
    stroke(session, [index % 16, Math.floor(index / 16)]);
  }
  expect(Object.keys(readLevelData(JSON.parse(writeLevel(session.level))).level.legend)).toHaveLength(blocks.length);
});
