import { expect, it } from 'vitest';
import { withoutStep, withStepAdded, withWiring } from '../../../../src/games/wolfclone/editor/edits/wires.ts';
import { GROUPS } from '../../../../src/games/wolfclone/editor/palette.ts';
import { FLOOR_PICTURES, THING_KINDS } from '../../../../src/games/wolfclone/level/format.ts';
import { draw, legend } from '../stage.ts';
import { sessionWith, stroke, thing } from './finger.ts';

const ROWS = ['#!#####', '#@..cD.', '#######'];
const chaser = ({ level }) => level.things.find(({ kind }) => kind === 'chaser');

it('offers every thing and floor of the format', () => {
  const offered = Object.values(GROUPS).flatMap((items) => items.map((item) => item.thing ?? item.picture));
  expect([...THING_KINDS, ...FLOOR_PICTURES].filter((name) => !offered.includes(name))).toEqual([]);
});

it('makes a wired machine wait for its call, until the wire is taken away', () => {
  const session = sessionWith(ROWS);
  session.takeTool('wire');
  stroke(session, [1, 0], [4, 1]);
  expect([chaser(session).called, session.level.switches[0].targets]).toEqual([true, [{ x: 4, y: 1 }]]);
  stroke(session, [4, 1]);
  expect([chaser(session).called, session.level.switches]).toEqual([undefined, []]);
});

it.each([
  [false, 'off'],
  [true, 'on'],
])('lets a switch that is wired to a lamp work the lights (blackout: %s)', (blackout, lights) => {
  const session = sessionWith(ROWS, { blackout, things: [{ kind: 'lamp', x: 2, y: 1 }] });
  session.takeTool('wire');
  stroke(session, [1, 0], [2, 1]);
  expect(session.level.switches).toEqual([{ x: 1, y: 0, targets: [], lights }]);
});

it('wires each step of a trigger, keeps them through a new floor, and rubs them out', () => {
  const place = { x: 3, y: 1 };
  const session = sessionWith(withStepAdded(withStepAdded(draw(ROWS), place), place));
  session.setTool({ tool: 'wire', source: place, step: 1 });
  stroke(session, [5, 1]);
  session.setTool({ step: 0 });
  stroke(session, [3, 1], [4, 1]);
  session.takeTool('brush');
  session.choose({ ...legend['.'], picture: 'lab-floor' });
  stroke(session, [3, 1], [4, 1]);
  expect(session.level.switches).toEqual([
    { ...place, trigger: 'near', targets: [{ x: 4, y: 1 }] },
    { ...place, trigger: 'near', delay: 10, targets: [{ x: 5, y: 1 }] },
  ]);
  session.takeTool('eraser');
  stroke(session, [3, 1]);
  expect(session.level.switches).toEqual([]);
});

it('keeps the steps of a switch in order when one is changed or deleted', () => {
  const place = { x: 1, y: 0 };
  const two = withWiring(withStepAdded(draw(ROWS), place), place, { lights: 'off' });
  expect(two.switches.map(({ lights, delay }) => [lights, delay])).toEqual([
    ['off', undefined],
    [undefined, 10],
  ]);
  expect(withoutStep(two, place, 1).switches).toEqual([{ ...place, targets: [], lights: 'off' }]);
});

it('leaves a level at version 1 until it gets something new', () => {
  const session = sessionWith({ ...draw(ROWS), version: 1 });
  session.choose(thing('lamp'));
  stroke(session, [2, 1]);
  expect([session.level.version, session.remark.value]).toEqual([1, { kind: 'needs-light' }]);
  session.choose(thing('warden'));
  stroke(session, [3, 1]);
  expect(session.level.version).toBe(2);
  stroke(session, [3, 1]);
  expect(session.level.things.at(-1).facing).toBe('south');
});
