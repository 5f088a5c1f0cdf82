import { expect, it } from 'vitest';
import * as antimatter from '../../src/games/antimatter/view/palette.ts';
import * as atomino from '../../src/games/atomino/view/palette.ts';
import { ARMOUR_COLOUR, COLOURS_BY_ROW, GLOWS } from '../../src/games/invaders/view/creatures.ts';
import * as wbrain from '../../src/games/wbrain/view/palette.ts';
import { CIRCLE, KEY_SIGNS, SQUARE, TRIANGLE } from '../../src/games/wolfclone/art/keys.ts';
import { COLOURS as PLAN } from '../../src/games/wolfclone/editor/map/marks.ts';
import { COLOURS as MAP_MARKS } from '../../src/games/wolfclone/view/map-marks.ts';
import { COLOURS as MAP_TEXTURE } from '../../src/games/wolfclone/view/map-texture.ts';
import { type Colour, difference, VISIONS } from '../support/colour-vision.ts';

/** A tenth of the way from black to white. */
const LEAST_DIFFERENCE = 0.1;

const pick = (colours, ...names: string[]) => names.map((name) => colours[name]);
const bodies = (glazes) => Object.values(glazes).map(({ body }) => body);

/** Within a set, each colour must be told from every other. */
const SETS: Record<string, Colour[]> = {
  'Desk Invaders: rows and armour': [...new Set(COLOURS_BY_ROW), ARMOUR_COLOUR],
  'Desk Invaders: shot, stray bomb, aimed bomb': pick(GLOWS, 'shot', 'stray', 'aimed'),
  'Desk Invaders: shot, stray bomb, smart bomb': pick(GLOWS, 'shot', 'stray', 'smart'),
  'AntiMatter: markers': [...antimatter.PAIR_COLOURS, ...pick(antimatter.COLOURS, 'white', 'absorbed')],
  'AntiMatter: verdicts': pick(antimatter.COLOURS, 'found', 'missed', 'wrong', 'atom'),
  'AntiMatter: guess, note, hint, laser': pick(antimatter.COLOURS, 'glow', 'note', 'hint', 'laser'),
  'WBrain: values and an empty well, light': [...bodies(wbrain.TILE_SHADES), wbrain.DAYLIGHT.well],
  'WBrain: values and an empty well, dark': [...bodies(wbrain.TILE_SHADES), wbrain.DUSK.well],
  'WBrain: rings, light': pick(wbrain.DAYLIGHT, 'ink', 'alarm', 'rim'),
  'WBrain: rings, dark': pick(wbrain.DUSK, 'ink', 'alarm', 'rim'),
  'Atomino: set 1': [...bodies(atomino.ATOM_SHADES[1]), atomino.JOKER_SHADES.body],
  'Atomino: set 2': [...bodies(atomino.ATOM_SHADES[2]), atomino.JOKER_SHADES.body],
  'Atomino: frames round a square': pick(atomino.COLOURS, 'cursor', 'mark', 'danger'),
  'Atomino: the pit': pick(atomino.COLOURS, 'star', 'warning', 'danger'),
  'WolfClone: keys and doors': [CIRCLE, TRIANGLE, SQUARE].map(({ colour }) => colour),
  'WolfClone: signs for keys': Object.values(KEY_SIGNS).map(({ colour }) => colour),
  'WolfClone: map': Object.values(MAP_TEXTURE),
  'WolfClone: marks on the map': Object.values(MAP_MARKS),
  'Editor: wires and rounds': pick(PLAN, 'wire', 'round'),
  'Editor: badges': pick(PLAN, 'error', 'warning', 'message', 'round'),
  'Editor: dots': pick(PLAN, 'enemy', 'find', 'scenery'),
};

it.each(Object.entries(SETS))('%s', (_, colours) => {
  const pairs = colours.flatMap((one, index) => colours.slice(0, index).map((other) => [other, one]));
  const tooClose = Object.keys(VISIONS).flatMap((vision) =>
    pairs.flatMap(([one, other]) => {
      const apart = difference(one, other, vision);
      return apart >= LEAST_DIFFERENCE ? [] : [`${one} and ${other}: ${apart.toFixed(3)} in ${vision}`];
    }),
  );
  expect(tooClose).toEqual([]);
});

it.each([
  ['protanopia', '#ff0000', '#007000'],
  ['deuteranopia', '#ff0000', '#00a800'],
  ['tritanopia', '#00c0ff', '#00e080'],
])('the simulation of %s confuses %s with %s', (vision, one, other) => {
  expect(difference(one, other, 'normal')).toBeGreaterThan(2 * LEAST_DIFFERENCE);
  expect(difference(one, other, vision)).toBeLessThan(LEAST_DIFFERENCE);
});

it('measures 1 from black to white, to every eye', () => {
  for (const vision of Object.keys(VISIONS)) expect(difference('#000000', '#ffffff', vision)).toBeCloseTo(1, 3);
});
