// What the symbols mean in every level of the campaign. Each level adds its own walls and furniture.
import type { Style, TextureName } from '../art/catalogue.ts';
import type { Block, Difficulty } from '../level/format.ts';
import type { Mark } from './sketch.ts';

export function wall(picture: TextureName): Block {
  return { kind: 'wall', picture };
}

export function door(picture: TextureName): Block {
  return { kind: 'door', picture };
}

export function floor(picture: TextureName): Block {
  return { kind: 'floor', picture };
}

export function legendOf(style: Style): Record<string, Block> {
  return {
    '.': floor(`${style}-floor`),
    ',': floor(`${style}-floor-2`),
    '#': wall(`${style}-wall`),
    N: wall(`${style}-sign`),
    '<': wall(`${style}-left`),
    '>': wall(`${style}-right`),
    // No worn wall is mere scenery, so that a player can trust the tell.
    '?': door(`${style}-worn`),
    F: wall('fan'),
    M: wall('console'),
    W: wall('window'),
    B: wall('bars'),
    H: wall('mesh'),
    X: wall('exit'),
    1: wall('switch-off'),
    2: wall('switch-off'),
    3: wall('switch-off'),
    4: wall('switch-off'),
    D: door('door'),
    G: door('door-barred'),
    V: door('door-fan'),
    R: door('door-remote'),
    P: door('door-remote'),
    O: door('door-circle'),
    A: door('door-triangle'),
    Q: door('door-square'),
  };
}

const NOT_EASY: Difficulty[] = ['normal', 'hard'];

export const MARKS = {
  '*': { kind: 'checkpoint' },
  b: { kind: 'barrel' },
  c: { kind: 'chaser' },
  x: { kind: 'chaser', only: NOT_EASY },
  y: { kind: 'chaser', only: ['hard'] },
  z: { kind: 'chaser', ambush: true },
  t: { kind: 'turret' },
  u: { kind: 'turret', only: NOT_EASY },
  p: { kind: 'patroller', paces: 'row' },
  q: { kind: 'patroller', paces: 'column' },
  w: { kind: 'patroller' },
  v: { kind: 'patroller', only: ['hard'] },
  I: { kind: 'warden', facing: 'south' },
  ';': { kind: 'warden', facing: 'south', only: NOT_EASY },
  Y: { kind: 'gardener' },
  '%': { kind: 'keg' },
  '/': { kind: 'keg', only: NOT_EASY },
  '&': { kind: 'lurker' },
  '-': { kind: 'lurker', only: NOT_EASY },
  '{': { kind: 'weapon-scatter' },
  '|': { kind: 'weapon-arc' },
  '}': { kind: 'weapon-charge' },
  a: { kind: 'ammo' },
  g: { kind: 'ammo', only: ['easy'] },
  h: { kind: 'health-small' },
  e: { kind: 'health-small', only: ['easy', 'normal'] },
  '+': { kind: 'health-large' },
  o: { kind: 'key-circle' },
  '^': { kind: 'key-triangle' },
  s: { kind: 'key-square' },
  $: { kind: 'treasure' },
  i: { kind: 'pillar' },
  l: { kind: 'lamp' },
  '!': { kind: 'alarm-lamp' },
  _: { kind: 'puddle' },
  ':': { kind: 'scrap' },
} satisfies Record<string, Mark>;
