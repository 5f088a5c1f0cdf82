import { anyOf } from '../../i18n/grammar.ts';
import type { Texts } from './en.ts';

export const texts: Texts = {
  mustBe: (parameter, allowed) => `In diesem Link muss „${parameter}“ ${allowed} sein.`,
  wholeNumber: (least, most) => `eine ganze Zahl von ${least} bis ${most}`,
  oneOf: (choices) => anyOf('de', choices),
  shortText: (longest) => `höchstens ${longest} Zeichen lang`,
  givenOnce: 'nur einmal angegeben',
};
