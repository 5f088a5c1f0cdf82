import { anyOf } from '../../i18n/grammar.ts';
import type { Texts } from './en.ts';

export const texts: Texts = {
  mustBe: (parameter, allowed) => `Dans ce lien, « ${parameter} » doit être ${allowed}.`,
  wholeNumber: (least, most) => `un nombre entier de ${least} à ${most}`,
  oneOf: (choices) => anyOf('fr', choices),
  shortText: (longest) => `un texte de ${longest} caractères au plus`,
  givenOnce: 'indiqué une seule fois',
};
