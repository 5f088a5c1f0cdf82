import { pluralIn } from '../../../i18n/grammar.ts';
import { DEEPEST_NESTING, LARGEST_BACKUP_MB } from '../../../storage/backup-file.ts';
import type { Texts } from './en.ts';

const plural = pluralIn('fr');

export const texts: Texts = {
  title: 'Tes données',
  why: 'Tout reste sur cet appareil. Une sauvegarde permet de tout emporter sur un autre téléphone, ou de Safari vers l’appli installée.',
  export: 'Créer une sauvegarde',
  exporting: 'Sauvegarde en cours…',
  notExported: 'Aucune sauvegarde n’a été créée, car elle aurait été incomplète.',
  tooMuch: `Tes données dépassent les ${LARGEST_BACKUP_MB} Mo d’une sauvegarde. Enregistre quelques-uns de tes niveaux dans des fichiers, puis supprime-les ici.`,
  import: 'Importer un fichier',
  reading: 'Lecture de la sauvegarde…',
  writing: 'Importation…',
  willAdd: 'Cette sauvegarde apporte :',
  kinds: {
    preferences: () => 'Réglages',
    options: () => 'options',
    progress: () => 'progression',
    stars: () => 'étoiles',
    scores: (count) => `${count} ${plural(count, { one: 'score', other: 'scores' })}`,
    results: () => 'statistiques',
    dailies: () => 'défis du jour',
    saves: (count) => `${count} ${plural(count, { one: 'partie en cours', other: 'parties en cours' })}`,
    levels: (count) => `${count} ${plural(count, { one: 'niveau à toi', other: 'niveaux à toi' })}`,
  },
  howMerged: 'Les réglages modifiés ici sont conservés. Les parties en cours s’ajoutent à « Tes parties ».',
  levelsKept: 'Aucun niveau n’est remplacé. Si l’un diffère du tien, tu auras les deux.',
  nothingNew: 'Tout le contenu de cette sauvegarde est déjà là.',
  importConfirm: 'Importer',
  imported: 'Sauvegarde importée.',
  faults: {
    'too-large': `Ce fichier dépasse ${LARGEST_BACKUP_MB} Mo, la limite d’une sauvegarde.`,
    empty: 'Ce fichier est vide.',
    foreign: 'Ce fichier n’est pas une sauvegarde Diskbox.',
    unreadable: 'Impossible de lire ce fichier. Choisis-le à nouveau.',
    garbled: 'Cette sauvegarde est corrompue et illisible.',
    newer: 'Certaines de ces données viennent d’une version plus récente de Diskbox. Mets d’abord l’appli à jour.',
    'not-read':
      'Impossible de lire tes données : le stockage est bloqué. Ferme les autres onglets Diskbox et réessaie.',
    'not-written': 'Impossible d’enregistrer la sauvegarde : le stockage est plein ou bloqué.',
  },
  lineFaults: {
    'cut-off': (line) => `Cette sauvegarde est coupée à la ligne ${line} : il en manque la fin.`,
    syntax: (line) => `Cette sauvegarde n’est pas du JSON valide à la ligne ${line}.`,
    'too-deep': (line) => `Cette sauvegarde a trop d’imbrications à la ligne ${line}.`,
  },
  partFaults: {
    damaged: (key) => `La section « ${key} » de cette sauvegarde est endommagée.`,
    'too-deep': (key) => `La section « ${key} » a trop d’imbrications : plus de ${DEEPEST_NESTING} niveaux.`,
  },
  nothingChanged: 'Rien n’a été modifié.',
  persistence: {
    granted: 'Le navigateur a promis de garder tes données, même si la place vient à manquer.',
    notGranted: 'Le navigateur n’a pas promis de garder tes données : il peut les effacer si la place vient à manquer.',
    declined: 'Le navigateur refuse de s’engager à garder tes données. En général, installer l’appli y remédie.',
  },
  askToKeep: 'Demander à les garder',
  setAside: (count) =>
    `${count} ${plural(count, { one: 'élément illisible a été mis', other: 'éléments illisibles ont été mis' })} de côté.`,
  setAsideUnread: 'Impossible de savoir si des données illisibles ont été mises de côté : le stockage est bloqué.',
  exportSetAside: 'Exporter données illisibles',
  erase: 'Tout effacer',
  eraseTitle: 'Tout effacer ?',
  eraseWarning:
    'Tous les scores, parties en cours, niveaux et réglages seront effacés de cet appareil. Seule une sauvegarde pourra les rétablir.',
  eraseConfirm: 'Effacer',
  notErased: 'Rien n’a pu être effacé : le stockage est bloqué.',
  cancel: 'Annuler',
};
