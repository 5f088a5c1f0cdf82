import { anyOf } from '../../i18n/grammar.ts';
import type { Texts } from './en.ts';

export const texts: Texts = {
  /** Each `allowed`, here and in the other catalogues, brings its own verb. */
  mustBe: (parameter, allowed) => `En este enlace, «${parameter}» debe ${allowed}.`,
  wholeNumber: (least, most) => `ser un número entero de ${least} a ${most}`,
  oneOf: (choices) => `ser ${anyOf('es', choices)}`,
  shortText: (longest) => `tener ${longest} caracteres como máximo`,
  givenOnce: 'aparecer una sola vez',
};
