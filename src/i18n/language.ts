import { Observable } from '../lib/observable.ts';
import { useObservable } from '../ui/hooks/observe.ts';

const LANGUAGES = ['en', 'de'] as const;

export type Language = (typeof LANGUAGES)[number];
/** Write the English first and type the rest by it: a missing translation is then a type error. */
export type Translations<Text> = Readonly<Record<Language, Text>>;
/** One sentence in every language. */
export type Words = Translations<string>;
/** For a `KeyList`. */
export type Rows = readonly (readonly [term: string, meaning: string])[];

/** The first of the browser's languages that the app speaks. */
export function chooseLanguage(wanted: readonly string[]): Language {
  const codes = wanted.map((tag) => tag.slice(0, 2).toLowerCase());
  return codes.find((code): code is Language => LANGUAGES.some((known) => known === code)) ?? 'en';
}

/** The shell sets it, from the browser or the player's choice. */
export const language = new Observable<Language>('en');

export function currentLanguage(): Language {
  return language.value;
}

export function useText<Text>(translations: Translations<Text>): Text {
  return translations[useObservable(language)];
}

export function inEveryLanguage<Text>(translations: Translations<Text>, say: (text: Text) => string): Words {
  return { en: say(translations.en), de: say(translations.de) };
}
