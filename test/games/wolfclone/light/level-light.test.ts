import { describe, expect, it } from 'vitest';
import { sprite } from '../../../../src/games/wolfclone/art/pictures.ts';
import { ENEMY_KINDS } from '../../../../src/games/wolfclone/level/format.ts';
import { FIXED_LIGHTS, KIDS_COLOUR } from '../../../../src/games/wolfclone/light/lamps.ts';
import { DARKEST, LevelLight } from '../../../../src/games/wolfclone/light/level-light.ts';
import { switchedOff } from '../../../../src/games/wolfclone/light/switched-off.ts';
import { arenaOf } from '../../../../src/games/wolfclone/rules/arena.ts';
import { coupled, showsLight } from '../../../../src/games/wolfclone/setup/options.ts';
import { renderSettingsOf } from '../../../../src/games/wolfclone/view/render-settings.ts';
import { WorldRenderer } from '../../../../src/games/wolfclone/view/world-renderer.ts';
import { range } from '../../../../src/lib/numbers.ts';
import { glowOf, isHole } from '../../../../src/raycaster/colours.ts';
import { GLOW_STEPS, MAX_MOVING_LIGHTS } from '../../../../src/raycaster/scene.ts';
import { stage } from '../stage.ts';
import { LOOK } from '../view/looks.ts';

const glowing = (picture) => picture.filter((texel) => !isHole(texel) && glowOf(texel) > GLOW_STEPS / 2).length;

/** A game, and a way to bring its light up to date. */
function lighted(rows, { ambient = '#808080', kids = false, calm = false, things = [] } = {}) {
  const game = stage(rows);
  game.state.level.things.push(...things);
  const light = new LevelLight(arenaOf(game.state), ambient, kids);
  const look = (areLampsOn = true) => {
    for (const cue of game.cues.splice(0)) light.react(cue);
    return light.update(game.player, areLampsOn, calm);
  };
  return { game, look };
}

const lampAt = ({ lamps, sources }, cell) => lamps[sources[cell] - 1];
/** All but the player's torch. */
const flaresOf = ({ moving }) => moving.slice(1).filter((light) => light.strength > 0);

describe('fixed light', () => {
  it('puts out the lamps but not an alarm lamp, and turns up the torch', () => {
    const things = [
      { kind: 'lamp', x: 1, y: 0 },
      { kind: 'alarm-lamp', x: 2, y: 0 },
    ];
    const { look } = lighted(['@..'], { things });
    expect(lampAt(look(), 1)).toBe(FIXED_LIGHTS.lamp);
    const torch = look().moving[0].strength;
    const dark = look(false);
    expect([lampAt(dark, 1), lampAt(dark, 2), dark.ambient]).toEqual([undefined, FIXED_LIGHTS['alarm-lamp'], DARKEST]);
    expect(dark.moving[0].strength).toBeGreaterThan(torch);
  });

  it('goes with a key that is taken, and turns green at a switch that is thrown', () => {
    const { game, look } = lighted(['@k!']);
    expect([1, 2].map((cell) => lampAt(look(), cell))).toEqual([
      FIXED_LIGHTS['key-circle'],
      FIXED_LIGHTS['switch-off'],
    ]);
    game.walk(30);
    expect(lampAt(look(), 1)).toBeUndefined();
    game.use();
    expect(lampAt(look(), 2)).toBe(FIXED_LIGHTS['switch-on']);
  });

  it('shows doors and the exit with the lights off, and gives no secret away', () => {
    const dark = lighted(['@DORX?']).look(false);
    expect([...dark.sources].map(Boolean)).toEqual([false, true, true, true, true, false]);
  });

  it('lifts a black ambient light, and leaves a bright one', () => {
    expect(lighted(['@'], { ambient: '#000000' }).look().ambient).toBe(0x484848);
    expect(lighted(['@'], { ambient: '#ff8000' }).look().ambient).toBe(0xff8000);
  });
});

describe('moving light', () => {
  it('flares with a shot, and is gone soon after', () => {
    const { game, look } = lighted(['@.....#']);
    expect(look().moving.length).toBeLessThanOrEqual(MAX_MOVING_LIGHTS);
    game.fire();
    expect(flaresOf(look())).toMatchObject([{ x: game.player.x, y: game.player.y }]);
    game.wait(20);
    expect(flaresOf(look())).toEqual([]);
  });

  it('burns steadily while fire is held', () => {
    const { game, look } = lighted(['@.....#']);
    game.send({ kind: 'fire', held: true });
    const strengths = range(80).map(() => game.wait(1) && flaresOf(look())[0]?.strength);
    expect(new Set(strengths.slice(20))).toEqual(new Set([strengths[0]]));
  });

  it('flies with a bolt', () => {
    const { game, look } = lighted(['@.....t#']);
    for (let tick = 0; tick < 600 && game.world.bolts.length === 0; tick++) game.wait(1);
    look();
    game.wait(15);
    expect(flaresOf(look())[0].x).toBeCloseTo(game.world.bolts[0].x, 0);
  });

  it('is pink for kids, and weaker with reduced motion', () => {
    const [usual, kids, calm] = [{}, { kids: true }, { calm: true }].map((options) => {
      const { game, look } = lighted(['@.....#'], options);
      game.fire();
      return flaresOf(look())[0];
    });
    expect(kids.colour).toBe(KIDS_COLOUR);
    expect(calm.strength).toBeLessThan(usual.strength / 2);
  });
});

it.each(ENEMY_KINDS.flatMap((kind) => [false, true].map((kids) => [kind, kids])))(
  'shows the eyes of a %s in the dark (kids: %s)',
  (kind, kids) => {
    for (const frame of sprite(`${kind}-walk`, kids)) expect(glowing(frame)).toBeGreaterThanOrEqual(6);
  },
);

it('leaves no glow on a lamp that is switched off', () => {
  const [lamp] = sprite('lamp', false);
  expect(glowing(lamp)).toBeGreaterThan(0);
  expect(glowing(switchedOff(lamp))).toBe(0);
  expect(switchedOff(lamp).map(isHole)).toEqual(lamp.map(isHole));
});

it('draws light only in a level that has it, and only with the option', () => {
  const pixelsOf = (ambient, lighting) => {
    const { state } = stage(['#####', '#@.D#', '#####']);
    state.level.ambient = ambient;
    const settings = renderSettingsOf({ ...LOOK, lighting }, 1 / 8, 1);
    return new WorldRenderer(arenaOf(state), false)
      .render(settings, { elapsed: 0, blend: 1, calm: false })
      .pixels.slice();
  };
  const unlit = pixelsOf(undefined, false);
  expect(pixelsOf(undefined, true)).toEqual(unlit);
  expect(pixelsOf('#404040', false)).toEqual(unlit);
  expect(pixelsOf('#404040', true)).not.toEqual(unlit);
});

it('shows no light in the Amiga picture, and leaves that picture when light is asked for', () => {
  const amiga = { lighting: true, picture: 'amiga' };
  expect(showsLight(amiga)).toBe(false);
  expect(showsLight({ ...amiga, ...coupled({ lighting: true }) })).toBe(true);
});
