import type { TextSource } from '../../i18n/catalogue.ts';
import { language } from '../../i18n/language.ts';
import { useObservable } from './observe.ts';

/** Draws the component again when the language changes. */
export function useText<Text>(source: TextSource<Text>): Text {
  useObservable(language);
  return source.current;
}
