import { describe, expect, it } from 'vitest';
import { CAMPAIGN } from '../../../../src/games/wolfclone/campaign/index.ts';
import { clearCornerNear } from '../../../../src/games/wolfclone/editor/edits/area.ts';
import { resized } from '../../../../src/games/wolfclone/editor/edits/size.ts';
import { starterLevel } from '../../../../src/games/wolfclone/editor/starter.ts';
import { blockAt } from '../../../../src/games/wolfclone/level/blocks.ts';
import { checkLevel } from '../../../../src/games/wolfclone/level/check.ts';
import { readLevelData } from '../../../../src/games/wolfclone/level/read.ts';
import { draw, legend } from '../stage.ts';
import { rowsOf, sessionWith, stroke } from './finger.ts';

const ROWS = [
  '#!##########',
  '#@.R########',
  '#.p#########',
  '############',
  '############',
  '############',
  '############',
  '############',
];
const WIRING = {
  x: 1,
  y: 0,
  targets: [
    { x: 3, y: 1 },
    { x: 1, y: 2, becomes: 'W' },
  ],
};
const ROUTE = [
  { x: 2, y: 2 },
  { x: 2, y: 1 },
];

function withRoomSelected() {
  const level = draw(ROWS, { switches: [WIRING], messages: [{ x: 2, y: 1, text: 'Hello', about: { x: 3, y: 1 } }] });
  level.things.find(({ kind }) => kind === 'patroller').route = ROUTE;
  const session = sessionWith(level);
  session.takeTool('area');
  stroke(session, [2, 1]);
  return session;
}

const kindAt = ({ level }, x, y) => level.things.find((thing) => thing.x === x && thing.y === y)?.kind;
const corner = (session, width, height) =>
  rowsOf(session)
    .slice(0, height)
    .map((row) => row.slice(0, width));

it('selects a room with its walls at a tap, changes nothing by that, and lets go at a tap on rock', () => {
  const session = withRoomSelected();
  expect(session.selection.value.box).toEqual({ x: 0, y: 0, width: 4, height: 4 });
  stroke(session, [1, 1]);
  expect(session.draft.canUndo).toBe(false);
  stroke(session, [9, 6]);
  expect(session.selection.value).toBeNull();
});

it('moves an area with its things, wires, rounds and messages, and stops it at the edge', () => {
  const session = withRoomSelected();
  stroke(session, [0, 1], [11, 3]);
  expect(rowsOf(session).slice(1, 5)).toEqual(['############', '#########!##', '#########..R', '#########..#']);
  expect(session.level.switches).toMatchObject([
    {
      x: 9,
      y: 2,
      targets: [
        { x: 11, y: 3 },
        { x: 9, y: 4 },
      ],
    },
  ]);
  expect(session.level.things.at(-1).route).toEqual([
    { x: 10, y: 4 },
    { x: 10, y: 3 },
  ]);
  expect(session.level.messages).toEqual([{ x: 10, y: 3, text: 'Hello', about: { x: 11, y: 3 } }]);
});

it('keeps a wire joined when only one of its ends is moved', () => {
  const session = withRoomSelected();
  session.selection.release();
  stroke(session, [3, 1], [4, 1]);
  stroke(session, [3, 1], [6, 5]);
  expect(session.level.switches[0]).toMatchObject({
    x: 1,
    y: 0,
    targets: [
      { x: 6, y: 5 },
      { x: 1, y: 2 },
    ],
  });
});

it('copies onto solid ground, with wires of its own and no second start, and Undo brings back area and level', () => {
  const session = withRoomSelected();
  const before = session.level;
  session.selection.copy();
  expect(corner(session, 8, 3)).toEqual(['#!###!##', '#..R#..R', '#..##..#']);
  expect(session.level.switches.map(({ x, targets }) => [x, targets[0].x])).toEqual([
    [1, 3],
    [5, 7],
  ]);
  expect([kindAt(session, 5, 1), kindAt(session, 6, 2)]).toEqual([undefined, 'patroller']);
  session.step('undo');
  expect(session.level).toBe(before);
  expect(session.selection.value.pose.corner).toEqual({ x: 0, y: 0 });
});

it('gives back what an area has passed over', () => {
  const session = withRoomSelected();
  session.selection.copy();
  const copied = session.level;
  stroke(session, [5, 1], [2, 1]);
  expect(kindAt(session, 1, 1)).toBeUndefined();
  stroke(session, [2, 1], [5, 1]);
  expect(session.level).toEqual(copied);
});

it('turns clockwise and mirrors as it lies, the start’s facing too', () => {
  const session = withRoomSelected();
  const start = () => session.level.things.find(({ kind }) => kind === 'start');
  session.selection.turn();
  expect(corner(session, 4, 4)).toEqual(['####', '#..!', '#..#', '##R#']);
  expect(start()).toMatchObject({ x: 2, y: 1, facing: 'south' });
  session.selection.turn();
  session.selection.mirror();
  expect(corner(session, 4, 4)).toEqual(['####', '#..#', '#..R', '#!##']);
  expect(start()).toMatchObject({ x: 1, y: 2, facing: 'east' });
});

it('mirrors the arrows on walls', () => {
  const session = sessionWith(['#<#', '#.#', '###'], {
    legend: { ...legend, '<': { kind: 'wall', picture: 'lab-left' } },
  });
  session.takeTool('area');
  stroke(session, [1, 1]);
  session.selection.mirror();
  expect(blockAt(session.level, 1, 0).picture).toBe('lab-right');
});

it('says so when an area cannot be turned within the level', () => {
  const session = withRoomSelected();
  session.selection.release();
  stroke(session, [0, 0], [11, 1]);
  session.selection.turn();
  expect([session.remark.value, session.draft.canUndo]).toEqual([{ kind: 'too-large' }, false]);
});

it('deletes an area, but for the wall that it shares with a neighbour', () => {
  const session = sessionWith(['#####', '#.L@#', '#####'], {
    legend: { ...legend, L: { kind: 'wall', picture: 'lab-wall' } },
  });
  session.takeTool('area');
  stroke(session, [3, 1]);
  session.selection.remove();
  expect([rowsOf(session)[1], session.level.things, session.selection.value]).toEqual(['#.L##', [], null]);
});

describe.each(CAMPAIGN.map((level, index) => [index + 1, level]))('level %i as an area', (_, level) => {
  const causesIn = (one) => checkLevel(one).map(({ cause }) => cause);

  it('can be stamped into a level with another legend, turned and mirrored, and is as sound as before', () => {
    const rock = legend['#'];
    const solid = { ...starterLevel('Rock'), legend: { '.': rock }, rows: ['.'], things: [], blackout: level.blackout };
    const session = sessionWith(resized(solid, { width: 80, height: 80, anchor: 'middle' }, rock));
    session.selection.stamp(level, { x: 0, y: 0 });
    session.selection.turn();
    session.selection.mirror();
    expect(readLevelData(JSON.parse(JSON.stringify(session.level))).refusal).toBeUndefined();
    expect(session.level.things).toHaveLength(level.things.length);
    expect(causesIn(session.level)).toEqual(causesIn(level));
  });
});

it('solid ground for a stamp is found in a corner, where there is none straight to one side', () => {
  const level = draw(['##.##', '##.##', '..@..', '.....', '.....']);
  expect(clearCornerNear(level, { x: 2, y: 2, width: 2, height: 2 })).toEqual({ x: 3, y: 0 });
});
