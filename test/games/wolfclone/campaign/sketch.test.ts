import { expect, it } from 'vitest';
import { levelFrom } from '../../../../src/games/wolfclone/campaign/sketch.ts';
import { floor, legendOf, MARKS } from '../../../../src/games/wolfclone/campaign/symbols.ts';

const legend = { ...legendOf('store'), '~': floor('slag') };
const draw = (rows, more = {}) =>
  levelFrom({ name: 'Test', ceiling: 'store-ceiling', legend, marks: MARKS, rows, ...more });

it('stands a thing on the floor that is commonest beside it, and never on one that hurts', () => {
  expect(draw(['#,#~', '.a,h', '#,#~']).rows).toEqual(['#,#~', '.,,,', '#,#~']);
});

it('paces a patroller past pickups, as far as a wall, a prop, a barrel or slag', () => {
  const routeIn = (rows) => draw(rows).things.find(({ route }) => route).route;
  expect(routeIn(['#.ap..i.']).map(({ x }) => x)).toEqual([1, 5]);
  expect(routeIn([...'.b.q.~.']).map(({ y }) => y)).toEqual([2, 4]);
});

it('wires a switch to every block with the symbols it names', () => {
  const { switches } = draw(['1RB', 'PBR'], { wiring: { 1: { opens: 'R', swaps: { B: '.' }, message: 'Done' } } });
  const targets = [
    { x: 1, y: 0 },
    { x: 2, y: 1 },
    { x: 2, y: 0, becomes: '.' },
    { x: 1, y: 1, becomes: '.' },
  ];
  expect(switches).toEqual([{ x: 0, y: 0, targets, message: 'Done' }]);
});

it('leaves a message where its symbol is drawn', () => {
  expect(draw([',5'], { notes: { 5: 'Hello' } })).toMatchObject({ rows: [',,'], messages: [{ x: 1, text: 'Hello' }] });
});

it('runs a list of wirings on one trigger, and drops their machines on the spots that they name', () => {
  const steps = [
    { trigger: 'near', lights: 'off' },
    { delay: 3, calls: { '(': '%x' } },
  ];
  expect(draw([',0,(,('], { wiring: { 0: steps } })).toMatchObject({
    rows: [',,,,,,'],
    things: [
      { kind: 'keg', x: 3, called: true },
      { kind: 'chaser', x: 5, called: true, only: ['normal', 'hard'] },
    ],
    switches: [
      { x: 1, trigger: 'near', lights: 'off', targets: [] },
      { x: 1, trigger: 'near', delay: 3, targets: [{ x: 3 }, { x: 5 }] },
    ],
  });
  expect(() => draw(['0(('], { wiring: { 0: { calls: { '(': 'c' } } } })).toThrow('“c” is not 2 marks');
});

it('ties a message to the key or the switch that it is about', () => {
  const { messages } = draw(['56o1'], { notes: { 5: 'Key', 6: 'Switch' }, about: { 5: 'o', 6: '1' } });
  expect(messages.map(({ about }) => about)).toEqual(['key-circle', { x: 3, y: 0 }]);
});
