import type { Texts } from './en.ts';

export const texts: Texts = {
  lighting: 'Licht und Schatten',
  lightingNote: 'Braucht das scharfe Bild.',
};
