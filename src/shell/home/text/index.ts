import { Catalogue } from '../../../i18n/catalogue.ts';
import type { Language } from '../../../i18n/language.ts';
import { type Texts, texts } from './en.ts';

/** English is left out: to be fetched, it would need a file of its own. */
function importFile(language: Language): Promise<{ texts: Texts }> {
  const files = import.meta.glob<{ texts: Texts }>(['./*.ts', '!./en.ts']);
  return files[`./${language}.ts`]?.() ?? Promise.resolve({ texts });
}

/** The text of the first screen, which must show before any other file has loaded. */
export const homeText = new Catalogue<Texts>(importFile, texts);

export function taglineOf(game: string, text: Texts): string {
  const taglines: Record<string, string> = text.taglines;
  return taglines[game] ?? '';
}
