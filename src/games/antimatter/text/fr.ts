import { pluralIn } from '../../../i18n/grammar.ts';
import type { Grade } from '../rules/techniques.ts';
import type { Texts } from './en.ts';

const plural = pluralIn('fr');
const counted = (many: number, one: string, other: string): string => `${many} ${plural(many, { one, other })}`;

const grades = { easy: 'Facile', medium: 'Moyen', hard: 'Difficile' };
const deduceAt = (grade: string): string => `Déduire : ${grade}`;

const journey: Texts['game']['journey'] = {
  about: 'Une étoile pour finir, deux sans indice, trois si en plus tu retires peu d’atomes.',
  takeBacks: (most) =>
    most === 0 ? 'aucun atome retiré' : `au plus ${counted(most, 'atome retiré', 'atomes retirés')}`,
  goal: (rule, taken) => `Trois étoiles : aucun indice, et ${rule}${taken > 0 ? ` (déjà ${taken})` : ''}.`,
  ideas: {
    lastAtom: 'Un atome est caché. Trouve la case qui explique tous les jetons.',
    route: 'Trouve un rayon qui n’a qu’un chemin vers son jeton.',
    entrance: 'Barre les cases devant les jetons. Il restera moins de chemins.',
    trace: 'Suis chaque rayon tant que son chemin est certain.',
    whatIf: 'Imagine un atome sur une case. Si un rayon s’égare, elle est vide.',
    chain: 'Imagine un atome. S’il en exige un autre, teste-les sur chaque rayon.',
  },
  scripts: {
    1: [
      'Un atome est caché dans cette chambre. Touche l’entrée éclairée pour tirer un rayon.',
      'Sans obstacle, le rayon est sorti en face. Ses deux bouts portent un 1. Tire le suivant.',
      'Un jeton noir : ce rayon a heurté l’atome de plein fouet. Tire encore.',
      'Encore noir. L’atome est dans l’axe des deux jetons noirs. Touche cette case.',
    ],
    2: [
      'Un atome est visible, un autre caché. Tire un rayon le long du premier.',
      'Un rayon ne frôle jamais un atome : il s’en détourne, une case avant. Tire le suivant.',
      'Le rayon 2 a tourné aussi. L’atome est en diagonale, hors du virage : touche sa case.',
    ],
    3: [
      'Cet atome est au bord. Tire juste à côté.',
      'Un jeton blanc : l’atome a réfléchi le rayon avant qu’il n’entre. Tire le suivant.',
      'Encore blanc : un atome peut être à gauche ou à droite de l’entrée. Tire encore.',
      'Une case du bord explique les deux jetons blancs du bas. Touche-la.',
    ],
    4: [
      'Tire entre les deux atomes.',
      'Le rayon ne peut tourner d’aucun côté, alors il revient. Jeton blanc aussi. Tire le suivant.',
      'Tout droit : aucun atome sur son chemin, ni à côté. Tire encore.',
      'Le rayon de droite est revenu : il a croisé deux atomes. Tu en vois un. Touche l’autre.',
    ],
  },
  openings: {
    9: 'Voici deux atomes cachés. Avec si peu, un rayon n’a souvent qu’un chemin vers son jeton.',
    17: 'Les jetons disent aussi où il n’y a rien. Ces cases exclues, les autres rayons ont moins de chemins.',
    25: 'Entre des cases vides, un rayon file tout droit. Suis-le pour en exclure d’autres.',
    29: 'Suis un rayon comme si les cases sans marque étaient vides. S’il s’égare, que faudrait-il ?',
    33: 'Quand rien n’est sûr, imagine un atome. Pose le signet pour l’essayer, puis revenir.',
    41: 'Un atome imaginé peut en exiger un autre. Si les deux égarent un rayon, le premier était faux.',
  },
  tips: {
    5: 'Ces rayons sont déjà tirés. Touche un jeton pour voir où irait le sien avec les seuls atomes visibles.',
    6: 'Teste chaque rayon. L’atome caché borde le chemin d’un rayon qui s’égare.',
    7: 'Un rayon suit le même chemin dans les deux sens. Teste-le par les deux bouts.',
    11: 'Passe sur Vide pour noter les cases qu’un chemin exclut.',
    13: 'Un rayon qui traverse tout droit exclut sa ligne, et en général les deux voisines.',
  },
  markAtoms: (count) => `Marque ${plural(count, { one: 'la case éclairée', other: 'les cases éclairées' })}.`,
  markEmpty: (count) => `Barre ${plural(count, { one: 'la case éclairée', other: 'les cases éclairées' })}.`,
  fits: 'Tes atomes expliquent tous les rayons. Appuie sur « Verdict ».',
  misfits: 'Avec cet atome, un rayon manque son jeton. Touche l’atome pour le retirer.',
};

