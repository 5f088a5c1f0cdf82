import { expect, it } from 'vitest';
import { restore } from '../../../../src/contract/restore.ts';
import { CAMPAIGN } from '../../../../src/games/wolfclone/campaign/index.ts';
import { game } from '../../../../src/games/wolfclone/game.ts';
import { readLevel } from '../../../../src/games/wolfclone/level/file.ts';
import { pickLanguage } from '../../../../src/games/wolfclone/level/level-text.ts';
import { localize, localizeLevel } from '../../../../src/games/wolfclone/level/localize.ts';
import { writeLevel } from '../../../../src/games/wolfclone/level/write.ts';
import { inEachLanguage, inLanguage } from '../../../support/languages.ts';
import { stage } from '../stage.ts';

const withName = (name) => readLevel(JSON.stringify({ ...CAMPAIGN[0], name }));

it.each([
  ['plain', 'de', 'plain'],
  [{ pt: 'base', 'pt-BR': 'exact', en: 'English' }, 'pt-br', 'exact'],
  [{ 'pt-PT': 'variety', pt: 'base', en: 'English' }, 'pt-BR', 'base'],
  [{ en: 'English', 'de-CH': 'variety' }, 'de', 'variety'],
  [{ fr: 'first', en: 'English' }, 'de', 'English'],
  [{ fr: 'first', ja: 'second' }, 'de', 'first'],
])('of %j shows in %s: %s', (text, language, shown) => {
  expect(pickLanguage(text, language)).toBe(shown);
});

it('reads a text under any language tags, and refuses what is none', async () => {
  const name = { fr: 'La cave', 'zh-Hant-TW': '地窖' };
  expect((await withName(name)).level.name).toEqual(name);
  expect((await withName({ French: 'La cave' })).refusal).toMatchObject({ cause: 'bad-value', path: 'name.French' });
  expect((await withName({})).refusal).toMatchObject({ cause: 'bad-value', path: 'name' });
  expect((await withName({ fr: 'a'.repeat(61) })).refusal).toEqual({ cause: 'too-many', path: 'name.fr', limit: 60 });
});

it('makes of a campaign level one with real text, which can be passed on', async () => {
  expect(inEachLanguage(() => localizeLevel(CAMPAIGN[0]).name)).toMatchObject({ en: 'The store', de: 'Das Lager' });
  for (const copy of CAMPAIGN.flatMap((level) => Object.values(inEachLanguage(() => localizeLevel(level))))) {
    expect(writeLevel(copy)).not.toMatch(/x-campaign|"[a-z]+\.[a-zA-Z]+"/);
    expect(await readLevel(writeLevel(copy))).toEqual({ level: copy });
  }
});

it('opens a save of version 1, which holds the campaign’s text itself', () => {
  const state = structuredClone(game.start({ chapter: 1, difficulty: 'normal' }));
  state.level.name = { en: 'The old store', de: 'Das alte Lager' };
  const { level } = restore(game.save, { version: 1, state }).state;
  expect(inLanguage('de', () => localize(level.name))).toBe('Das alte Lager');
});

it('shows a translated message for the same time, however it is worded', () => {
  const untilOf = (text) =>
    stage(['#####', '#@..#', '#####'], { messages: [{ x: 1, y: 1, text }] }).wait(30).state.world.message.until;
  const short = untilOf({ en: 'Hi', de: 'Na' });
  expect(short).toBeGreaterThanOrEqual(480);
  expect(untilOf({ en: 'Hi', de: 'Na'.repeat(100) })).toBe(short);
  expect(untilOf(CAMPAIGN[0].messages[0].text)).toBe(short);
});
