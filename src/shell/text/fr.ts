import { pluralIn } from '../../i18n/grammar.ts';
import type { Texts } from './en.ts';

const plural = pluralIn('fr');

const frame: Texts['frame'] = {
  play: 'Jouer',
  pause: 'Pause',
  paused: 'Pause',
  menu: 'Menu',
  backToGame: 'Retour au jeu',
  newGame: 'Autre partie',
  lastIsKept: 'Nouvelle partie. L’ancienne est dans « Tes parties ».',
  lastTryIsKept: 'C’est reparti. L’essai d’avant est dans « Tes parties ».',
  show: 'Voir',
  resumed: (title) => `Reprise : ${title}`,
  found: (title) => `Ta partie est retrouvée : ${title}`,
  resume: 'Reprendre',
  daily: (date) => `Défi du ${date}`,
  journey: (board) => `Voyage, grille ${board}`,
  origins: {
    own: 'Ta partie',
    link: 'Depuis un lien',
    challenge: 'Défi d’un ami',
    level: 'Niveau d’un ami',
    lesson: 'Leçon',
    setting: 'Ton énigme',
    test: 'Test',
    demo: 'Démo',
  },
  games: {
    none: 'Aucune partie en cours. Chacune est gardée ici dès ton premier coup.',
    onScreen: 'à l’écran',
    cannotRead: 'illisible',
    delete: (title) => `Supprimer ${title}`,
    deleted: (title) => `Partie supprimée : ${title}`,
    undo: 'Annuler',
    limit: (games) =>
      `Jusqu’à ${games} parties sont gardées. Au-delà, celle qui attend depuis le plus longtemps s’en va, mais jamais la dernière que tu as lancée dans un mode.`,
    notRead: 'Le stockage ne répond pas : il manque peut-être des parties ici. Elles ne sont pas perdues.',
    notChanged: 'Impossible : le stockage est plein ou bloqué.',
  },
  unreadable: 'Impossible de lire ta partie pour l’instant : le stockage ne répond pas.',
  tryAgain: 'Réessayer',
  toEditor: 'Retour à l’éditeur',
  sheets: {
    options: 'Options',
    help: 'Aide',
    scores: 'Scores',
    settings: 'Réglages',
    games: 'Tes parties',
    modes: 'Modes de jeu',
  },
  gameOver: 'Partie terminée',
  won: 'Gagné !',
  place: (place) => (place === 1 ? 'Nouveau record !' : `${place}e place !`),
  yourName: 'Ton nom',
  playAgain: 'Rejouer',
  searching: 'Calcul…',
  cancel: 'Annuler',
  nothingLost: 'Ce que tu as enregistré est intact.',
  openGame: (title) => `Ouvrir ${title}`,
  elsewhere: 'Ce jeu est maintenant ouvert dans un autre onglet ou une autre fenêtre.',
  continueHere: 'Reprendre ici',
  noSuchPage: (page) => `Ce jeu n’a pas de page « ${page.slice(0, 40)} ».`,
  tooOld:
    'Ce navigateur ne peut pas afficher les jeux : il lui manque OffscreenCanvas. Il faut au moins iOS 16.4, Chrome 111 ou Firefox 114.',
};

const challenge: Texts['challenge'] = {
  allowedDays: (today) => `une date déjà arrivée, de la forme ${today}`,
  daily: (date) => `Défi du ${date}`,
  toBeat: (result) => `À battre : ${result}`,
  verdicts: {
    won: (result) => `Tu as battu ${result} !`,
    level: (result) => `Égalité à ${result}`,
    lost: (result) => `${result} : toujours à battre`,
  },
  earlierVerdicts: {
    won: (mine, theirs) => `Tu as gagné : ${mine} contre ${theirs}`,
    level: (mine) => `Tu as fait égalité à ${mine}`,
    lost: (mine, theirs) => `Tu as perdu : ${mine} contre ${theirs}`,
  },
  betterBut: (result, mark) => `Mieux que ${result}, mais ${mark}`,
  practice: 'Exercice',
  yours: (result) => `Toi : ${result}`,
  points: (count, shown) => `${shown} ${plural(count, { one: 'point', other: 'points' })}`,
  dailyOf: (title, date) => `${title}, défi du ${date}`,
  lowerIsBetter: 'le plus bas gagne',
  next: 'Ensuite',
  yourDay: 'Voir ton bilan',
  dare: 'Tu peux faire mieux ?',
  marks: { daily: 'défi du jour', speed: (percent) => `à ${percent} % de vitesse` },
};

