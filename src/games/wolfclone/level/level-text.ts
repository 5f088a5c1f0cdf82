import { closestTag, DEFAULT_LANGUAGE } from '../../../i18n/language.ts';

/** Plain text, or the same text under any number of language tags. */
export type LevelText = string | Record<string, string>;

export const LANGUAGE_TAG = /^([a-z]{2,3}|x(?=-))(-[a-z\d]{1,8}){0,4}$/i;

/** The campaign's levels hold keys into the catalogue, under this private-use tag. */
export const CAMPAIGN_TAG = 'x-campaign';

/** In the wanted language or its base language, else in the default one, else in the first that it has. */
export function pickLanguage(text: LevelText, wanted: string): string {
  if (typeof text === 'string') return text;
  const tags = Object.keys(text);
  const tag = closestTag(tags, wanted) ?? closestTag(tags, DEFAULT_LANGUAGE) ?? tags[0];
  return text[tag ?? ''] ?? '';
}

/** Whether a limit at this path of a level's file counts characters, where any other counts the entries of a list. */
export function isTextPath(path: string): boolean {
  return /^rows\[|(^|\.)(name|text|message)\b/.test(path);
}
