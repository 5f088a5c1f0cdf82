import { Catalogue } from '../../../i18n/catalogue.ts';
import { type Texts, texts } from './en.ts';

/** The text of the first screen, which must show before any other file has loaded. */
export const homeText = new Catalogue<Texts>((language) => import(`../text/${language}.ts`), texts);

export function taglineOf(game: string, text: Texts): string {
  const taglines: Record<string, string> = text.taglines;
  return taglines[game] ?? '';
}