const keys: Texts['keys'] = {
  title: 'Touches',
  frame: { pause: 'Pause', help: 'Aide' },
  whereToChange: 'Les touches se changent dans les options du jeu. Échap met toujours en pause.',
  howToChange: 'Choisis une action, puis appuie sur sa nouvelle touche.',
  press: 'Quelle touche ?',
  none: 'Aucune',
  reserved: 'Cette touche est réservée. Appuie sur une autre, ou sur Échap.',
  changed: (action) => `« ${action} » a une nouvelle touche.`,
  exchanged: (action, other) => `« ${action} » a une nouvelle touche, prise à « ${other} ».`,
  reset: 'Touches par défaut',
  wereReset: 'Les touches par défaut sont rétablies.',
};

const scores: Texts['scores'] = {
  columns: { place: 'Place', who: 'Qui et quand', result: 'Résultat', share: 'Partager' },
  share: (result) => `Partager ${result}`,
  none: 'Pas encore de score. Finis une partie, et elle figurera ici.',
  notPlayed: 'Aucun score',
  unread: 'Impossible de lire tes scores pour l’instant',
  table: 'Tableau',
  played: 'Parties',
  best: 'Record',
  typical: 'Typique',
  overTime: 'Évolution',
  better: { highest: 'Le plus haut gagne', lowest: 'Le plus bas gagne' },
  chart: (count, first, last) =>
    `Graphique des ${count} derniers résultats : ${first} pour le premier, ${last} pour le dernier`,
  chartLater: 'Un graphique apparaît après la deuxième partie.',
  latest: 'Récents',
  name: 'Nom',
  addName: 'Ajouter un nom',
  rename: 'Changer le nom',
};

const daily: Texts['daily'] = {
  streak: 'Série',
  longest: 'Record',
  finished: 'Défis finis',
  unread: 'Impossible de lire ta série et tes jours terminés pour l’instant.',
  today: 'Aujourd’hui',
  playAll: 'Jouer les cinq',
  playRest: 'Jouer les autres',
  begun: 'En cours : reprendre',
  share: (title) => `Partager ton résultat à ${title}`,
  rescue: (date) => `Tu peux encore sauver ta série : joue le défi de ${date}`,
  takes: (minutes) => `env. ${minutes} min`,
  par: (result) => `par : ${result}`,
  summary: (done, of, atPar) =>
    `${done} ${plural(done, { one: 'terminé', other: 'terminés' })} sur ${of}, dont ${atPar} dans le par sans indice`,
  needsPoints: 'Sans points, ça ne compte pas pour la journée.',
  stamp: 'Les cinq',
  shareDay: 'Partager',
  asPicture: 'En image',
  asText: 'En texte',
  earlierMonth: 'Mois précédent',
  laterMonth: 'Mois suivant',
  dayName: (date, done, of, inTime) =>
    `${date} : ${done} ${plural(done, { one: 'terminé', other: 'terminés' })} sur ${of}${inTime ? ', compte pour la série' : ''}`,
  rules: [
    'Le même jour, tout le monde reçoit les cinq mêmes défis. Les énigmes se corsent du lundi au dimanche.',
    'Un seul suffit à prolonger ta série, tant qu’on est encore à cette date quelque part sur Terre. Les jours passés restent ouverts.',
    'Les cinq te valent un tampon. Une étoile signale un résultat dans le par, sans indice.',
    'Pour une énigme, ton premier résultat compte ; contre la montre, c’est le meilleur.',
  ],
};

