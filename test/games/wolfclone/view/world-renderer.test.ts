import { expect, it } from 'vitest';
import { sprite, texture } from '../../../../src/games/wolfclone/art/pictures.ts';
import { arenaOf } from '../../../../src/games/wolfclone/rules/arena.ts';
import { PictureCache } from '../../../../src/games/wolfclone/view/picture-cache.ts';
import { renderSettingsOf } from '../../../../src/games/wolfclone/view/render-settings.ts';
import { animateScene, buildScene } from '../../../../src/games/wolfclone/view/scene.ts';
import { SpriteList } from '../../../../src/games/wolfclone/view/sprite-list.ts';
import { WorldRenderer } from '../../../../src/games/wolfclone/view/world-renderer.ts';
import { NORTH, WEST } from '../../../../src/raycaster/scene.ts';
import { stage } from '../stage.ts';
import { LOOK } from './looks.ts';

const TIMING = { elapsed: 1 / 60, blend: 1, calm: false };
const sceneOf = ({ state }) => buildScene(arenaOf(state), new PictureCache(false), true);
const blockIn = (scene, cell) => scene.blocks[scene.cells[cell] - 1];

function picturesOf({ state }, kids = false) {
  const spriteList = new SpriteList(arenaOf(state), new PictureCache(kids));
  spriteList.update(0);
  return spriteList.sprites.map(({ picture }) => picture);
}

it('slides a door into the wall beside it, and not into a window or another door', () => {
  expect(sceneOf(stage(['..@.', '#DD#', '....'])).ways[5]).toBe(WEST);
  expect(sceneOf(stage(['.#.', '@D.', '.W.'])).ways[4]).toBe(NORTH);
});

it('makes a secret door look just like its wall, and slides it stage by stage', () => {
  const game = stage(['###', '@?.', '###']);
  const scene = sceneOf(game);
  expect(blockIn(scene, 4)).toEqual(blockIn(scene, 1));
  animateScene(scene, arenaOf(game.use().wait(9).state));
  expect(scene.stages[4]).toBe(10);
});

it('shows a switch as thrown', () => {
  const game = stage(['@!']);
  expect(blockIn(sceneOf(game), 1).frames).toBe(texture('switch-off'));
  expect(blockIn(sceneOf(game.use()), 1).frames).toBe(texture('switch-on'));
});

it('draws the explosion in front of the husk, which stays', () => {
  const game = stage(['@...b']).fire();
  expect(picturesOf(game)).toEqual([sprite('husk', false)[0], sprite('explosion', false)[0]]);
  expect(picturesOf(game.wait(60))).toEqual(sprite('husk', false));
});

it("takes an enemy through its walk, signal, attack and defeat, in the mode's own pictures", () => {
  const game = stage(['@...c']);
  const shown = new Set();
  for (let tick = 0; tick < 260; tick++) {
    shown.add(picturesOf(tick < 200 ? game.wait(1) : game.fire(), true)[0]);
  }
  for (const pose of ['walk', 'windup', 'attack', 'defeat', 'remains']) {
    expect(sprite(`chaser-${pose}`, true).filter((frame) => !shown.has(frame))).toEqual([]);
  }
});

it('bobs the head only if asked to, and never under reduced motion', () => {
  const heights = (headBob, calm) => {
    const game = stage(['@.......']).walk(20);
    const renderer = new WorldRenderer(arenaOf(game.state), false);
    renderer.render(renderSettingsOf({ ...LOOK, headBob }, 0.1, 1), { ...TIMING, calm });
    return renderer.camera.eyeHeight;
  };
  expect(heights(true, false)).not.toBe(0.5);
  expect([heights(false, false), heights(true, true)]).toEqual([0.5, 0.5]);
});
