import { LANGUAGES, language } from '../../src/i18n/language.ts';

/** What `read` gives while that language is on show. */
export function inLanguage(wanted, read) {
  const before = language.value;
  language.set(wanted);
  try {
    return read();
  } finally {
    language.set(before);
  }
}

export function inEachLanguage(read) {
  return Object.fromEntries(LANGUAGES.map((each) => [each, inLanguage(each, read)]));
}
