import { describe, expect, it } from 'vitest';
import {
  GUN_NAMES,
  GUN_SIZE,
  GUNS,
  PICTURE_SIZE,
  SPRITE_NAMES,
  SPRITES,
  TEXTURE_NAMES,
  TEXTURES,
} from '../../../../src/games/wolfclone/art/catalogue.ts';
import { gun, sprite, texture } from '../../../../src/games/wolfclone/art/pictures.ts';
import { paintSprite } from '../../../../src/games/wolfclone/art/sprites/index.ts';
import { paintTexture } from '../../../../src/games/wolfclone/art/textures/index.ts';
import { ENEMY_KINDS, WEAPONS } from '../../../../src/games/wolfclone/level/format.ts';

const AREA = PICTURE_SIZE ** 2;
const MODES = [false, true];

const isOpaque = (pixel) => pixel >>> 24 !== 0;
const opaqueCount = (picture) => picture.filter(isOpaque).length;
const differences = (one, other) => one.filter((pixel, index) => pixel !== other[index]).length;
const outlineDifferences = (one, other) =>
  one.filter((pixel, index) => isOpaque(pixel) !== isOpaque(other[index])).length;
const lightness = (pixel) => ((pixel & 255) * 0.3 + ((pixel >> 8) & 255) * 0.59 + ((pixel >> 16) & 255) * 0.11) / 255;
const meanLightness = (picture) => picture.reduce((sum, pixel) => sum + lightness(pixel), 0) / picture.length;

function expectEachFrameNew(frames) {
  for (const [index, frame] of frames.slice(1).entries()) expect(differences(frame, frames[index])).toBeGreaterThan(0);
}

describe.each(TEXTURE_NAMES)('the texture %s', (name) => {
  it('is what the catalogue says', () => {
    expect(texture(name)).toHaveLength(TEXTURES[name].frames);
    expectEachFrameNew(texture(name));
    for (const frame of texture(name)) {
      expect(frame).toHaveLength(AREA);
      expect(opaqueCount(frame) < AREA).toBe(TEXTURES[name].holes);
      expect(new Set(frame).size).toBeGreaterThan(50);
    }
  });
});

describe.each(SPRITE_NAMES)('the sprite %s', (name) => {
  it.each(MODES)('is what the catalogue says (kids: %s)', (kids) => {
    expect(sprite(name, kids)).toHaveLength(SPRITES[name].frames);
    expectEachFrameNew(sprite(name, kids));
    for (const frame of sprite(name, kids)) {
      expect(frame).toHaveLength(AREA);
      expect(opaqueCount(frame)).toBeGreaterThan(10);
      expect(opaqueCount(frame)).toBeLessThan(AREA * 0.8);
    }
  });
});

describe('kids mode', () => {
  function expectReplaced(frames, kidsFrames) {
    expect(kidsFrames).toHaveLength(frames.length);
    for (const frame of frames) {
      for (const kidsFrame of kidsFrames) {
        expect(differences(frame, kidsFrame)).toBeGreaterThan(opaqueCount(frame) * 0.75);
      }
    }
  }

  it.each(SPRITE_NAMES.filter((name) => SPRITES[name].violent))('replaces every frame of %s', (name) => {
    expectReplaced(sprite(name, false), sprite(name, true));
  });

  it.each(WEAPONS.flatMap((weapon) => GUN_NAMES.map((name) => [weapon, name])))(
    'replaces the %s: %s',
    (weapon, name) => {
      expect(gun(weapon, name, false).map((frame) => frame.length)).toEqual(
        Array(GUNS[name].frames).fill(GUN_SIZE ** 2),
      );
      expectReplaced(gun(weapon, name, false), gun(weapon, name, true));
    },
  );

  it('counts every enemy, barrel and effect as violent, and weapons and ammunition', () => {
    const warlike = SPRITE_NAMES.filter(
      (name) =>
        name === 'ammo' || name.startsWith('weapon-') || ['enemy', 'barrel', 'effect'].includes(SPRITES[name].use),
    );
    expect(SPRITE_NAMES.filter((name) => SPRITES[name].violent)).toEqual(warlike);
  });

  it('shares the harmless pictures', () => {
    expect(sprite('palm', true)).toBe(sprite('palm', false));
  });
});

describe('nothing is told by colour alone', () => {
  it.each(ENEMY_KINDS)('the %s changes its outline before it attacks', (enemy) => {
    for (const kids of MODES) {
      for (const walking of sprite(`${enemy}-walk`, kids)) {
        expect(outlineDifferences(walking, sprite(`${enemy}-windup`, kids).at(-1))).toBeGreaterThan(120);
      }
    }
  });

  it.each([
    ['key-circle', 'key-triangle'],
    ['key-circle', 'key-square'],
    ['key-triangle', 'key-square'],
    ['beacon-off', 'beacon-on'],
  ])('%s and %s differ in outline', (one, other) => {
    expect(outlineDifferences(sprite(one, false)[0], sprite(other, false)[0])).toBeGreaterThan(30);
  });
});

it.each(TEXTURE_NAMES.filter((name) => TEXTURES[name].frames > 1 && name !== 'dawn-sky'))(
  '%s moves without flashing',
  (name) => {
    const levels = texture(name).map(meanLightness);
    expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(0.02);
  },
);

it.each(SPRITE_NAMES.filter((name) => ['prop', 'barrel', 'checkpoint', 'enemy'].includes(SPRITES[name].use)))(
  '%s stands on the floor',
  (name) => {
    for (const frame of MODES.flatMap((kids) => sprite(name, kids))) {
      expect(opaqueCount(frame.subarray(AREA - 4 * PICTURE_SIZE))).toBeGreaterThan(0);
    }
  },
);

it('paints the same picture whatever was painted before', () => {
  for (const name of TEXTURE_NAMES.toReversed()) {
    expect(differences(paintTexture(name)[0], texture(name)[0]), name).toBe(0);
  }
  for (const name of SPRITE_NAMES.toReversed()) {
    expect(differences(paintSprite(name, false)[0], sprite(name, false)[0]), name).toBe(0);
  }
});
