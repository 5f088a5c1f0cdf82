import { pluralIn } from '../../../i18n/grammar.ts';
import type { Texts } from './en.ts';

const plural = pluralIn('fr');

const game: Texts['game'] = {
  credit: 'D’après l’accessoire de bureau Macintosh de Graham Cox (1991), lui-même inspiré du Space Invaders de Taito.',
  saved: {
    name: (mode, withBunkers) => (withBunkers ? mode : `${mode}, sans abris`),
    progress: (place, score, lives) =>
      `${place}, score ${score}, ${lives} ${plural(lives, { one: 'vie', other: 'vies' })}`,
  },
  tableName: (table) => (table === 'week' ? 'La semaine' : 'Classique'),
  markName: (mark) => ({ bunkers: 'avec abris', practice: 'exercice' })[mark] ?? 'sans abris',
  classic: 'Classique',
  aboutClassic: '55 envahisseurs, toujours plus rapides',
  notWithDay: 'omis quand « day » est indiqué',
  accuracy: 'Précision',
  percent: (share) => `${share} %`,
  bestChain: 'Combo max',
  motherships: 'Soucoupes',
  noFire: 'Bouger sans tirer',
  wave: 'Vague',
  score: 'Score',
  level: 'Niveau',
  time: 'Temps',
  bonusClock: 'Bonus',
  lives: 'Vies',
  left: 'À gauche',
  right: 'À droite',
  fire: 'Feu',
  levelNumber: (level) => `Niveau ${level}`,
  cleared: 'Réussi !',
  bonus: (seconds, each) => `Bonus temps : ${seconds} × ${each} = ${seconds * each}`,
  noBonus: 'Pas de bonus',
  scheme: 'Commandes',
  schemes: { drag: 'Glisser', stick: 'Stick', buttons: 'Boutons' },
  schemeHints: {
    drag: 'Glisse n’importe où pour bouger. Tu tires tant que ton doigt est posé.',
    stick: 'Un pouce pousse le stick, l’autre maintient Feu.',
    buttons: 'Un pouce maintient une flèche, l’autre Feu.',
  },
  palette: 'Image',
  palettes: { colour: 'Couleur', greys: 'Gris', mono: 'Noir et blanc' },
  bunkers: 'Abris',
  bunkersNote: 'Une partie entamée reste comme elle est.',
};

const days = ['Lundi', 'Mardi', 'Mercredi', 'Jeudi', 'Vendredi'];

