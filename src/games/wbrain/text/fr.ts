import { pluralIn } from '../../../i18n/grammar.ts';
import type { Place } from '../rules/board.ts';
import type { Texts } from './en.ts';

const plural = pluralIn('fr');
const counted = (many: number, one: string, other: string): string => `${many} ${plural(many, { one, other })}`;
const undoCount = (undos: number): string =>
  undos === 0 ? 'sans annuler' : `avec ${counted(undos, 'annulation', 'annulations')}`;
const where = ({ row, column }: Place): string => `Ligne ${row}, colonne ${column}`;
const within = (place: Place): string => where(place).toLowerCase();
const openOnes = (open: number): string => counted(open, 'voisine libre', 'voisines libres');
const company = (empty: number): string =>
  empty === 0 ? 'Sans voisine vide' : `Avec ${counted(empty, 'voisine vide', 'voisines vides')}`;

const game: Texts['game'] = {
  credit: 'Un remake non officiel de WBrain, le jeu Amiga de Sean Russell (1993), d’après Brain d’Andre Wichmann.',
  saved: {
    name: (rows, cols, level) => `${rows} × ${cols}, niveau ${level}`,
    progress: (filled, squares) => `${counted(filled, 'case', 'cases')} sur ${squares}`,
  },
  tableName: (table) =>
    table
      .replace(/^(\d+)x(\d+)-(\d)-/, '$1 × $2, niveau $3 : ')
      .replace(/\s: clues-/, ', sans hasard : ')
      .replace(/time$/, 'meilleur temps')
      .replace(/undos$/, 'moins d’annulations'),
  markName: (mark) => (mark === 'hinted' ? 'avec indices' : 'avec alertes'),

  playGrid: 'Ta grille',
  goal: 'But',
  time: 'Temps',
  undos: 'Annul.',
  level: (level) => `Niveau ${level}`,
  changeBoard: (rows, cols, level) =>
    `${rows} × ${cols}, niveau ${level} : changer les lignes, les colonnes ou le niveau`,
  square: (place, value) => `${where(place)} : ${value || 'vide'}, but ${place.goal}`,
  withClue: (square, need) => `${square}, besoin ${need}`,
  withTurn: (square, move) => `${square}, reportée au coup ${move}`,
  keys: {
    undo: 'Annuler',
    redo: 'Refaire',
    aside: 'Après',
    hint: 'Indice',
    bookmark: 'Signet',
    accept: 'Bouton du message',
    retry: 'Vider',
    new: 'Autre',
    info: 'Info',
    share: 'Partager',
    scores: 'Scores',
    games: 'Tes parties',
  },
  zoom: 'Zoom',
  takeBack: (moves) => `Annuler ${moves}`,
  playOut: 'Les jouer',
  aboutFreePlay: 'Grille à ton goût',
  shareGoal: 'Partager ce but',

  news: {
    progress: (latest, left) =>
      `${latest ? `Dernier coup : ${within(latest)}.` : 'La grille est vide.'} Encore ${counted(left, 'case', 'cases')}.`,
    solved: (time, undos, marks) =>
      `Résolu${time ? ` en ${time}` : ''}${undos === null ? '' : ` ${undoCount(undos)}`}${marks && ` (${marks})`}.`,
    practice: 'C’était un exercice : seul ton premier essai compte.',
    par: (time) => `Le par est de ${time}.`,
    bestTime: 'Temps record !',
    fewestUndos: 'Tu n’as jamais si peu annulé !',
    differ: (squares) => `La grille est pleine, mais ${counted(squares, 'case diffère', 'cases diffèrent')} du but.`,
    endsWrong: (place, end) => `${where(place)} finira à ${end}, mais son but est ${place.goal}.`,
    leftShort: (place) => `${where(place)} n’a plus assez de voisines vides pour atteindre ${place.goal}.`,
    undecided: 'La recherche n’a pas pu établir si ce but est atteignable.',
    neighbours: (empty) => `${company(empty)}.`,
    raised: (squares) => `${counted(squares, 'voisine a monté', 'voisines ont monté')}.`,
    filled: (place) => `${where(place)} est déjà remplie.`,
    framed: (place) => `Encadrée : ${within(place)}.`,
    flagged: 'Ne peut pas atteindre son but.',
    undone: 'Annulé.',
    crossed: (place) => `Barrée : ${within(place)}.`,
    lit: 'Éclairée.',
    guided: 'Suis le guide',
    count: (need, open) => `Besoin : ${need}. Elle a ${openOnes(open)}.`,
    setAside: (place) => `${where(place)} est reportée.`,
    rubbedOut: (place) => `${where(place)} est de nouveau libre.`,
    pencil: 'Un appui reporte une case, ou gomme sa marque. Touche encore « Après » pour jouer.',
    playOut: 'Il ne reste que les cases reportées.',
    wouldEnd: (place, empty, end) => `${company(empty)}, elle finit à ${end}. Son but est ${place.goal}.`,
  },

  tips: {
    combined: 'Le chiffre de chaque pastille est le but de sa case. Touche une case, relâche pour jouer.',
    play: 'Reproduis le but. Touche une case pour voir ses voisines, relâche pour jouer.',
    needs: 'Les points ou un repère disent combien de voisines libres il faut à une case quand tu la joues.',
    swipe: 'Balaie à gauche ou à droite hors de la grille pour annuler ou refaire.',
    warn: 'Ce niveau est dur. L’option « Alertes » compte pour toi.',
    pinch: 'Pince pour zoomer, et déplace à deux doigts.',
  },

  hints: {
    named: (name, words) => `${name} : ${words}`,
    look: ({ row }) => `Regarde la ligne ${row}.`,
    play: (place) => `Joue ${within(place)}.`,
    aside: (place) => `Reporte ${within(place)}.`,
    noTechnique: 'Aucune technique ne s’applique.',
    searched: 'Une recherche a trouvé une solution qui commence par la case encadrée.',
    playSearched: (place, empty) => `Joue ${within(place)}. ${company(empty)}, elle finit à ${place.goal}.`,
    checkMark: (place) => `Vérifie ta marque ${within(place)}.`,
    wrongMark: 'Cette case a été reportée trop tôt : une voisine encore libre alors doit passer après elle.',
    doubtfulMark: 'Aucune solution trouvée avec cette case reportée.',
    rubOut: (place) => `Touche ${within(place)} pour gommer la marque.`,
    lost: (move) => `Le coup ${move} a été fatal.`,
    offClues: (move) => `Le coup ${move} contredisait les repères.`,
    playedAt: (place) => `C’était ${within(place)}.`,
    lostLater: (move) => `Puis le coup ${move} a été fatal.`,
    unguided: 'À partir de là, il faudrait deviner.',
    clash: 'Après lui, les cases barrées ne pouvaient pas toutes atteindre leur but.',
    noShortProof: 'Aucun ordre des autres cases ne donne le but.',
    hopeless: 'Impossible de finir.',
    noWayFound: 'Aucune issue trouvée d’ici.',
    back: (moves) => `Annule ${counted(moves, 'coup', 'coups')}.`,
  },

  reasons: {
    nowOrNever: (need) =>
      need === 0
        ? 'La case encadrée ne veut aucune voisine libre, et n’en a plus.'
        : `La case encadrée veut ${openOnes(need)}, et il lui en reste juste ${need}.`,
    saveForLast: 'La case encadrée ne veut aucune voisine libre, et ne peut en avoir quatre. Elle passe après elles.',
    saveClueForLast: 'Le repère encadré est 0 : toutes ses voisines libres passent avant.',
    onlyStart: 'Une des cases éclairées doit passer en premier, et seule l’encadrée convient.',
    onlyEnd: 'Une des cases éclairées doit finir, et seule l’encadrée ne veut aucune voisine libre.',
    whatIf: (isPlayed, steps) =>
      `${isPlayed ? 'Jouer' : 'Reporter'} la case encadrée forcerait ${steps === 1 ? 'l’étape 1' : `les étapes 1 à ${steps}`}, et bloquerait la case barrée.`,
  },

  ideas: {
    nowOrNever: {
      name: 'Sans attendre',
      about: 'Joue une case quand elle a autant de voisines libres que de points. Un rond vaut zéro.',
      guide: [
        'Reproduis le but. Touche la case encadrée. Une case libre démarre toujours à 1.',
        'Touche la case du dessous. Chaque coup augmente de un les voisines déjà remplies.',
        'Pour monter à 3, cette case veut deux voisines libres : vois ses deux points. Elle en a juste deux : joue-la.',
      ],
    },
    onlyStart: {
      name: 'Seul début',
      about: 'Quatre voisines libres de plus que de points, ça convient aussi. Si une seule case convient, joue-la.',
      guide: [
        'Après 4 vient 1. Quatre voisines libres ramènent donc le centre à 1, son but. Aucune autre ne convient : joue-le.',
      ],
    },
    saveForLast: {
      name: 'Pour la fin',
      about: 'Un rond qui a moins de quatre voisines libres doit toutes les attendre. Reporte-le.',
      guide: [
        'Aucun premier coup n’est sûr : prévois le dernier. Ce coin doit attendre ses voisines. Touche « Après », puis le coin.',
        'Le coin sera joué en dernier : chaque voisine perd un point. Celle-ci devient un rond : reporte-la aussi.',
        'Un rond vaut aussi quatre : celle-ci passe à trois points. Elle a trois voisines libres. Désactive « Après » et joue-la.',
      ],
    },
    clues: {
      name: 'Repères',
      about: 'Un nombre foncé est un repère. Joue-le à ce nombre exact de voisines libres. Reporte un 0.',
      guide: [
        'Les diagonales sont aussi des voisines. Un nombre foncé dit combien il en faut de libres, exactement. Ici, il y en a cinq : joue.',
      ],
    },
    onlyEnd: {
      name: 'Seule fin',
      about: 'Dans chaque îlot de cases libres, un rond passe en dernier. S’il n’y en a qu’un, reporte-le.',
      guide: ['La dernière case n’a aucune voisine libre : c’est donc un rond. Il n’y en a qu’un : reporte-le.'],
    },
    whatIf: {
      name: 'Hypothèse',
      about: 'Un rond à quatre voisines libres passe avant elles toutes, ou après. Étudie les deux cas.',
      guide: [
        'Et si tu jouais ce rond ? Les étapes 1 et 2 suivraient, et la case barrée serait bloquée. Reporte-le donc.',
      ],
    },
  },

  journey: {
    goal: 'Trois étoiles : ni indice ni annulation.',
    aboutStars: 'Une étoile pour finir, deux sans indice, trois sans annuler non plus.',
    withoutUndos: 'finir sans annuler',
    levels: [
      'Ici, les diagonales sont aussi des voisines. Maintiens une case pour les voir.',
      'Ici, les voisines vont jusqu’à deux cases en ligne droite. Maintiens une case pour les voir.',
      'Ici, les voisines vont jusqu’à deux cases en tous sens. Maintiens une case pour les compter.',
    ],
    solved: 'Résolu !',
  },

  options: {
    rows: 'Lignes',
    cols: 'Colonnes',
    level: 'Niveau',
    reaches: [
      'Haut, bas, gauche et droite',
      'Diagonales aussi',
      'Deux cases en ligne droite',
      'Tout jusqu’à deux cases',
    ],
    sizeNote: (squares) =>
      `Changer de taille ou de niveau crée un nouveau but. Une grille a au moins ${squares} cases. La norme est 8 × 8 ; commence par 5 × 5.`,
    grids: 'Grilles',
    gridChoices: { auto: 'Auto', apart: 'Séparées', combined: 'Réunies' },
    gridsNote: '« Réunies » affiche le but dans chaque case. « Auto » le fait quand la place manque.',
    clues: 'Sans hasard',
    cluesNote:
      'Un nouveau but montre juste assez de repères pour se résoudre par la logique. Changer ce réglage lance une nouvelle partie.',
    warn: 'Alertes',
    warnNote:
      'Signale aussitôt un coup fatal, et compte les voisines pour toi. Le score le mentionne. Sans effet dans le voyage.',
    timer: 'Chrono',
    scores: 'Noter les scores',
  },

  badLink: {
    tooSmall: (squares, least) =>
      `Dans ce lien, « rows » fois « cols » doit faire au moins ${least}, et non ${squares}.`,
    notDigits: 'Dans ce lien, « goal » ne doit contenir que les chiffres 1 à 4.',
    wrongLength: (rows, cols, length) =>
      `Dans ce lien, « goal » doit avoir ${rows * cols} chiffres pour ${counted(rows, 'ligne', 'lignes')} et ${counted(cols, 'colonne', 'colonnes')}, mais en a ${length}.`,
    unreachable: (reason) => `Le but (« goal ») de ce lien est impossible à atteindre. ${reason}`,
    tooHigh: (place) => `${where(place)} a trop peu de voisines pour monter à ${place.goal}.`,
    cluesWithoutGoal: 'Dans ce lien, « clues » doit être on ou off, sauf s’il y a aussi « goal ».',
    notClues: (squares) =>
      `Dans ce lien, « clues » doit être on, off, ou ${squares} caractères parmi x, 0 à 9 et a à o.`,
    impossibleClue: (place) =>
      `Dans ce lien, « clues » donne à la case ${within(place)} un nombre que son but ou ses voisines excluent.`,
    cluesLeadNowhere: 'Dans ce lien, les repères (« clues ») ne mènent pas au but.',
    flaws: {
      'no-one': 'La dernière case jouée reste à 1, et ce but n’a aucun 1.',
      sum: 'Chaque paire de voisines augmente une case une fois, et la somme de ses nombres n’y correspond pas.',
      'no-order': 'Une recherche complète a montré qu’aucun ordre de coups n’y mène.',
    },
  },
};