const pages: Texts['pages'] = {
  noSuchPlace: (place) => `Aucun jeu ni aucune page ne s’appelle « ${place.slice(0, 40)} ».`,
  sound: 'Sons',
  music: 'Musique',
  off: 'Non',
  vibration: 'Vibration',
  cannotVibrate: 'Ce navigateur ne peut pas vibrer.',
  leftHanded: 'Gaucher',
  leftHandedNote: 'Inverse le côté des commandes.',
  speed: 'Vitesse',
  speeds: { full: 'Max', slower: 'Réduite', half: 'Moitié' },
  speedNote: 'Pour les jeux contre la montre. Une partie ralentie est signalée dans les scores.',
  flickerGuard: 'Anti-flashs',
  flickerGuardNote: 'Adoucit les jeux dont l’image bouge vite, pour les personnes sensibles au scintillement.',
  deadZone: 'Zone morte (manette)',
  deadZoneNote: 'Augmente-la si ça bouge sans que tu touches au stick.',
  theme: 'Thème',
  themes: { system: 'Automatique', light: 'Clair', dark: 'Sombre' },
  language: 'Langue',
  everyGame: 'Dans chaque jeu',
  generalHelp: [
    'Range ton téléphone quand tu veux. Ta partie s’enregistre au fur et à mesure, et elle t’attend.',
    'Le bouton en haut à droite met en pause et mène aux options, à l’aide et aux scores.',
    'Tu as lancé une autre partie par erreur ? L’ancienne t’attend dans « Tes parties », dans le même menu.',
  ],
  aboutGame: 'À propos du jeu',
  aboutApp:
    'Des jeux des années disquette, refaits pour ton téléphone. Ni compte, ni pub, ni pistage : rien ne quitte cet appareil.',
  unofficial:
    'Ces remakes ne sont pas officiels. Leurs images, niveaux, musiques et sons ont tous été créés pour Diskbox.',
  licence: 'Logiciel libre sous licence MIT. Réalisé avec Preact, Hammer.js, idb-keyval, Valibot et Workbox.',
  installing: {
    why: 'Depuis ton écran d’accueil, Diskbox s’ouvre en plein écran, même sans réseau.',
    insecure:
      'Cette adresse ne commence pas par https : le navigateur ne peut ni installer Diskbox ni le garder hors ligne. Les jeux marchent quand même.',
    apple: {
      title: 'iPhone et iPad',
      steps: [
        'Touche « Partager » : le carré avec une flèche, parfois derrière le bouton •••.',
        'Choisis « Sur l’écran d’accueil ».',
        'Touche « Ajouter ».',
      ],
    },
    other: {
      title: 'Android et ordinateur',
      steps: [
        'Ouvre le menu du navigateur.',
        'Choisis « Installer l’application » ou « Ajouter à l’écran d’accueil ».',
      ],
    },
  },
  pasting: {
    why: 'On t’a envoyé une grille ou un niveau ? Copie le lien et ouvre-le ici.',
    label: 'Lien',
    fromClipboard: 'Coller le lien copié',
    clipboardRefused: 'Le navigateur refuse l’accès au presse-papiers. Colle plutôt le lien dans le champ.',
    open: 'Ouvrir',
    refused: 'Ce lien ne mène à aucun de ces jeux. Il devrait contenir quelque chose comme « #/invaders ».',
  },
};

const licences: Texts['licences'] = {
  title: 'Licences des bibliothèques',
  failed: 'Impossible de charger les licences. Ferme puis rouvre cette section pour réessayer.',
};

export const texts: Texts = { frame, challenge, keys, scores, daily, pages, licences };
