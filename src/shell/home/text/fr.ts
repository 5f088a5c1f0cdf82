import { pluralIn } from '../../../i18n/grammar.ts';
import type { Texts } from './en.ts';

const plural = pluralIn('fr');

export const texts: Texts = {
  home: 'Accueil',
  back: 'Retour',
  games: 'Jeux',
  best: 'Record',
  resume: 'Reprendre',
  daily: 'Défi du jour',
  doneToday: (done, of) => `${done}/${of} aujourd’hui`,
  dailyInvitation: 'Cinq nouveaux défis par jour',
  streak: (days) => `Série : ${days} j`,
  scores: 'Scores',
  settings: 'Réglages',
  help: 'Aide',
  about: 'Infos',
  paste: 'Coller un lien',
  makeLevel: 'Créer un niveau',
  forWolfClone: 'pour WolfClone',
  stars: (earned, most) => `${earned} ${plural(earned, { one: 'étoile', other: 'étoiles' })} sur ${most}`,
  install: 'Installer',
  offline: {
    preparing: 'Préparation du jeu hors ligne…',
    ready: 'Jouable hors ligne',
    insecure: 'Il faut une adresse https pour installer et jouer hors ligne.',
    unavailable: 'Pas de jeu hors ligne ici.',
  },
  broken: 'Un problème est survenu. Relancer te ramène au dernier enregistrement.',
  restart: 'Relancer',
  dismiss: 'Masquer',
  notSaving: 'Rien n’est enregistré : le stockage est plein ou bloqué.',
  notReading: 'Rien n’est enregistré, et tes données sont inaccessibles : le stockage est bloqué.',
  erased: 'Toutes les données de cet appareil ont été effacées.',
  outdated: 'Certaines données viennent d’une version plus récente de Diskbox. Mets l’appli à jour.',
  setAside: 'Des données illisibles ont été mises de côté. Va voir dans Réglages.',
  taglines: {
    invaders: 'Sauve le bureau',
    antimatter: 'Chasse l’atome',
    wbrain: 'Trouve l’ordre',
    atomino: 'Lie les atomes',
    wolfclone: 'Équipe de nuit',
  },
};
