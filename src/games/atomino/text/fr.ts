import { pluralIn } from '../../../i18n/grammar.ts';
import { ANY_SIZE } from '../rules/levels.ts';
import type { ModeNames, Texts } from './en.ts';

const plural = pluralIn('fr');

const MODES: ModeNames = { a: 'Niveaux', b: 'Infini', zen: 'Zen' };

const counted = (many: number, noun: string): string => `${many} ${plural(many, { one: noun, other: `${noun}s` })}`;
const moves = (count: number): string => counted(count, 'coup');
const times = (count: number): string => `${['une', 'deux'][count - 1] ?? count} fois`;
const seconds = (value: number): string => `${value.toLocaleString('fr', { maximumFractionDigits: 1 })} s`;

const game: Texts['game'] = {
  credit: 'D’après Atomino, le jeu de Play Byte / Blue Byte édité par Psygnosis en 1990.',
  modeName: (mode) => MODES[mode] ?? mode,
  moves,
  saved: (score, count) => `Score ${score}, ${moves(count)}`,
  tableName: (table) => MODES[table] ?? table,
  markName: (mark) => mark,
  allowed: {
    deal: 'composé des chiffres 1 à 4, et de J pour un joker',
    password: 'le code d’un niveau',
    withZen: 'utilisé seulement avec mode=zen',
    withLevels: 'utilisé seulement avec mode=a',
  },

  aboutLevels: (level, levels) => `Contre la montre · niveau ${level}/${levels}`,
  aboutEndless: 'Aux points, toujours plus vite',
  aboutZen: 'Sans chrono, avec indices',
  aboutExtra: 'Une grille pleine, une molécule',
  demo: 'Démo',
  aboutDemo: 'Regarde l’ordinateur jouer',
  demoPlays: 'L’ordinateur joue',
  stopDemo: 'Finir la démo',
  abort: 'Arrêter là',
  reallyAbort: 'Tu arrêtes ?',

  chapters: {
    edges: { name: 'Bords et coins', about: 'Un 4 ne se complète pas sur un bord, ni un 3 dans un coin.' },
    rotate: { name: 'Tourner', about: '« Tourner » décide où va une liaison.' },
    pairs: {
      name: 'Paires libres',
      about: 'Deux voisins complets sans liaison entre eux peuvent chacun gagner une taille.',
    },
    chains: { name: 'Chaînes', about: 'L’atome que tu reprends se joue ensuite : choisis-le bien.' },
    full: { name: 'Grille pleine', about: 'Les 4 au centre, les 1 au bord, et garde tout relié.' },
  },
  places: ['Carbone', 'Solution', 'Cristal', 'Fournaise', 'Réacteur', 'Nébuleuse'],
  roundSize: (columns) => `${columns} × ${columns + 1}`,
  round: (columns) => `Tour bonus, ${columns} × ${columns + 1}`,
  best: (figure) => `Record : ${figure}`,
  level: (level) => `Niveau ${level}`,
  password: 'Code',
  usePassword: 'Ouvrir',
  wrongPassword: 'Aucun niveau n’a ce code. Chaque code s’affiche quand tu atteins son niveau.',
  passwordOf: (level, password) => `Sur un autre téléphone, le code ${password} ouvre le niveau ${level}.`,
  music: 'Musique',
  effects: 'Effets',
  colours: 'Couleurs',
  colourSets: { 1: 'Jeu 1', 2: 'Jeu 2' },

  figures: {
    score: 'Score',
    size: 'Taille',
    left: 'À faire',
    screws: 'Vis',
    set: 'Atomes',
    extra: 'Bonus à',
    moves: 'Coups',
    par: 'Par',
  },
  task({ kind, count, size }): string {
    if (kind === 'pattern') return 'Remplis la forme d’une seule molécule';
    if (kind === 'screws') return `Élimine les ${count} atomes vissés`;
    return `Crée ${counted(count, 'molécule')}${size > ANY_SIZE ? ` d’au moins ${size} atomes` : ''}`;
  },
  endlessTask: (size) => `Vide la grille avec une molécule de ${size} pour un tour bonus`,
  zenTask: 'Prends ton temps',
  clearUp: 'Mission réussie. Vide la grille !',
  extraRound: 'Tour bonus',
  extraTask: 'Réunis-les tous en une molécule',
  closeIn: (par) => `À fermer en ${moves(par)}.`,
  journeyTask: 'Réunis tous les atomes d’une grille en une molécule fermée, sans chrono.',
  roundTask: 'Échange les atomes jusqu’à tous les fermer en une molécule.',
  split: 'Une molécule s’est fermée sans les autres atomes.',
  spent: 'Tu n’as plus d’atome à jouer.',
  takeBack: 'Annule, et essaie autrement.',
  closedIn: (count) => `Fermée en ${moves(count)}`,
  nextChapter: (name) => `Chapitre suivant : ${name}`,
  journeyDone: 'C’était la dernière grille. Essaie donc contre la montre !',
  needs: {
    par: (par) => `finir en ${moves(par)}`,
    calmPit: (atoms) => `ne jamais avoir ${atoms} atomes dans le puits`,
    points: (points) => `marquer ${points} points dans ce niveau`,
    pattern: 'la remplir sans échanger ni recommencer',
    screws: 'réunir tous les atomes vissés en une molécule',
  },
  largerRound: 'Plus grande',
  newRound: 'Une autre',
  share: 'Partager',
  cleared: 'Réussi !',
  won: 'Tout est réussi !',
  lost: 'Partie terminée',
  nextLevel: 'Niveau suivant',
  rotate: 'Tourner',
  undo: 'Annuler',
  redo: 'Refaire',
  restart: 'Recommencer',
  giveUp: 'Renoncer',
  sure: 'Sûr ?',
  tips: {
    aim: 'Touche pour viser, relâche pour poser',
    rotate: 'Pour tourner, tape d’un autre doigt ou balaie à côté de la grille',
    pit: 'Le puits contient six atomes. Au septième, c’est perdu.',
    joker: 'Un joker se lie à toute main libre voisine',
    dead: 'Une main barrée n’a pas la place de se lier. Échange cet atome.',
  },

  board: 'Grille',
  square: (row, column) => `Ligne ${row}, colonne ${column}`,
  contents: { empty: 'vide', block: 'bloc', bubble: 'bulle' },
  atom: (valence, free) => `valence ${valence}, ${free} ${plural(free, { one: 'main libre', other: 'mains libres' })}`,
  sides: { left: 'à gauche', up: 'en haut', right: 'à droite', down: 'en bas' },
  bonded: (sides) => `lié ${sides}`,
  screwed: 'vissé',
  piece: (piece) => String(piece),
  pit: (pieces) => `Puits, en commençant par l’atome à jouer : ${pieces}`,
  current: (piece) => `Atome à jouer : ${piece}.`,
  molecule: (size) => `Molécule de ${size} atomes.`,
  wouldBond: (sides) => `Se lierait ${sides}.`,
  next: (pieces) => `Ensuite : ${pieces}.`,
  points: (points) => `${counted(points, 'point')}.`,
  lifted: (valence) => `Échangé contre un ${valence}.`,
  choice: (choice, choices) => `Choix ${choice} sur ${choices}.`,
  wouldComplete: (size) => `Ferme une molécule de ${size} atomes.`,
  rotated: (turns) => `Rotation ${turns}.`,
  freeHands: (squares) => `Mains libres : ${squares || 'aucune'}.`,
  undone: 'Annulé.',
  redone: 'Refait.',
  pitHolds: (count) => `Le puits contient ${counted(count, 'atome')}.`,
  refused: 'L’atome ne peut pas aller là.',
  growing: (size, worth) => `Molécule ouverte de ${counted(size, 'atome')}${worth ? `, valant ${worth}` : ''}.`,
  meetsTask: 'Elle remplit la mission.',
  deadHand: 'A une main impossible à fermer ici.',
  wouldBeDead: 'Ne serait jamais complet ici.',
};

