import { expect, it } from 'vitest';
import { arenaOf } from '../../../../src/games/wolfclone/rules/arena.ts';
import { renderSettingsOf } from '../../../../src/games/wolfclone/view/render-settings.ts';
import { WorldRenderer } from '../../../../src/games/wolfclone/view/world-renderer.ts';
import { FlashMeter, FRAMES_PER_SECOND, SAFE_SHARE } from '../../../support/flash-meter.ts';
import { LOOK } from './looks.ts';
import { begin, LIT_STRESS_SCENES, STRESS_SCENES } from './stress-scenes.ts';

/** A laptop's window, where things fill more of the eye than on a phone, sampled at every sixteenth pixel. */
const SCALE = 1 / 16;
const SETTINGS = renderSettingsOf({ ...LOOK, room: { x: 0, y: 0, width: 1280, height: 720 } }, SCALE, 1);
const TIMING = { elapsed: 1 / FRAMES_PER_SECOND, blend: 1, calm: false };
const SECONDS = 3;

it.each(Object.entries({ ...STRESS_SCENES, ...LIT_STRESS_SCENES }))(
  '%s stays below the flash thresholds',
  (_, stressScene) => {
    const [game, step] = begin(stressScene);
    const renderer = new WorldRenderer(arenaOf(game.state), false);
    const meter = new FlashMeter(SETTINGS.width, SETTINGS.height, SCALE);
    for (let frame = 0; frame < SECONDS * FRAMES_PER_SECOND; frame++) {
      step();
      for (const cue of game.cues.splice(0)) renderer.react(cue);
      meter.watch(renderer.render(SETTINGS, TIMING).bytes);
    }
    expect(meter.worstShare).toBeLessThan(SAFE_SHARE);
  },
);
