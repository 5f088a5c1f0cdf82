// Small levels drawn in a few rows, and a way to play them.
import { levelFrom } from '../../../src/games/wolfclone/campaign/sketch.ts';
import { apply, tick } from '../../../src/games/wolfclone/rules/play.ts';
import { startLevel } from '../../../src/games/wolfclone/rules/start.ts';

export const legend = {
  '.': { kind: 'floor', picture: 'store-floor' },
  '#': { kind: 'wall', picture: 'store-wall' },
  W: { kind: 'wall', picture: 'window' },
  B: { kind: 'wall', picture: 'bars' },
  '!': { kind: 'wall', picture: 'switch-off' },
  X: { kind: 'wall', picture: 'exit' },
  D: { kind: 'door', picture: 'door' },
  R: { kind: 'door', picture: 'door-remote' },
  O: { kind: 'door', picture: 'door-circle' },
  '?': { kind: 'door', picture: 'store-wall' },
};

const marks = {
  '@': { kind: 'start' },
  '*': { kind: 'checkpoint' },
  b: { kind: 'barrel' },
  c: { kind: 'chaser' },
  z: { kind: 'chaser', ambush: true },
  t: { kind: 'turret' },
  p: { kind: 'patroller' },
  w: { kind: 'warden', facing: 'west' },
  g: { kind: 'gardener' },
  q: { kind: 'keg' },
  u: { kind: 'lurker' },
  G: { kind: 'boss' },
  a: { kind: 'ammo' },
  h: { kind: 'health-small' },
  k: { kind: 'key-circle' },
  $: { kind: 'treasure' },
  I: { kind: 'pillar' },
};

export const corridor = (row) => ['#'.repeat(row.length), row, '#'.repeat(row.length)];
export const hall = (...rows) => ['#'.repeat(rows[0].length), ...rows, '#'.repeat(rows[0].length)];

export function draw(rows, more = {}) {
  const lists = { things: [], switches: [], messages: [] };
  return levelFrom({ name: 'Test', ceiling: 'store-ceiling', legend, marks, rows, ...lists, ...more });
}

export function stage(rows, { difficulty = 'normal', ...more } = {}) {
  return playing(startLevel({ level: draw(rows, more), difficulty }));
}

export function playing(state) {
  const cues = [];
  const game = {
    state,
    cues,
    get world() {
      return state.world;
    },
    get player() {
      return state.world.player;
    },
    heard: (kind) => cues.filter((cue) => cue.kind === kind),
    send(input) {
      apply(state, input, (cue) => cues.push(cue));
      return game;
    },
    wait(ticks) {
      for (let i = 0; i < ticks; i++) tick(state, (cue) => cues.push(cue));
      return game;
    },
    walk(ticks, controls = {}) {
      const still = { kind: 'move', forward: 0, sideways: 0, turn: 0, run: false };
      return game
        .send({ ...still, forward: 1, ...controls })
        .wait(ticks)
        .send(still);
    },
    face: (angle) => game.send({ kind: 'turn', angle: angle - state.world.player.angle }),
    use: () => game.send({ kind: 'use' }).wait(1),
    fire: (ticks = 1) => game.send({ kind: 'fire', held: true }).wait(ticks).send({ kind: 'fire', held: false }),
  };
  return game;
}