const game: Texts['game'] = {
  credit:
    'D’après le jeu Amiga d’Adam Levin-Delson (1988–1995), lui-même inspiré de Black Box, le jeu de société d’Eric Solomon.',
  saved: {
    size: (size) => `${size} × ${size}`,
    name: (size, atoms) => `${size} × ${size}, ${atoms} atomes`,
    placed: (atoms) => counted(atoms, 'atome posé', 'atomes posés'),
    progress: (rays, guesses) =>
      `${counted(rays, 'rayon', 'rayons')}, ${counted(guesses, 'atome posé', 'atomes posés')}`,
  },
  tableName(table): string {
    const [size, atoms, grade] = table.split('-');
    const name = `${size} × ${size}, ${atoms} atomes`;
    return grade ? `${deduceAt(grades[grade as Grade])} · ${name}` : name;
  },
  markName: (mark) => ({ hinted: 'avec indices', unsolved: 'non résolu' })[mark] ?? 'énigme partagée',

  chamber: 'Chambre',
  atoms: 'Atomes',
  fair: 'Sans piège',
  fairNote: 'Chaque grille n’a qu’une solution, c’est prouvé.',
  optionsNote: 'Ces options valent pour une nouvelle partie, et les changer en lance une.',

  deduce: 'Déduire',
  deduceAt,
  deduceNote: 'Les rayons sont déjà tirés, et une seule disposition convient.',
  grade: 'Degré',
  grades,
  about: {
    main: 'Tire tes rayons, le moins possible',
    easy: 'Les rayons sont donnés, plus qu’il n’en faut',
    medium: 'Juste assez de rayons sont donnés',
    hard: 'Il faudra essayer des atomes',
    setting: 'Cache des atomes à un ami',
  },
  journey,

  score: 'Score',
  par: 'Par',
  rays: 'Rayons',
  guesses: 'Posés',
  tools: { guess: 'Atome', empty: 'Vide' },
  toolsName: 'Ce que marque un appui',
  undo: 'Annuler',
  redo: 'Refaire',
  hint: 'Indice',
  zoom: 'Zoom',
  more: 'Plus',
  setAll: 'Tout poser',
  clearAll: 'Tout ôter',
  reveal: 'Verdict',
  early: {
    title: 'Voir la solution ?',
    why: (guesses, atoms) =>
      `Tu as posé ${counted(guesses, 'atome', 'atomes')} sur ${atoms}. La partie prendra fin, et chaque atome manqué coûte des points.`,
    stay: 'Continuer',
    reveal: 'La montrer',
  },
  newGame: 'Autre partie',
  share: 'Partager',
  setPuzzle: 'Créer une énigme',
  smaller: 'Moins',
  larger: 'Plus',
  leave: 'Retour au jeu',

  sides: { top: 'Haut', right: 'Droite', bottom: 'Bas', left: 'Gauche' },
  square: (row, column) => `Ligne ${row}, colonne ${column}`,
  outcomes: { absorbed: 'absorbé', reflected: 'réfléchi', exited: 'ressort' },
  exitsAt: (entrance) => `sort par ${entrance}`,
  contents: {
    guess: 'atome supposé',
    empty: 'vide',
    none: 'effacée',
    atom: 'atome',
    found: 'atome trouvé',
    missed: 'atome manqué',
    wrong: 'atome mal posé',
  },
  manySquares: (count) => counted(count, 'case', 'cases'),
  undone: 'Annulé',
  redone: 'Refait',

  tooMany: (atoms) => `Il n’y a que ${atoms} atomes. Gardes-en ${atoms} au plus pour avoir le verdict.`,
  placeAtoms: (least, most) =>
    `Pose de ${least} à ${most} atomes, et touche le bord pour tester un rayon. Le lien ne révèle pas leur place.`,
  firstRun: {
    fire: 'Touche le bord pour viser, relâche pour tirer. Éloigne-toi pour annuler.',
    guess: 'Touche une case où tu soupçonnes un atome.',
    paint: 'Glisse sur des cases pour les noter vides.',
    try: 'Touche un jeton pour tester son rayon sur tes atomes. C’est gratuit.',
    press: 'Un appui long sur une case met l’autre marque.',
    pinch: 'À deux doigts, zoome et déplace la grille.',
  },

  trial: {
    name: 'Test de rayon',
    exits: (entrance) => `Avec tes atomes, il sort par ${entrance}.`,
    absorbed: 'Avec tes atomes, il est absorbé.',
    reflected: 'Avec tes atomes, il est réfléchi.',
    agrees: 'Son jeton le confirme.',
    differs: 'Son jeton le contredit.',
    tick: 'Cocher',
    untick: 'Décocher',
    ticked: 'coché',
    unticked: 'décoché',
  },
  bookmark: {
    bookmarked: 'Signet posé.',
    returned: 'Retour au signet.',
    kept: 'Marques gardées, signet retiré.',
  },

  techniques: {
    count: 'Décompte',
    lastAtom: 'Dernier atome',
    entrance: 'Entrée',
    trace: 'Trace',
    remedy: 'Seul remède',
    route: 'Seul chemin',
    whatIf: 'Hypothèse',
    chain: 'Chaîne courte',
  },
  reasons: {
    count: 'Il reste autant de cases que d’atomes : chacune en contient un.',
    lastAtom: 'Il reste un atome, et une seule case explique tous les jetons éclairés.',
    entrance: 'Devant un jeton blanc, la case est vide. Devant un jeton numéroté, ses deux voisines aussi.',
    trace: 'Jusque-là, le chemin est sûr. Un atome sur une case éclairée contredirait le jeton.',
    remedy: 'Ce rayon manquerait son jeton. Seul un atome sur la case éclairée y remédie.',
    route: 'Tout autre chemin vers ce jeton est bloqué, ou exige plus d’atomes qu’il n’en reste.',
    whatIf: 'Avec un atome en A, ce rayon ne pourrait pas atteindre son jeton.',
    chain: 'Un atome en A en exigerait un en B. Le rayon en pointillé manquerait alors son jeton.',
  },
  where: {
    markers: (count) => `Regarde ${plural(count, { one: 'le jeton éclairé', other: 'les jetons éclairés' })}.`,
    squares: 'Compte les cases qui restent.',
    mistake: 'Une de tes marques est fausse. Compare-les à ce qui est éclairé.',
    search: 'Aucune technique ne s’applique, mais une recherche a abouti.',
    fire: 'Aucune technique ne s’applique encore. Regarde l’entrée éclairée.',
  },
  why: {
    allFound: 'Tous les atomes sont trouvés : les autres cases sont vides.',
    wrongGuess: 'Avec l’atome éclairé, ce rayon n’a aucun chemin vers son jeton.',
    wrongNote: 'Si la case éclairée est vide, ce rayon n’a aucun chemin vers son jeton.',
    together: 'Aucun rayon ne le montre seul, mais ensemble ils excluent la marque éclairée.',
    contradiction: 'Avec tes atomes, ce rayon n’a aucun chemin vers son jeton.',
    search: 'Toutes les dispositions conformes à tes rayons s’accordent sur ce qui est éclairé.',
    twins: 'Plusieurs dispositions conviennent à tous les rayons, et chacune est valable.',
    fire: 'Tire un rayon d’ici : c’est lui qui devrait t’en apprendre le plus.',
    done: 'Tes atomes conviennent, et aucun rayon ne pourrait les contredire.',
  },
  moves: {
    atom: (square) => `${square} : il y a un atome.`,
    atoms: (count) => `${count} cases contiennent un atome.`,
    empty: (square) => `${square} : la case est vide.`,
    empties: (count) => `${count} cases sont vides.`,
    choice: (square) => `${square} : l’une d’elles y place un atome.`,
    cleared: (square) => `${square} : marque effacée.`,
    contradiction: 'Retire un atome sur le chemin en pointillé, ou à côté.',
    fire: (entrance) => `Tire depuis ${entrance}.`,
  },
  lit: (names, others) => (others > 0 ? `Éclairé : ${names} ; et ${others} de plus.` : `Éclairé : ${names}.`),
  doIt: 'Vas-y',

  allFound: 'Tout est trouvé !',
  someFound: (found, atoms) => `${counted(found, 'atome trouvé', 'atomes trouvés')} sur ${atoms}`,
  tallies: { found: 'trouvé(s)', missed: 'manqué(s)', wrong: 'faux' },
  sum: (markers, penalty) =>
    penalty > 0 ? `Score ${markers + penalty} : ${markers} de jetons, ${penalty} d’atomes manqués` : `Score ${markers}`,
  againstPar: (par, over) =>
    over === 0 ? `pile le par (${par})` : `${Math.abs(over)} ${over > 0 ? 'au-dessus du' : 'sous le'} par (${par})`,
  place: (place) => (place === 1 ? 'nouveau record' : `${place}e place`),
  twin: 'Ta disposition diffère de celle qui était cachée (les atomes à orbites), mais donne le même résultat à chaque entrée : elle est valable.',
  study: 'Touche une entrée pour voir le chemin de son rayon.',

  badLink: {
    form: 'Dans ce lien, « layout » doit lister les atomes sous la forme x.y, reliés par des tirets, comme 1.3-4.5-6.0.',
    outside: (place, size) =>
      `Dans ce lien, « layout » a un atome en ${place}, hors de la chambre : x et y vont de 0 à ${size - 1}.`,
    repeated: (place) => `Dans ce lien, « layout » répète l’atome en ${place}. Une case n’en contient qu’un.`,
    count: (least, most) => `Dans ce lien, « layout » doit avoir de ${least} à ${most} atomes.`,
    otherCount: (said, placed) =>
      `Dans ce lien, « atoms » vaut ${said}, mais la grille en a ${placed}. Mets ${placed}, ou enlève-le.`,
    deduceWithBoard: 'Dans ce lien, « mode » vaut deduce, qui accepte « seed », mais ni « layout » ni « puzzle ».',
    twoBoards: 'Ce lien contient à la fois « layout » et « puzzle ». Un seul des deux est permis.',
    damaged:
      'Dans ce lien, « puzzle » est coupé ou mal saisi, ou correspond à un autre « size ». Demande le lien entier.',
  },
};

