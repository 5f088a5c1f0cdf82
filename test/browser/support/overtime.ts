import { stepped, turned } from '../../../src/games/wolfclone/generator/steps.ts';
import { blockAt } from '../../../src/games/wolfclone/level/blocks.ts';
import { FACINGS } from '../../../src/games/wolfclone/level/format.ts';
import { type RunSetup, startRun } from '../../../src/games/wolfclone/overtime/run.ts';
import type { State } from '../../../src/games/wolfclone/rules/state.ts';
import type { App } from './app.ts';
import { OPTIONS } from './wolfclone.ts';

export const LIGHT_PICTURE = { [OPTIONS]: { version: 1, data: { picture: 'amiga' } } };
/** From the lift's controls to the first block outside its door. */
const LIFT_LENGTH = 4;

export const newRun = (setup: Partial<RunSetup> = {}): State =>
  startRun({ seed: 'abc', difficulty: 'normal', ...setup });

/** Puts the player outside the last lift of the floor, facing its door. */
export function beforeLift(state: State): State {
  const { level, world } = state;
  const y = level.rows.findIndex((row) => row.includes('X'));
  const exit = { x: level.rows[y].indexOf('X'), y };
  const out = FACINGS.find((way) => blockAt(level, stepped(exit, way).x, stepped(exit, way).y).kind === 'floor');
  const place = stepped(exit, out, LIFT_LENGTH);
  const angle = (FACINGS.indexOf(turned(out, 2)) * Math.PI) / 2;
  Object.assign(world.player, { x: place.x + 0.5, y: place.y + 0.5, angle });
  return state;
}

/** Opens a saved run that has reached its first lift, or has ended on its first floor. */
export async function openRun(app: App, phase: 'finished' | 'down') {
  const state = Object.assign(beforeLift(newRun()), { phase, ticks: 7200 });
  state.world.secrets = 1;
  await app.storeGame('wolfclone', 'overtime', state, LIGHT_PICTURE);
  await app.open('#/wolfclone');
}
