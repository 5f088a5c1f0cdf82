import { preferences } from '../storage/preferences.ts';
import { useWatched } from './watching.ts';

const LANGUAGES = ['en', 'de'] as const;

export type Language = (typeof LANGUAGES)[number];
/** Write the English first and type the rest by it: a missing translation is then a type error. */
export type Translations<Text> = Readonly<Record<Language, Text>>;
/** One sentence in every language. */
export type Words = Translations<string>;

/** The first of the browser's languages that the app speaks. */
export function chooseLanguage(wanted: readonly string[]): Language {
  const codes = wanted.map((tag) => tag.slice(0, 2).toLowerCase());
  return codes.find((code): code is Language => LANGUAGES.some((language) => language === code)) ?? 'en';
}

export function currentLanguage(): Language {
  const { language } = preferences.value;
  return language === 'system' ? chooseLanguage(navigator.languages) : language;
}

export function useText<Text>(translations: Translations<Text>): Text {
  useWatched(preferences);
  return translations[currentLanguage()];
}

export function inEveryLanguage<Text>(translations: Translations<Text>, say: (text: Text) => string): Words {
  return { en: say(translations.en), de: say(translations.de) };
}
