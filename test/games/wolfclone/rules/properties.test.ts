import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { BREEDS } from '../../../../src/games/wolfclone/rules/breeds.ts';
import { stateSchema } from '../../../../src/games/wolfclone/rules/state.ts';
import { PLAYER } from '../../../../src/games/wolfclone/rules/tuning.ts';
import { playing, stage } from '../stage.ts';

const SIDE = 7;
const symbol = fc.constantFrom(...'........###DDDD?WB!!bcczpwgquGI*a');
const place = { x: fc.nat(SIDE - 1), y: fc.nat(SIDE - 1) };
const target = fc.record({ ...place, becomes: fc.constantFrom('#', '.', 'D') }, { requiredKeys: ['x', 'y'] });
const share = fc.constantFrom(-1, -0.4, 0, 1, 1);
const input = fc.oneof(
  fc.record({ kind: fc.constant('move'), forward: share, sideways: share, turn: share, run: fc.boolean() }),
  fc.record({ kind: fc.constant('turn'), angle: fc.integer({ min: -8, max: 8 }).map((n) => (n * Math.PI) / 8) }),
  fc.record({ kind: fc.constant('fire'), held: fc.boolean() }),
  fc.constant({ kind: 'use' }),
  fc.constant({ kind: 'weapon', to: 'next' }),
);
const moves = fc.array(fc.tuple(input, fc.nat(50)), { minLength: 20, maxLength: 40 });
const setting = fc.record({
  symbols: fc.array(symbol, { minLength: SIDE * SIDE, maxLength: SIDE * SIDE }),
  targets: fc.array(target, { maxLength: 6 }),
});

function open({ symbols, targets }) {
  const cells = symbols.with(Math.floor(symbols.length / 2), '@');
  const rows = cells.join('').match(new RegExp(`.{${SIDE}}`, 'g'));
  const switches = cells.flatMap((cell, at) =>
    cell === '!' ? [{ x: at % SIDE, y: Math.floor(at / SIDE), targets }] : [],
  );
  return stage(rows, { switches, difficulty: 'easy', weapons: ['scatter', 'arc', 'charge'] });
}

function play(game, script, afterTick = () => {}) {
  for (const [next, ticks] of script) {
    game.send(game.state.phase === 'down' ? { kind: 'come-back' } : next);
    for (let i = 0; i < ticks; i++) afterTick(game.wait(1));
  }
  return game;
}

/** Worked out from the state alone, apart from the rules' own tables. */
function isSolid({ level, world }, x, y) {
  const isHere = (other) => other.x === x && other.y === y;
  const kind = level.legend[world.swaps.findLast(isHere)?.becomes ?? level.rows[y]?.[x]]?.kind;
  return kind === 'door' ? world.doors.find(isHere)?.stage !== 32 : kind !== 'floor';
}

function depthInWalls(state, body, radius) {
  let depth = 0;
  for (let y = Math.floor(body.y) - 1; y <= body.y + 1; y++) {
    for (let x = Math.floor(body.x) - 1; x <= body.x + 1; x++) {
      const gap = Math.hypot(Math.max(x - body.x, 0, body.x - x - 1), Math.max(y - body.y, 0, body.y - y - 1));
      if (gap < radius && isSolid(state, x, y)) depth = Math.max(depth, radius - gap);
    }
  }
  return depth;
}

it('no input moves the player or an enemy into a wall or a closing door', () => {
  let doorsShut = 0;
  fc.assert(
    fc.property(setting, moves, (level, script) => {
      let deepest = 0;
      const game = play(open(level), script, ({ state, world, player }) => {
        const standing = world.enemies.filter(({ health }) => health > 0);
        const depths = standing.map((enemy) => depthInWalls(state, enemy, BREEDS[enemy.kind].radius));
        deepest = Math.max(deepest, depthInWalls(state, player, PLAYER.radius), ...depths);
      });
      doorsShut += game.heard('door-shuts').length;
      expect(deepest).toBeLessThan(1e-5);
    }),
    { numRuns: 60 },
  );
  expect(doorsShut).toBeGreaterThan(20);
});

it('a save restores exactly, at any moment', () => {
  fc.assert(
    fc.property(setting, moves, moves, (level, before, after) => {
      const game = play(open(level), before);
      const restored = playing(v.parse(stateSchema, JSON.parse(JSON.stringify(game.state))));
      const written = ({ state }) => JSON.parse(JSON.stringify(state));
      expect(written(play(restored, after))).toEqual(written(play(game, after)));
    }),
    { numRuns: 40 },
  );
});

it.each([
  ['a player beyond the edge', ({ world }) => Object.assign(world.player, { x: 90 })],
  ['a state that the enemy has not', ({ world }) => Object.assign(world.enemies[0], { state: 'constructor' })],
  ['a swap for an unknown block', ({ world }) => world.swaps.push({ x: 0, y: 0, becomes: 'é' })],
  ['a map of the wrong size', ({ seen }) => seen.pop()],
  ['a ragged level', ({ level }) => level.rows.push('#')],
])('a save with %s is refused', (_, damage) => {
  const { state } = stage(['####', '#@c#', '####']);
  expect(v.is(stateSchema, state)).toBe(true);
  damage(state);
  expect(v.is(stateSchema, state)).toBe(false);
});
