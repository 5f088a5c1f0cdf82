import { Observable } from '../lib/observable.ts';

/** Each by its own name. A language listed here has a file in every `text/` folder. */
export const LANGUAGE_NAMES = { en: 'English', de: 'Deutsch', es: 'Español', fr: 'Français' };

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** The first screen has it built in, and it stands in for a language that is missing. */
export const DEFAULT_LANGUAGE: Language = 'en';

/** The language on show. `switchLanguage` sets it, once its text has loaded. */
export const language = new Observable<Language>(DEFAULT_LANGUAGE);

export function currentLanguage(): Language {
  return language.value;
}

/** The first of the browser's languages that the app speaks. */
export function chooseLanguage(wanted: readonly string[]): Language {
  return wanted.map((tag) => closestTag(LANGUAGES, tag)).find(Boolean) ?? DEFAULT_LANGUAGE;
}

/** The wanted tag itself, else its base language, else another variety of that. */
export function closestTag<Tag extends string>(tags: readonly Tag[], wanted: string): Tag | undefined {
  const baseOf = (tag: string): string => tag.toLowerCase().replace(/[-_].*/, '');
  return (
    tags.find((tag) => tag.toLowerCase() === wanted.toLowerCase()) ??
    tags.find((tag) => tag.toLowerCase() === baseOf(wanted)) ??
    tags.find((tag) => baseOf(tag) === baseOf(wanted))
  );
}