const week: Texts['week'] = {
  title: 'La semaine',
  about: 'Vingt vagues, cinq boss, des atouts au choix',
  days,
  when: ({ week, day, hour }) => `${week > 0 ? `Sem. ${week + 1}, ` : ''}${days[day]}, vague ${hour + 1}/4`,
  practising: (what) => `Exercice : ${what}`,
  practiseADay: 'Jour d’exercice',
  aboutStars: (chain) => `Étoiles : finir la journée, ne perdre aucune vie, faire un combo de ${chain}.`,
  keepEveryLife: 'ne perdre aucune vie',
  makeChain: (chain) => `faire un combo de ${chain}`,
  nextDay: 'Jour suivant',
  drawerHint: 'Un tir raté brise ton combo. Glisse sur le tiroir pour bouger sans tirer.',
  dayDone: (day) => `${day}, c’est fait !`,
  weekDone: (week) => `Semaine ${week} finie`,
  pickUpgrade: 'Choisis un atout',
  yourUpgrades: 'Tes atouts',
  confirm: 'Valider',
  weekend: 'C’est le week-end !',
  whatNow: 'Et après ?',
  answers: {
    'carry-on': { name: 'Rempiler', about: 'Une semaine plus dure, avec tes atouts' },
    'clock-off': { name: 'Rentrer', about: 'Finir sur ce score' },
  },
  waves: [
    ['L’appel', 'Les coups au but d’affilée multiplient ton score.'],
    ['Avions en papier', 'Ils piquent le long des pointillés.'],
    ['Horaires décalés', 'Abats une soucoupe et attrape son cadeau.'],
    ['L’Imprimante', 'Tire sur les pièces marquées.'],
    ['Taches d’encre', 'Une tache se divise en deux gouttes.'],
    ['Porte tambour'],
    ['Jour de pluie', 'Tire à côté des parapluies.'],
    ['Le Téléphone'],
    ['Rafistolage', 'L’escargot adhésif refait sa rangée.'],
    ['Chassé-croisé', 'Un casque encaisse un tir.'],
    ['Crayons pointus', 'Sors de la ligne : ils tirent vite.'],
    ['La Machine à café'],
    ['Date limite', 'Un réveil fait sauter ses voisins.'],
    ['Queue au self'],
    ['Dossiers lourds', 'Ne reste pas sous un presse-papiers.'],
    ['La Broyeuse', 'File vers la brèche.'],
    ['Rouages'],
    ['Hauts et bas'],
    ['Grande réunion'],
    ['L’Ordinateur'],
  ],
  upgrades: {
    express: { name: 'Pli express', about: 'Des tirs plus rapides, et deux en vol à la fois.' },
    punch: { name: 'Perforeuse', about: 'Tes tirs percent les parapluies, et un envahisseur.' },
    magnet: { name: 'Aimant', about: 'Tes tirs dévient vers les cibles. Les cadeaux viennent à toi.' },
    band: { name: 'Élastique', about: 'Cesse le feu un instant : ton tir suivant explose.' },
    rebound: { name: 'Retour d’envoi', about: 'Un tir raté rebondit au plafond et cherche une cible.' },
    intern: { name: 'Stagiaire', about: 'Il tire aussi. Ses coups au but s’ajoutent au combo.' },
    letterbox: { name: 'Passe-plis', about: 'Tu tires à travers tes abris, et ils repoussent.' },
    confetti: { name: 'Confettis', about: 'Dans un combo, un coup sur quatre explose.' },
    fluid: { name: 'Correcteur', about: 'Un tir raté ne coûte que la moitié du combo.' },
    packing: { name: 'Bien emballé', about: 'Du papier bulle tous les 16 coups d’un combo.' },
  },
};

const help: Texts['help'] = {
  week: 'La semaine',
  weekText:
    'Chaque jour compte trois vagues et un boss, et se termine par une vie en plus et un atout. Toute attaque est annoncée. Un envahisseur qui atterrit te coûte une vie.',
  chainText:
    'Tous les trois coups au but d’affilée, ton multiplicateur monte, jusqu’à ×10. Un tir raté brise le combo. En mode Glisser, passe sur le tiroir du bureau pour bouger sans tirer.',
  giftText:
    'Une soucoupe lâche un cadeau. Le café accélère le tir et pardonne les ratés, le papier bulle arrête un coup, et un donut vaut une vie.',
  aim: 'Classique',
  aimText:
    'Abats tous les envahisseurs avant que l’un d’eux n’atterrisse. Tu as trois vies, et une de plus à 1\u00a0500 points. Plus une soucoupe va vite, plus elle rapporte.',
  bonusText:
    'Finis un niveau en moins de 45 secondes, et chaque seconde restante vaut 50 points. Un seul tir vole à la fois : rater fait perdre du temps.',
  steering: 'Bouger et tirer',
  steeringText: 'Les options proposent trois commandes tactiles. Le canon va aussi vite avec chacune.',
  keys: [
    ['Souris', 'Pointe pour bouger, maintiens le bouton pour tirer'],
    ['Manette', 'Stick ou croix pour bouger, bouton du bas pour tirer'],
  ],
  dangers: 'Attention',
  smartText:
    'Une soucoupe peut lâcher une bombe guidée. Elle se dirige vers toi et rase tout abri qu’elle touche. Abats-la, ou laisse-la approcher et esquive d’un coup.',
  armourText: 'Il faut deux tirs pour un envahisseur casqué. Toute bombe peut être abattue.',
};

export const texts: Texts = { game, week, help };
