import * as v from 'valibot';
import { type Level, WEAPONS } from '../src/games/wolfclone/level/format.ts';
import { levelSchema } from '../src/games/wolfclone/level/read.ts';
import { arenaOf } from '../src/games/wolfclone/rules/arena.ts';
import { apply, tick } from '../src/games/wolfclone/rules/play.ts';
import { startLevel } from '../src/games/wolfclone/rules/start.ts';
import { at, range } from '../src/lib/numbers.ts';
import { type Figure, milliseconds } from './support/figures.ts';
import { STALLS } from './wolfclone/stalls.ts';

const TICKS = 480;
const RUNS = 3;

export const method =
  `In Node. ${TICKS} ticks of each level, in which a player who cannot fall throws the switch, then circles and ` +
  `fires each weapon in turn. Each tick counts with its quickest of ${RUNS} identical runs.`;

const ignore = (): void => {};

function tickTimes(level: Level): number[] {
  const state = startLevel({ level, difficulty: 'hard' });
  arenaOf(state);
  apply(state, { kind: 'use' }, ignore);
  apply(state, { kind: 'move', forward: 0.6, sideways: 0, turn: 0.4, run: false }, ignore);
  apply(state, { kind: 'fire', held: true }, ignore);
  return range(TICKS).map((count) => {
    const weapon = at(WEAPONS, Math.floor((count / TICKS) * WEAPONS.length));
    Object.assign(state.world.player, { health: 100, ammo: 50, weapon });
    state.phase = 'playing';
    return milliseconds(() => tick(state, ignore));
  });
}

export function measure(): Figure[] {
  return Object.entries(STALLS).flatMap(([name, level]) => {
    const runs = range(RUNS).map(() => tickTimes(v.parse(levelSchema, level)));
    const times = range(TICKS).map((count) => Math.min(...runs.map((run) => at(run, count))));
    return [
      { name: `${name}, longest tick`, value: Math.max(...times), unit: 'ms', atMost: 50 },
      { name: `${name}, mean tick`, value: times.reduce((sum, time) => sum + time) / TICKS, unit: 'ms', atMost: 4 },
    ];
  });
}