const coach: Texts['coach'] = {
  hint: 'Indice',
  lookAtRow: (row) => `Regarde la ligne ${row}.`,
  lookBack: (count) => `Regarde l’effet de ${count > 1 ? `tes ${count} derniers coups` : 'ton dernier coup'}.`,
  goBack: 'Revenir',
  noWayOn: (count) => `Aucune issue trouvée d’ici, mais il y en avait une ${moves(count)} plus tôt.`,
  lit: (squares) => `Éclairé : ${squares || 'rien'}.`,
  place: (piece) => `Pose le ${piece} sur la case marquée.`,
  exchange: (piece, lifted) => `Échange le ${lifted} marqué contre ton ${piece}.`,
  rotateFirst: (presses) => `Appuie d’abord ${times(presses)} sur Tourner.`,
  techniques: {
    room: {
      name: 'De la place',
      why: (piece) => `Il faut ${piece} voisins à un ${piece} : évite les cases éclairées.`,
    },
    rescue: {
      name: 'Loin du bord',
      why: (_, lifted) => `Le ${lifted} éclairé a trop peu de voisins pour être complet : il doit bouger.`,
    },
    park: { name: 'Gare-le', why: (piece) => `Le ${piece} peut attendre sur la case éclairée que tu le reprennes.` },
    rotate: {
      name: 'Tourner',
      why: (piece) => `Le ${piece} ne peut pas prendre tous ses voisins, et il lui faut ce qui est éclairé.`,
    },
    pair: {
      name: 'Paire libre',
      why: () => 'Les atomes éclairés sont complets mais non liés : chacun peut gagner une taille.',
    },
    chain: { name: 'Chaîne', why: () => 'Sur les cases éclairées, chaque atome repris remplace la taille en dessous.' },
    hold: {
      name: 'Choisis ta prise',
      why: (_, lifted) => `Les deux échanges éclairés ferment la même main, mais il te faut le ${lifted} ensuite.`,
    },
    inward: { name: 'Les 4 au centre', why: () => 'La case éclairée a les quatre voisins qu’il faut à un 4.' },
    outward: {
      name: 'Les 1 au bord',
      why: (_, lifted) => `Un voisin suffit à un 1, et sur la case éclairée il libère un ${lifted}.`,
    },
    join: { name: 'Tout relier', why: (piece) => `Près des atomes éclairés, le ${piece} réunit des parties séparées.` },
    sizeUp: {
      name: 'Plus grand',
      why: (piece, lifted) => `Un ${piece} à la place d’un ${lifted} complet a une main pour l’atome éclairé.`,
    },
    sizeDown: {
      name: 'Plus petit',
      why: (piece, lifted) => `Le ${lifted} éclairé a des mains en trop, et un ${piece} en a moins.`,
    },
    fetch: { name: 'Va le chercher', why: (_, lifted) => `Il te faut le ${lifted} éclairé pour ton prochain coup.` },
    grow: {
      name: 'Tends la main',
      why: (piece) => `Le ${piece} peut se lier à ce qui est éclairé, et la molécule grandit.`,
    },
    ahead: { name: 'Anticipe', why: (piece) => `Le ${piece} peut attendre les prochains atomes sur la case éclairée.` },
    close: {
      name: 'Fermeture',
      why: (piece) => `Avec le ${piece} bien placé, la molécule éclairée n’a plus de main libre.`,
    },
  },
  guides: {
    1: [
      'Un 4 a quatre mains : il lui faut quatre voisins. Pose-le sur la case marquée.',
      'Chaque étincelle est une main libre. Donne ce 1 à l’une d’elles.',
      'Ferme la dernière main libre, et la molécule est terminée.',
    ],
    3: [
      'Dans un coin, un 3 ne sera jamais complet. Joue ton 1 dessus pour les échanger.',
      'Tu tiens maintenant le 3. Pose-le là où il a trois voisins.',
    ],
    6: [
      'Le premier 4 a sa place au centre.',
      'Le second 4 n’a pas de place, mais tu dois le jouer. Gare-le au bord.',
      'Échange le 4 garé contre ton 1. S’il te reste un atome à la fin, ce n’est pas grave.',
    ],
    9: ['Ce 1 a le choix entre deux voisins. Il doit prendre le 4.', 'Le 2 relie les deux dernières mains libres.'],
    17: [
      'Les atomes éclairés sont complets, mais pas liés entre eux. Échange le 3 contre ton 4.',
      'Fais aussi gagner une taille au 2, et la paire se lie.',
      'Ton 4 est casé, et le 2 comble le vide.',
    ],
    25: [
      'Lance une chaîne : ton 4 remplace un 3.',
      'Le 3 repris remplace un 2, et ferme une main.',
      'Le 2 repris remplace un 1, et ferme la dernière.',
    ],
    28: [
      'Les deux échanges éclairés ferment une main du 3. L’un te laisse un 3, l’autre un 1. Prends le 1.',
      'Un 1, c’est juste ce qu’il faut à la dernière main.',
    ],
    33: ['Sur une grille pleine, tout coup est un échange. Ton 4 va au centre.', 'Le 1 repris va au bord.'],
  },
  slips: {
    cramped: (count) => `Tu as posé ${times(count)} un atome là où il ne pouvait pas être complet.`,
    misfit: (count) => `Ton atome a eu ${times(count)} plus ou moins de mains que sa case n’avait de voisins.`,
    unrotated: (count) => `« Tourner » aurait réuni ${times(count)} deux parties restées séparées.`,
    unpaired: (count) =>
      `Tu as ajouté ${times(count)} des mains libres, alors qu’une paire libre pouvait caser ton 3 ou ton 4.`,
    unexchanged: (count) => `Tu as ajouté ${times(count)} un atome, alors qu’un échange aurait fermé une main.`,
    exchanges: (count) => `Tu as fait ${counted(count, 'échange')}, or un échange n’ôte aucun atome du puits.`,
    small: (count) => `Tu as perdu ${counted(count, 'atome')} dans des molécules trop petites pour compter.`,
  },
  pace: (move, drop) => `Tu as mis ${seconds(move)} par coup, mais un atome tombait toutes les ${seconds(drop)}.`,
  practise: (chapter) => `Exercice : ${chapter}`,
};

