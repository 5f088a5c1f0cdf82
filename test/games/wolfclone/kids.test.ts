import { describe, expect, it } from 'vitest';
import { GUN_NAMES, SPRITE_NAMES, SPRITES } from '../../../src/games/wolfclone/art/catalogue.ts';
import { gun, sprite } from '../../../src/games/wolfclone/art/pictures.ts';
import { CAMPAIGN } from '../../../src/games/wolfclone/campaign/index.ts';
import { STORY } from '../../../src/games/wolfclone/campaign/story.ts';
import { faultText } from '../../../src/games/wolfclone/editor/fault-text.ts';
import { editorText } from '../../../src/games/wolfclone/editor/text.ts';
import { CUE_KINDS } from '../../../src/games/wolfclone/rules/cues.ts';
import { GENTLE_SOUNDS } from '../../../src/games/wolfclone/sound/sound-effects.ts';
import { soundOf } from '../../../src/games/wolfclone/sound/sounds.ts';
import { fightText } from '../../../src/games/wolfclone/text/fight-text.ts';
import { helpText } from '../../../src/games/wolfclone/text/help-text.ts';
import { wolfcloneText } from '../../../src/games/wolfclone/text/index.ts';

const VIOLENT = {
  en: /\b(kill|dies?\b|died|dying|dead|death|gun|shoot|shot|fir(e|ing)\b|ammo|ammunition|bullet|weapon|enem|attack|fight|hurt|wound|blood|explo(de|si)|blows? up|destroy|defeat|knocked)/i,
  de: /(töte|\btot\b|\btod|sterb|stirb|waffe|gewehr|schieß|schuss|schüss|feuer|munition|gegner|feind|angriff|kampf|kämpf|verletz|blut\b|explo|spreng|zerstör|besieg|k\. o\.)/i,
};

/** Every text in a table of words. A level's own words hold both languages. */
function textsIn(value, language) {
  if (typeof value === 'string') return [value];
  if (typeof value === 'function') return textsIn(value('1'), language);
  if (value?.en !== undefined) return textsIn(value[language], language);
  return Object.values(value ?? {}).flatMap((inner) => textsIn(inner, language));
}

describe('kids mode', () => {
  it.each(['en', 'de'])('has no word of violence in %s', (language) => {
    const levels = CAMPAIGN.map(({ name, messages, switches }) => [name, messages, switches.map((one) => one.message)]);
    const violent = (words) => textsIn(words, language).filter((line) => VIOLENT[language].test(line));
    expect(violent([wolfcloneText, helpText, editorText, faultText, fightText(true), STORY, levels])).toEqual([]);
    expect(violent(fightText(false)).length).toBeGreaterThan(8);
  });

  it.each(CUE_KINDS.filter((kind) => !(kind in GENTLE_SOUNDS)))('has a soft sound of its own for %s', (kind) => {
    const voices = soundOf(kind, true);
    expect(voices.length).toBeGreaterThan(0);
    for (const voice of voices) {
      expect(['sine', 'triangle']).toContain(voice.wave);
      expect(soundOf(kind, false)).not.toContainEqual(voice);
    }
  });

  it('shares with the usual mode only the sounds of doors, switches and finds', () => {
    expect(CUE_KINDS.filter((kind) => soundOf(kind, true) === soundOf(kind, false)).join(' ')).toBe(
      'door-opens door-shuts refused switch secret health key treasure checkpoint message exit',
    );
  });

  it('has its own picture for every frame of every enemy, effect, barrel and gun', () => {
    const names = SPRITE_NAMES.filter((name) => ['enemy', 'effect', 'barrel'].includes(SPRITES[name].use));
    const isShared = (usual, kids) =>
      kids.some((frame, index) => frame.every((pixel, at) => pixel === usual[index][at]));
    expect([...names, 'ammo'].filter((name) => isShared(sprite(name, false), sprite(name, true)))).toEqual([]);
    expect(GUN_NAMES.filter((name) => isShared(gun(name, false), gun(name, true)))).toEqual([]);
  });
});
