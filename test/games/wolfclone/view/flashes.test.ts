import { expect, it } from 'vitest';
import { arenaOf } from '../../../../src/games/wolfclone/rules/arena.ts';
import { Eyes } from '../../../../src/games/wolfclone/view/eyes.ts';
import { sightOf } from '../../../../src/games/wolfclone/view/lens.ts';
import { FlashMeter, FRAMES_PER_SECOND, SAFE_SHARE } from '../../../support/flash-meter.ts';
import { LOOK } from './looks.ts';
import { begin, ORDEALS } from './ordeals.ts';

/** A laptop's window, where things fill more of the eye than on a phone, sampled at every sixteenth pixel. */
const SCALE = 1 / 16;
const SIGHT = sightOf({ ...LOOK, room: { x: 0, y: 0, width: 1280, height: 720 } }, SCALE, 1);
const MOMENT = { elapsed: 1 / FRAMES_PER_SECOND, blend: 1, calm: false };
const SECONDS = 3;

it.each(Object.entries(ORDEALS))('%s stays below the flash thresholds', (_, ordeal) => {
  const [game, step] = begin(ordeal);
  const eyes = new Eyes(arenaOf(game.state), false);
  const meter = new FlashMeter(SIGHT.width, SIGHT.height, SCALE);
  for (let frame = 0; frame < SECONDS * FRAMES_PER_SECOND; frame++) {
    step();
    for (const cue of game.cues.splice(0)) eyes.react(cue);
    meter.watch(eyes.see(SIGHT, MOMENT).bytes);
  }
  expect(meter.worstShare).toBeLessThan(SAFE_SHARE);
});
