// Whatever the reader is given, it gives a refusal with words or a level that can be checked, played and drawn.

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { TEXTURE_NAMES } from '../../../../src/games/wolfclone/art/catalogue.ts';
import { checkLevel } from '../../../../src/games/wolfclone/level/check.ts';
import { readLevel } from '../../../../src/games/wolfclone/level/file.ts';
import { THING_KINDS } from '../../../../src/games/wolfclone/level/format.ts';
import { packLevel, unpackLevel } from '../../../../src/games/wolfclone/level/pack.ts';
import { writeLevel } from '../../../../src/games/wolfclone/level/write.ts';
import { arenaOf } from '../../../../src/games/wolfclone/rules/arena.ts';
import { startLevel } from '../../../../src/games/wolfclone/rules/start.ts';
import { stateSchema } from '../../../../src/games/wolfclone/rules/state.ts';
import { statusOf } from '../../../../src/games/wolfclone/rules/status.ts';
import { refusalText } from '../../../../src/games/wolfclone/text/index.ts';
import { renderSettingsOf } from '../../../../src/games/wolfclone/view/render-settings.ts';
import { WorldRenderer } from '../../../../src/games/wolfclone/view/world-renderer.ts';
import { inEachLanguage } from '../../../support/languages.ts';
import { legend, playing } from '../stage.ts';
import { LOOK } from '../view/looks.ts';

const SAMPLE = readFileSync(new URL('samples/version-1.wolfclone.json', import.meta.url), 'utf8');
const SETTINGS = renderSettingsOf({ ...LOOK, room: { x: 0, y: 0, width: 64, height: 40 } }, 1, 1);
const TIMING = { elapsed: 1 / 60, blend: 1, calm: false };

/** Returns whether it was accepted. */
async function judge({ level, refusal }) {
  if (refusal) {
    const { en, de } = inEachLanguage(() => refusalText.current.file(refusal));
    expect(en + de).not.toMatch(/undefined|\[object/);
    return false;
  }
  expect(await readLevel(writeLevel(level))).toEqual({ level });
  checkLevel(level);
  const game = playing(startLevel({ level, difficulty: 'hard' }));
  const renderer = new WorldRenderer(arenaOf(game.state), false);
  for (const angle of [-Math.PI / 2, 0, Math.PI / 2, Math.PI]) {
    game.face(angle).use().fire(9).walk(25);
    renderer.render(SETTINGS, TIMING);
    statusOf(game.state);
  }
  expect(v.is(stateSchema, JSON.parse(JSON.stringify(game.state)))).toBe(true);
  return true;
}

async function countAccepted(texts, numRuns) {
  let accepted = 0;
  await fc.assert(
    fc.asyncProperty(texts, async (text) => {
      if (await judge(await readLevel(text))) accepted++;
    }),
    { numRuns },
  );
  return accepted;
}

/** Every object or list in a value, with each of its keys. */
function slotsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slotsIn(value[key])]);
}

it('takes a file with damaged text', async () => {
  const splice = fc.tuple(fc.nat(SAMPLE.length), fc.nat(3), fc.string({ unit: 'binary', maxLength: 2 }));
  const texts = splice.map(([at, length, insert]) => SAMPLE.slice(0, at) + insert + SAMPLE.slice(at + length));
  expect(await countAccepted(texts, 400)).toBeGreaterThan(10);
});

it('takes a file with values swapped or left out', async () => {
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.integer({ min: -1, max: 9 }),
    fc.constantFrom(undefined, [], {}, '', 1e21, 128, '__proto__', 'constructor'),
    fc.constantFrom(...TEXTURE_NAMES.slice(-20), ...THING_KINDS.slice(0, 14), 'door', 'wall'),
  );
  const texts = fc.tuple(fc.nat(), value).map(([index, swapped]) => {
    const data = JSON.parse(SAMPLE);
    const slots = slotsIn(data);
    const [holder, key] = slots[index % slots.length];
    holder[key] = swapped;
    return JSON.stringify(data);
  });
  expect(await countAccepted(texts, 800)).toBeGreaterThan(30);
});

it('takes a level that is thrown together', async () => {
  const symbol = fc.constantFrom(...'.....', ...Object.keys(legend));
  const texts = fc.tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 5 })).chain(([width, height]) => {
    const place = { x: fc.nat(width - 1), y: fc.nat(height - 1) };
    const kind = fc.constantFrom(...THING_KINDS.slice(0, 16));
    const target = fc.record({ ...place, becomes: symbol }, { requiredKeys: ['x', 'y'] });
    const row = fc.string({ unit: symbol, minLength: width, maxLength: width });
    const renderers = fc.record({
      rows: fc.array(row, { minLength: height, maxLength: height }),
      things: fc.array(fc.record({ kind, ...place, route: fc.array(fc.record(place), { maxLength: 3 }) })),
      switches: fc.array(fc.record({ ...place, targets: fc.array(target) })),
    });
    return renderers.map((some) => JSON.stringify({ ...JSON.parse(SAMPLE), legend, messages: [], ...some }));
  });
  expect(await countAccepted(texts, 100)).toBe(100);
});

it('takes a damaged link, and never reads it as another level', async () => {
  const level = JSON.parse(SAMPLE);
  const packed = await packLevel(level);
  await fc.assert(
    fc.asyncProperty(fc.nat(packed.length), fc.nat(3), fc.string({ maxLength: 3 }), async (at, length, insert) => {
      const reading = await unpackLevel(packed.slice(0, at) + insert + packed.slice(at + length));
      if (await judge(reading)) expect(reading.level).toEqual(level);
    }),
    { numRuns: 100 },
  );
});
