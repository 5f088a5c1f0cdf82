import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { generateFloor } from '../../../../src/games/wolfclone/generator/generate.ts';
import { type Order, ordersAt, setPieceAt } from '../../../../src/games/wolfclone/generator/orders.ts';
import { isAmong, isSecret } from '../../../../src/games/wolfclone/level/blocks.ts';
import { ENEMY_KINDS, isOneOf, type Level } from '../../../../src/games/wolfclone/level/format.ts';
import { range } from '../../../../src/lib/numbers.ts';
import { audit, SOUND, sampleOrder } from './audit.ts';
import { PINNED_FLOORS, printFloors } from './pins.ts';

const machinesOf = ({ things }: Level) => things.filter(({ kind }) => isOneOf(ENEMY_KINDS, kind));
const count = ({ things }: Level, kind: string) => things.filter((thing) => thing.kind === kind).length;
const floor = (order: Partial<Order>) =>
  generateFloor({ seed: 'abc', depth: 7, style: 'lab', risk: 'usual', reward: 'ammo', ...order }).level;

describe.each(range(20).map((index) => sampleOrder(index * 7)))('$seed at depth $depth', (order) => {
  test('has no fault or trap, two routes, a secret, and no machine where the player rests', () => {
    const made = generateFloor(order);
    const { level, rooms } = made;
    const restful = rooms.filter(({ stop }) => ['lift', 'breather', 'hideaway'].includes(stop.kind));
    expect(audit(made)).toEqual(SOUND);
    expect(Object.values(level.legend).some(isSecret)).toBe(true);
    expect(machinesOf(level).filter(isAmong(restful.flatMap(({ ground }) => ground)))).toEqual([]);
    expect(count(level, 'checkpoint')).toBe(0);
    expect(rooms.some(({ stop }) => stop.kind === 'arena')).toBe(order.depth % 5 === 0);
  });
});

test('seeds keep their floors', () => {
  expect(printFloors()).toEqual(PINNED_FLOORS);
});

test('the generator uses no arithmetic that differs between engines', () => {
  const folder = 'src/games/wolfclone/generator';
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  const code = files.map((file) => readFileSync(`${folder}/${file}`, 'utf8')).join('\n');
  expect(new Set(code.match(/Math\.\w+/g))).toEqual(
    new Set(['abs', 'max', 'min', 'round'].map((name) => `Math.${name}`)),
  );
  expect(code).not.toMatch(/ \*\* /);
});

test('a floor has the risk that the lift showed', () => {
  const usual = floor({});
  for (const [risk, kind] of Object.entries({
    turrets: 'turret',
    kegs: 'keg',
    wardens: 'warden',
    gardeners: 'gardener',
  })) {
    expect(count(floor({ risk: risk as Order['risk'] }), kind), risk).toBeGreaterThan(count(usual, kind));
  }
  expect(machinesOf(floor({ risk: 'crowded' })).length).toBeGreaterThan(machinesOf(usual).length);
  expect(count(floor({ risk: 'scarce' }), 'ammo')).toBeLessThan(count(usual, 'ammo'));
  expect(floor({ risk: 'blackout' }).blackout).toBe(true);
});

test('a floor has the reward that the lift showed', () => {
  expect(count(floor({ reward: 'arc' }), 'weapon-arc')).toBe(1);
  expect(count(floor({ reward: 'disks' }), 'treasure')).toBe(count(floor({}), 'treasure') + 3);
});

test('the lift offers two new places, one of them risky, and no weapon that the player holds', () => {
  for (const depth of range(20).map((index) => index + 2)) {
    const orders = ordersAt('abc', depth, ['gun', 'scatter']);
    expect(new Set([...orders, ...ordersAt('abc', depth - 1)].map(({ style }) => style)).size).toBe(4);
    expect(orders.map(({ risk }) => risk === 'usual')).toEqual([true, false]);
    expect(orders.map(({ reward }) => reward)).not.toContain('scatter');
    expect(orders[0].reward).not.toBe(orders[1].reward);
  }
});

test('the set pieces take turns', () => {
  expect([4, 5, 10, 15, 20].map(setPieceAt)).toEqual([undefined, 'siege', 'foreman', 'nightShift', 'siege']);
  expect(count(floor({ depth: 10 }), 'boss')).toBe(1);
});