const help: Texts['help'] = {
  topics: {
    bonds: {
      title: 'Atomes et liaisons',
      lines: [
        'Un atome a de une à quatre mains. Une fois posé, il se lie à ses voisins du haut, du bas, de gauche et de droite qui ont une main libre. Ses mains libres tournent autour de lui comme des étincelles.',
        'Un groupe sans main libre est une molécule terminée. Elle disparaît et rapporte le carré de sa taille. Une étiquette comme 5/8 → 25 donne sa taille, celle qu’exige la mission, et sa valeur. Une coche indique qu’elle remplit la mission.',
        'Tu joues toujours le plus ancien atome du puits. Le puits en contient six, et un septième met fin à la partie.',
      ],
    },
    rotate: {
      title: 'Viser et tourner',
      lines: [
        'Touche une case pour voir les liaisons que ferait l’atome. Glisse pour le déplacer, relâche pour le poser, ou relâche hors de la grille pour annuler.',
        'S’il y a plus de voisins disponibles que de mains, « Tourner » change ceux qui sont pris. Tu peux aussi balayer à côté de la grille, ou taper d’un autre doigt.',
      ],
    },
    exchange: {
      title: 'Échange et joker',
      lines: [
        'Poser un atome sur un autre les échange, et tu joues ensuite l’atome repris. Une croix marque chaque liaison qui se romprait.',
        'Un joker se lie à tous les voisins qui ont une main libre. S’il n’y en a aucun, il disparaît.',
      ],
    },
    levels: {
      title: 'Niveaux',
      lines: [
        'Un niveau prend fin quand sa mission est remplie et la grille vide. Une fois la mission remplie, les molécules ne rapportent plus rien.',
        'Rien ne se pose sur un bloc ou une bulle. Les bulles dessinent une forme à remplir d’une seule molécule : donne à chaque atome une case qui a autant de voisins qu’il a de mains.',
        'Les atomes vissés ne s’échangent pas. Réunis-les tous dans une même molécule : chacun vaudra 100 points.',
      ],
    },
    endless: {
      title: 'Infini et Zen',
      lines: [
        'Le mode Infini n’a pas de mission : chaque atome posé rapporte 10 points, et ils tombent de plus en plus vite. Le mode Zen compte pareil, mais sans chrono, avec les trois prochains atomes en vue, l’annulation et les indices.',
      ],
    },
    extra: {
      title: 'Tour bonus',
      lines: [
        'Une grande molécule qui laisse la grille vide te vaut un tour bonus : « Bonus à » indique la taille requise. Tu as deux secondes pour l’accepter.',
        'La grille se remplit d’atomes, et le puits s’arrête. Échange-les jusqu’à fermer une molécule : elle compte double et met fin au tour, et les autres atomes restent. Il est toujours possible de tous les réunir en une seule.',
      ],
    },
    journey: {
      title: 'Le voyage, et le tour bonus seul',
      lines: [
        'Réunis tous les atomes de la grille en une molécule fermée. Annuler est gratuit. La deuxième étoile se gagne sans indice, la troisième en restant dans le par.',
        'Les images ci-dessous sont des grilles du voyage, coup par coup. Le petit atome est celui à jouer.',
      ],
    },
    edges: {
      title: 'Bords et coins',
      lines: [
        'Un 4 ne se complète pas sur un bord, ni un 3 dans un coin : une croix marque la main qui n’a pas de place. Mais tu peux garer un atome au bord, et le reprendre plus tard.',
      ],
    },
    rotating: {
      title: 'Tourner',
      lines: [
        '« Tourner » décide où va une liaison. Ici, le 1 fermerait une paire à gauche. Après un appui, il prend le 4.',
      ],
    },
    pairs: {
      title: 'Paires libres',
      lines: [
        'Deux voisins complets, mais non liés entre eux, peuvent chacun être échangés contre la taille au-dessus. Ils se lient alors. C’est ainsi qu’on case les 4.',
      ],
    },
    chains: {
      title: 'Chaînes',
      lines: ['Un atome repris peut remplacer la taille en dessous : un 4 remplace un 3, ce 3 un 2, ce 2 un 1.'],
    },
    holding: {
      title: 'Choisis ta prise',
      lines: [
        'Pour fermer une main, fais perdre une taille à son atome, ou gagner une taille à un voisin complet. Choisis selon l’atome que tu veux tenir ensuite.',
      ],
    },
    full: {
      title: 'Grille pleine',
      lines: [
        'Mets les 4 au centre et les 1 au bord. Garde tout relié, et ne ferme jamais une petite molécule par mégarde : des anneaux blancs t’en avertissent quand tu vises.',
      ],
    },
  },
  figuresTitle: 'La ligne d’état',
  figures: [
    ['Taille', 'La plus petite molécule qui compte'],
    ['À faire', 'Les molécules qui manquent à la mission'],
    ['Atomes', 'Les atomes sur la grille'],
    ['Bonus à', 'La taille qui vaut un tour bonus'],
    ['Par', 'Le nombre de coups pour la troisième étoile'],
  ],
  controlsTitle: 'Commandes',
  controls: [
    ['Toucher, glisser, relâcher', 'Viser, puis poser'],
    ['Autre doigt, ou balayer à côté de la grille', 'Tourner'],
    ['Flèches, Entrée', 'Viser, poser'],
  ],
  keys: { rotate: 'Tourner', acceptExtra: 'Accepter le tour bonus', undo: 'Annuler', redo: 'Refaire', hint: 'Indice' },
};

export const texts: Texts = { game, coach, help };