const help: Texts['help'] = {
  rays: 'Tire des rayons',
  raysText:
    'Des atomes sont cachés dans la chambre. Tire des rayons depuis le bord, et déduis de leur sort où sont les atomes. Un rayon va tout droit jusqu’à trouver un atome devant lui. Si l’atome est en diagonale, le rayon s’en détourne à angle droit.',
  markers: [
    ['Jeton noir', 'Absorbé : le rayon a heurté un atome de plein fouet.'],
    ['Jeton blanc', 'Réfléchi : il a fait demi-tour entre deux atomes, ou un atome borde sa première case.'],
    ['Deux au même numéro', 'Il est entré par l’un et sorti par l’autre. Touches-en un pour voir son jumeau.'],
  ],
  marks: 'Note ce que tu sais',
  marksText:
    'Le sélecteur Atome/Vide décide de ce que marque un appui sur une case : un atome, ou son absence. Les marques sont gratuites et s’annulent ; les rayons, non. « Tout poser » remplit la chambre d’atomes, si tu préfères procéder par élimination.',
  trialText:
    'Touche un jeton pour voir le chemin que tes atomes donneraient à son rayon. Un chemin qui contredit le jeton est en pointillé. Ce test est gratuit, et ignore tout des atomes cachés. Coche un rayon une fois qu’il est expliqué.',
  bookmarkText:
    'Pour tenter une idée, pose d’abord le signet. « Revenir » rétablit tes marques d’alors, aussi souvent que tu veux.',
  score: 'Vise un score bas',
  scoreText:
    'Chaque jeton coûte 1 point, donc un rayon qui ressort en coûte 2. Chaque atome manqué en coûte 5. Le par est un bon score pour cette taille et ce nombre d’atomes. « Verdict » termine la partie, à condition de ne pas avoir posé plus d’atomes qu’il n’y en a. Les atomes trouvés sont à damier, les manqués portent un « ! », et les faux une croix.',
  hints: 'Indices et techniques',
  hintText:
    'Un indice vient en trois appuis : où regarder, pourquoi, et le coup. Il ne connaît que les jetons, et prend la plus simple de ces techniques. Il ne coûte aucun point, mais ton score le mentionne.',
  worked: {
    count: 'Il reste deux atomes, et toutes les cases sont exclues sauf deux. Les atomes sont donc là.',
    lastAtom:
      'Quand il reste un atome, trouve la case qui explique tous les jetons. Ici, les deux rayons ont été absorbés : il est à leur croisement.',
    entrance:
      'Un rayon numéroté est entré : à chacun de ses bouts, les trois cases sont vides. Un jeton blanc n’exclut que la case devant lui, et un noir aucune.',
    trace:
      'Suis un rayon tant que les cases qui le bordent sont connues. Celui-ci n’a pas été absorbé : la case devant lui est donc vide aussi.',
    remedy:
      'Suis un rayon comme si toutes les cases sans marque étaient vides. Celui-ci manquerait son jeton, et il ne croise qu’une case sans marque. Un atome y est forcément.',
    route:
      'Il reste deux atomes, qui ne peuvent mener ce rayon à son jeton que d’une façon : par un seul virage. Un atome est au-delà de l’angle, et les cases sur le chemin et à côté sont vides.',
    whatIf:
      'Suppose un atome en A. Il ferait sortir le rayon au mauvais endroit, sans que rien puisse l’empêcher. A est donc vide.',
    chain:
      'Il reste deux atomes. Avec l’un en A, le rayon 1 exigerait l’autre en B. Plus rien ne pourrait alors absorber le rayon en pointillé. A est donc vide.',
  },
  tips: 'Conseils',
  tipList: [
    'Commence petit : 6 × 6 avec 3 atomes, ou le voyage, dans « Modes de jeu ».',
    'Pour apprendre, tire tous les rayons et étudie la solution. Après le verdict, chaque entrée montre son chemin.',
    'Un rayon tourne une case avant : l’atome est en diagonale, au-delà de l’angle.',
    'Aucun rayon ne distingue certaines dispositions. L’option « Sans piège » les écarte ; sinon, chacune est valable.',
    'Dans le menu, « Créer une énigme » te permet de cacher des atomes pour un ami.',
  ],
  controls: 'Commandes',
  controlList: [
    ['Toucher, glisser, relâcher', 'Viser, puis tirer ou poser. Relâche ailleurs pour annuler.'],
    ['Glisser', 'Noter des cases vides, avec le sélecteur sur Vide'],
    [
      'Appui long ou clic droit',
      'Mettre l’autre marque ou cocher un jeton, si les cases sont assez grandes pour un appui long',
    ],
    ['Deux doigts ou molette', 'Zoomer'],
    ['Flèches, puis Entrée ou Espace', 'Se déplacer, puis tirer ou marquer'],
  ],
  keys: {
    other: 'Mettre l’autre marque',
    tool: 'Alterner Atome et Vide',
    undo: 'Annuler',
    redo: 'Refaire',
    hint: 'Indice',
    zoom: 'Zoom',
    bookmark: 'Poser le signet, ou y revenir',
  },
};

export const texts: Texts = { game, help };
