import type { Texts } from './en.ts';

export const texts: Texts = {
  freePlay: 'Jeu libre',
  bookmark: {
    here: 'Signet posé. Tente une idée, et reviens ici d’un geste.',
    behind: 'Reviens au signet, ou garde ton essai.',
    keep: 'Garder',
  },
  nextChapter: (name) => `Chapitre suivant : ${name}.`,
  lastBoard: 'C’était la dernière grille.',
};
