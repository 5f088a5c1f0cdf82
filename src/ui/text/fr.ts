import { pluralIn } from '../../i18n/grammar.ts';
import type { Texts } from './en.ts';

const plural = pluralIn('fr');

export const texts: Texts = {
  close: 'Fermer',
  labelled: (label, value) => `${label} : ${value}`,
  linkCopied: 'Lien copié.',
  resultCopied: 'Résultat et lien copiés.',
  copyRefused: 'Le navigateur refuse l’accès au presse-papiers. Copie ceci à la main :',
  longLink: 'Ce lien est si long que certaines messageries vont le refuser ou le couper.',
  downloaded: (name) => `« ${name} » est dans tes téléchargements.`,
  shareResult: 'Partager',
  yourGames: 'Tes parties',
  searchFailed: 'Impossible de lancer la recherche. Réessaie.',
  keys: {
    Space: 'Espace',
    Enter: 'Entrée',
    ShiftLeft: 'Maj gauche',
    ShiftRight: 'Maj droite',
    AltLeft: 'Alt',
    AltRight: 'Alt Gr',
  },
  pan: { left: 'Voir à gauche', top: 'Voir en haut', bottom: 'Voir en bas', right: 'Voir à droite' },
  stars: (earned, most) => `${earned} ${plural(earned, { one: 'étoile', other: 'étoiles' })} sur ${most}`,
  starOrdinals: ['2e étoile', '3e étoile'],
  allStars: 'Trois étoiles !',
  withoutHints: 'finir sans indice',
  modes: 'Modes de jeu',
  resume: 'Reprendre',
  journey: 'Voyage',
  board: (board) => `Grille ${board}`,
  nextBoard: 'Suivante',
  tryAgain: 'Réessayer',
  locked: 'à débloquer',
  hintSteps: { ask: 'Indice', where: 'Raison', why: 'Montrer' },
  bookmark: { set: 'Signet', back: 'Revenir' },
  next: 'Suite',
  skipLesson: 'Finir la leçon',
  less: (what) => `${what} : moins`,
  more: (what) => `${what} : plus`,
};
