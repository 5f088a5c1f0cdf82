import { describe, expect, it } from 'vitest';
import { GUN_NAMES, SPRITE_NAMES, SPRITES } from '../../../src/games/wolfclone/art/catalogue.ts';
import { gun, sprite } from '../../../src/games/wolfclone/art/pictures.ts';
import { textKey } from '../../../src/games/wolfclone/campaign/sketch.ts';
import { generatedText } from '../../../src/games/wolfclone/editor/generated/text/index.ts';
import { editorText, faultText, nameText } from '../../../src/games/wolfclone/editor/text/index.ts';
import { WEAPONS } from '../../../src/games/wolfclone/level/format.ts';
import { localize } from '../../../src/games/wolfclone/level/localize.ts';
import { overtimeText } from '../../../src/games/wolfclone/overtime/text/index.ts';
import { CUE_KINDS } from '../../../src/games/wolfclone/rules/cues.ts';
import { GENTLE_SOUNDS } from '../../../src/games/wolfclone/sound/sound-effects.ts';
import { soundOf } from '../../../src/games/wolfclone/sound/sounds.ts';
import {
  campaignText,
  fightText,
  helpText,
  storyText,
  wolfcloneText,
} from '../../../src/games/wolfclone/text/index.ts';
import { LANGUAGES } from '../../../src/i18n/language.ts';
import { inLanguage } from '../../support/languages.ts';

const VIOLENT = {
  en: /\b(kill|dies?\b|died|dying|dead|death|gun|shoot|shot|fir(e|ing)\b|ammo|ammunition|bullet|weapon|enem|attack|fight|hurt|wound|blood|explo(de|si)|blows? up|destroy|defeat|knocked)/i,
  de: /(töte|\btot\b|\btod|sterb|stirb|waffe|gewehr|schieß|schuss|schüss|feuer|munition|gegner|feind|angriff|kampf|kämpf|verletz|blut\b|explo|spreng|zerstör|besieg|k\. o\.)/i,
  es: /(\bmat(ar|an?|as|ó|ad[oa]s?)(?![a-zé])|\bmuer[tea]|\bmorir|\bmuri[oóe]|\barmas?\b|pistola|escopeta|ametrall|dispar|\btiros?\b|fuego|munici|\bbalas?\b|enemig|ataque|atac|combat|luch|pele[ae]|\bheri[rd]|\bhier[ea]|dañ|sangre|explo[ts]|estall|destru|derrot|noque)/i,
  fr: /(?<!\p{L})(tu(er|e[sz]?|ée?s?)(?!\p{L})|mort|meur[st]|mourir|arm[eé]|tir(?!oir|et)|feu(?!\p{L})|fusil|mitraill|munition|balles?(?!\p{L})|ennemi|attaqu|combat|bless|sang(?!\p{L})|explos|détrui|destruct|abat|vainc|K\.-O)/iu,
};

/** What kids mode shows as something else, so that the story must not speak of it. */
const NOT_IN_KIDS_MODE = {
  en: /\b(turret|aim|(?<!confetti )barrel|keg|arc\b|charge|felled|repair|lets fly|hit\b)/i,
  de: /(turm|türm|\bziel|(?<!konfetti)f[aä]ss(?!ung)|lichtbogen|ladung|umgelegt|reparier|triff)/i,
  es: /(torreta|apunt|barril(?!(es)? de confeti)|tonel|\barcos?\b|(?<!muelle de )\bcargas?\b|derrib|repar|golpe|\bdale\b)/i,
  fr: /(?<!\p{L})(tourelle|vis(e|é)|barils?(?!s? de confettis)|tonnelet|arcs?(?!\p{L})|charge|abatt|répar|touch)/iu,
};

/** Every text in a table of words. */
function textsIn(value) {
  if (typeof value === 'string') return [value];
  if (typeof value === 'function') return textsIn(value('1'));
  return Object.values(value ?? {}).flatMap(textsIn);
}

describe('kids mode', () => {
  it.each(LANGUAGES)('has no word of violence in %s', (language) => {
    const shown = [
      wolfcloneText,
      helpText,
      editorText,
      faultText,
      nameText,
      fightText(true),
      overtimeText,
      generatedText,
    ];
    const violent = (source) =>
      textsIn(inLanguage(language, () => source.current)).filter((line) => VIOLENT[language].test(line));
    expect(shown.flatMap(violent)).toEqual([]);
    expect(violent(fightText(false)).length).toBeGreaterThan(8);
  });

  it.each(LANGUAGES)('tells the story and every message in its own terms in %s', (language) => {
    const told = (kids) =>
      inLanguage(language, () => [
        ...textsIn([storyText.current, fightText(kids).current.finds]),
        ...Object.keys(campaignText.current).map((key) => localize(textKey(key), kids)),
      ]).filter((line) => VIOLENT[language].test(line) || NOT_IN_KIDS_MODE[language].test(line));
    expect(told(true)).toEqual([]);
    expect(told(false).length).toBeGreaterThan(8);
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
      'door-opens door-shuts refused switch secret health key treasure checkpoint message exit weapon lights',
    );
  });

  it('has its own picture for every frame of every enemy, effect, barrel and gun', () => {
    const names = SPRITE_NAMES.filter((name) => ['enemy', 'effect', 'barrel'].includes(SPRITES[name].use));
    const isShared = (usual, kids) =>
      kids.some((frame, index) => frame.every((pixel, at) => pixel === usual[index][at]));
    expect([...names, 'ammo'].filter((name) => isShared(sprite(name, false), sprite(name, true)))).toEqual([]);
    for (const weapon of WEAPONS) {
      expect(GUN_NAMES.filter((name) => isShared(gun(weapon, name, false), gun(weapon, name, true)))).toEqual([]);
    }
  });
});
