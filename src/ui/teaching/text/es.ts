import type { Texts } from './en.ts';

export const texts: Texts = {
  freePlay: 'Juego libre',
  bookmark: {
    here: 'Marcador puesto. Prueba una idea y vuelve aquí con un toque.',
    behind: 'Vuelve al marcador o mantén lo que has probado.',
    keep: 'Mantener',
  },
  nextChapter: (name) => `Próximo capítulo: ${name}.`,
  lastBoard: 'Ese era el último tablero.',
};