const help: Texts['help'] = {
  move: 'Un coup',
  moveText:
    'Remplis ta grille pour qu’elle soit identique au but. Choisis une case vide : elle passe à 1, et chaque voisine remplie augmente de un. Après 4 vient 1. Tout ordre qui donne le but est gagnant.',
  rule: 'La clé du jeu',
  ruleText:
    'Chaque voisine vide augmentera une case une fois. Joue donc un 3 quand il a deux voisines vides, un 2 quand il en a une, et un 1 quand il n’en a aucune. Quatre de plus ne changent rien, et toute l’énigme est là.',
  ideas: {
    nowOrNever:
      'Les points d’une case indiquent son besoin : le nombre de voisines libres qu’elle doit avoir quand tu la joues. Un rond vaut zéro. Le 3 encadré en veut deux et en a juste deux. Si l’une passait avant, il lui en manquerait : joue-le maintenant.',
    onlyStart:
      'Une case convient si elle a autant de voisines libres qu’elle en veut, ou 4, 8 ou 12 de plus. Des cases libres qui se tiennent forment un îlot, et l’une d’elles doit passer en premier. Ici, seul le centre convient : il n’en veut aucune et en a quatre.',
    saveForLast:
      'La case encadrée n’en veut aucune et en a moins de quatre : elle passe donc après ses voisines libres. Reporte-la : son numéro est le coup où elle sera jouée. Elle n’est alors plus libre, et chaque voisine en veut une de moins. Un rond devient trois points. À la fin, un seul appui joue toutes ces cases.',
    clues:
      'Avec beaucoup de voisines, un 2 peut en vouloir une, cinq ou neuf. Un repère donne le besoin exact. La case encadrée en veut cinq et en a cinq : joue-la. Un repère à 0 peut toujours être reporté. L’option « Sans hasard » montre juste assez de repères.',
    onlyEnd:
      'Dans un îlot, une case doit passer en dernier, et celle-là ne veut aucune voisine libre. Ici, seule la case encadrée n’en veut aucune. Reporte-la, même si elle en a plus de quatre.',
    whatIf:
      'Une case qui n’en veut aucune et en a quatre passe en premier ou en dernier. Suppose l’un des deux, et suis ce que cela force, sur trois étapes au plus. Ici, les étapes numérotées bloquent la case barrée : l’autre choix est donc le bon.',
  },
  levels: 'Niveaux 0 à 3',
  levelsText:
    'Le niveau décide quelles cases sont voisines. Touche la taille, en haut, pour changer de taille ou de niveau.',
  stuck: 'Si tu bloques',
  stuckText:
    'Touche « Indice » trois fois : où regarder, pourquoi, et le coup. Une erreur de coup ou de marque est signalée d’abord. Dans une impasse, le jeu nomme le coup fatal, et l’option « Alertes » le fait aussitôt. Les scores mentionnent indices et alertes.',
  bookmarkText:
    'Pose le signet, tente une idée, et reviens d’un geste. Cela compte pour une annulation, tout comme « Vider », qui efface la grille.',
  controls: 'Commandes',
  controlList: [
    ['Toucher, relâcher', 'Voir les voisines, puis jouer. Sors de la grille pour annuler.'],
    ['Balayer hors de la grille', 'À gauche pour annuler, à droite pour refaire'],
    ['« Après », puis une case', 'Marquer au crayon, ou gommer'],
    ['Pincer', 'Zoomer sur une grande grille'],
    ['Flèches, Entrée', 'Choisir et jouer'],
  ],
};

export const texts: Texts = { game, help };
