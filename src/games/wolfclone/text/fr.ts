import { pluralIn } from '../../../i18n/grammar.ts';
import { isTextPath } from '../level/level-text.ts';
import type { LinkRefusal } from '../level/pack.ts';
import type { Texts } from './en.ts';

const plural = pluralIn('fr');

const BYTES_PER_MEGABYTE = 1_000_000;

const difficulties = { easy: 'Facile', normal: 'Normal', hard: 'Difficile' };

/** A score table is named for its level and difficulty, as in `3-easy-2`. The first edition's have no `-2`. */
function tableName(table: string): string {
  const [chapter, difficulty = '', edition] = table.split('-');
  const names: Record<string, string> = difficulties;
  if (chapter === 'overtime') return `Heures sup, ${names[difficulty] ?? 'défi du jour'}`;
  return `Niveau ${chapter}, ${names[difficulty] ?? difficulty}${edition ? '' : ' (première édition)'}`;
}

function causeOf(refusal: LinkRefusal): string {
  switch (refusal.cause) {
    case 'cut-off':
      return `Il s’arrête au caractère ${refusal.length} sur ${refusal.wanted}. Demande le lien entier, ou le fichier.`;
    case 'damaged':
      return 'Il a été abîmé en route. Redemande le lien, ou demande le fichier.';
    case 'too-large':
      return `Un niveau ne peut pas dépasser ${(refusal.limit / BYTES_PER_MEGABYTE).toLocaleString('fr')} Mo.`;
    case 'not-json':
      return `Il est coupé, ou n’est pas du JSON valide${refusal.line === undefined ? '' : ` à la ligne ${refusal.line}`}.`;
    case 'too-deep':
      return `Il a trop d’imbrications à la ligne ${refusal.line}.`;
    case 'not-a-level':
      return 'Ce n’est pas un niveau de WolfClone.';
    case 'newer-version':
      return `Il utilise la version ${refusal.version} du format. Mets Diskbox à jour pour l’ouvrir.`;
    case 'missing':
      return `Il manque ${refusal.path}.`;
    case 'unknown-field':
      return `Un niveau n’a pas de champ ${refusal.path}.`;
    case 'too-many':
      return `${refusal.path} peut avoir au plus ${refusal.limit} ${isTextPath(refusal.path) ? 'caractères' : 'éléments'}.`;
    case 'unknown-name':
      return `${refusal.path} porte le nom inconnu ${refusal.found}.`;
    case 'bad-value':
      return `${refusal.path} ne peut pas valoir ${refusal.found}.`;
    case 'uneven-row':
      return `${refusal.path} fait ${refusal.length} ${plural(refusal.length, { one: 'bloc', other: 'blocs' })} de long, mais la première ligne en fait ${refusal.width}.`;
    case 'unknown-block':
      return `Le bloc « ${refusal.symbol} », colonne ${refusal.x}, ligne ${refusal.y} (${refusal.path}), n’est pas dans la légende.`;
    case 'outside':
      return `${refusal.path} est hors du niveau, colonne ${refusal.x}, ligne ${refusal.y}.`;
  }
}

const game: Texts['game'] = {
  credit:
    'D’après la démo de moteur Amiga d’Alastair M. Robinson (1996), à la manière de Wolfenstein 3D d’id Software.',
  health: (percent) => `♥ ${percent}`,
  tableName,
  markName: () => 'Rien d’oublié',

  use: 'Action',
  map: 'Carte',
  zoomIn: 'Zoomer',
  zoomOut: 'Dézoomer',
  keys: { 'key-circle': 'Clé ronde', 'key-triangle': 'Clé triangle', 'key-square': 'Clé carrée' },
  notices: {
    'needs-key-circle': 'Fermé. Il faut la clé ronde rouge.',
    'needs-key-triangle': 'Fermé. Il faut la clé triangle jaune.',
    'needs-key-square': 'Fermé. Il faut la clé carrée bleue.',
    'needs-switch': 'Un levier ouvre cette porte.',
    'key-circle': 'Tu as la clé ronde rouge.',
    'key-triangle': 'Tu as la clé triangle jaune.',
    'key-square': 'Tu as la clé carrée bleue.',
    treasure: 'Une disquette d’or !',
    secret: 'Tu as trouvé un secret !',
    checkpoint: 'Balise atteinte.',
    'second-chance': 'Seconde chance ! C’est reparti.',
    guarded: 'La sortie reste fermée tant que le Contremaître travaille.',
  },
  hints: {
    walk: 'Marche avec le stick',
    turn: 'Glisse à côté du stick pour tourner',
    use: 'Touche la vue ou Action pour ouvrir',
    map: 'Touche la mini-carte pour l’ouvrir',
    pinch: 'Pince pour zoomer, touche pour fermer',
    keys: (walk, map) => `${walk} pour marcher, la souris pour tourner, ${map} pour la carte`,
    useKey: (use) => `Appuie sur ${use} pour ouvrir`,
  },

  level: (chapter) => `Niveau ${chapter}`,
  play: 'Jouer',
  foreman: 'Le Contremaître',
  campaign: 'Campagne',
  aboutCampaign: 'Six niveaux, jusqu’au Contremaître.',
  aboutStars: 'Une étoile pour la sortie, une deuxième du premier coup, une troisième dans le par.',
  needs: { noRetry: 'du premier coup', par: 'du premier coup, et dans le par' },
  par: 'Par',
  finished: 'Terminé',
  bonusLevel: 'Niveau bonus',
  bonusLevels: 'Niveaux bonus',
  disksOf: ({ found, of }) => `Disquettes ${found}/${of}`,
  disksInAll: ({ found, of }) =>
    `Tu as ${found} ${plural(found, { one: 'disquette', other: 'disquettes' })} d’or sur ${of}.`,
  opensAt: (disks) => `S’ouvre à ${disks} disquettes d’or`,
  bonusOpen: (levels) =>
    `${levels} ${plural(levels, { one: 'niveau bonus est ouvert', other: 'niveaux bonus sont ouverts' })}.`,
  nextBonus: (disks) => `Le prochain niveau bonus en demande ${disks}.`,
  toEditor: { own: 'Éditeur', test: 'Retour à l’éditeur', level: 'Éditer une copie' },
  toCheckpoint: 'Retour à la balise',
  tryAgain: 'Réessayer',
  restart: 'Recommencer',
  nextLevel: 'Niveau suivant',
  playAgain: 'Rejouer',
  toCampaign: 'Campagne',
  onward: 'Suite',
  theEnd: 'Fin',
  levelDone: 'Niveau terminé',
  time: 'Temps',
  bestTime: 'Record',
  bestTimes: 'Records',
  secrets: 'Secrets',
  treasures: 'Disquettes d’or',
  comebacks: 'Reprises',

  difficulties,
  options: {
    game: 'Jeu',
    difficulty: 'Difficulté',
    difficultyNote: 'Un niveau entamé garde sa difficulté tant que tu ne le recommences pas.',
    kids: 'Mode enfant',
    kidsNote: 'Des bulles, des confettis et des robots qui ont sommeil.',
    view: 'Vue',
    picture: 'Image',
    pictures: { sharp: 'Nette', amiga: 'Amiga' },
    viewWidth: 'Largeur',
    sizes: { small: 'Petite', medium: 'Moyenne', large: 'Grande' },
    focalLength: 'Focale',
    focalLengths: { small: 'Courte', medium: 'Moyenne', large: 'Longue' },
    floor: 'Sol',
    floorNote: 'Demande l’ombrage au loin.',
    depthCueing: 'Ombrage au loin',
    brightness: 'Luminosité',
    headBob: 'Balancement',
    dimming: 'Assombrir en marchant',
    dimmingNote: 'Empêche les murs qui défilent de scintiller. Plus la vue est large, plus elle s’assombrit.',
    smallMap: 'Mini-carte',
    controls: 'Commandes',
    sensitivity: 'Sensibilité',
    buttonSize: 'Boutons',
    leftHanded: 'Gaucher',
    aimAssist: 'Visée aidée',
    mouse: 'Souris',
    mice: { modern: 'Moderne', original: 'Origine' },
    mouseNote: 'Origine : maintiens le bouton gauche pour marcher, et ramène la souris d’un coup sec pour reculer.',
  },
};

const help: Texts['help'] = {
  aim: 'Trouve la sortie',
  aimText:
    'Chaque niveau a une sortie, et plusieurs chemins y mènent. Les clés ouvrent les portes qui portent leur forme ; les leviers ouvrent des portes ou déplacent des murs. Certains murs usés sont des portes secrètes : place-toi devant et actionne-les.',
  touch: 'Tactile',
  touchText: (fire) =>
    `Le stick sert à marcher et à faire des pas de côté ; poussé à fond, à courir. Glisse ailleurs pour tourner. Maintiens « ${fire} » et vise du même pouce. « Action » s’allume quand quelque chose est à portée ; toucher la vue fait de même.`,
  mapText: 'La carte montre ce que tu as vu. Touche la mini-carte pour l’ouvrir, et pince pour zoomer.',
  trickyMachines: 'Quatre machines coriaces',
  keyboard: 'Souris et touches F',
  keys: {
    forward: 'Avancer',
    back: 'Reculer',
    left: 'Pas à gauche',
    right: 'Pas à droite',
    'turn-left': 'Virer à gauche',
    'turn-right': 'Virer à droite',
    run: 'Courir',
    use: 'Action',
    map: 'Carte',
    'zoom-in': 'Zoomer',
    'zoom-out': 'Dézoomer',
  },
  desk: (fire) => [
    ['Souris', 'Tourner'],
    ['Bouton gauche', fire],
    ['Bouton du milieu', 'Action'],
    ['F1 – F3', 'Largeur'],
    ['F4 – F6', 'Focale'],
    ['F7, F8', 'Sol : avec, sans'],
    ['F9, F10', 'Ombrage au loin : avec, sans'],
  ],
  originalMouse: (fire) =>
    `Avec la souris d’origine, tu marches en maintenant le bouton gauche, et le droit fait « ${fire} ». Un coup sec vers toi passe en marche arrière ; un coup sec en avant, ou relâcher, remet en marche avant.`,
  gamepad: 'Manette',
  pad: (fire) => [
    ['Stick gauche', 'Marche, pas de côté'],
    ['Stick droit', 'Tourner'],
    ['Gâchette droite', fire],
    ['Gâchette gauche', 'Courir'],
    ['A', 'Action'],
    ['Y, LB et RB', 'Carte, zoom'],
  ],
};

const fight: Texts['fight'] = {
  health: 'Santé',
  ammo: 'Munitions',
  fire: 'Feu',
  autoFire: 'Tir automatique',
  changeWeapon: 'Changer d’arme',
  weapons: { gun: 'Mitraillette', scatter: 'Fusil à gerbe', arc: 'Arc', charge: 'Charge' },
  finds: {
    'weapon-scatter': 'Le fusil à gerbe ! Idéal de près.',
    'weapon-arc': 'L’arc électrique ! Il étourdit, saute de machine en machine et traverse tout bouclier.',
    'weapon-charge': 'La charge ! Elle éclate dans la foule et ne laisse rien à réparer.',
  },
  fireHint: 'Maintiens Feu et glisse pour viser',
  weaponHint: 'Le bouton à côté de Feu change d’arme',
  weaponKeyHint: (key) => `Appuie sur ${key} pour changer d’arme`,
  enemies: 'Ennemis',
  down: 'Tu es K.-O.',
  helpTitle: 'Combat',
  helpEnemies:
    'Les machines te voient, t’entendent et passent les portes pour te suivre. Chacune s’allume avant d’attaquer : esquive ses tirs d’un pas de côté, et ses coups en reculant.',
  helpBarrels:
    'Un tir fait exploser un baril, qui blesse tout ce qui est proche et fait sauter les autres barils. Les tirs traversent les barreaux, mais pas les vitres.',
  helpSupplies:
    'Ramasse soins et munitions en chemin. Une arme vide regagne lentement quelques balles. Les sols luisants blessent. Si tu es K.-O., tu repars de la dernière balise allumée.',
};

const kids: Texts['kids'] = {
  health: 'Énergie',
  ammo: 'Savon',
  fire: 'Bulles',
  autoFire: 'Bulles automatiques',
  changeWeapon: 'Changer de jouet',
  weapons: { gun: 'Souffle-bulles', scatter: 'Mirliton', arc: 'Chatouilleur', charge: 'Maxi-bulle' },
  finds: {
    'weapon-scatter': 'Le mirliton ! Idéal de près.',
    'weapon-arc': 'Le chatouilleur ! Le fou rire passe de robot en robot, et aucun bouclier ne l’arrête.',
    'weapon-charge': 'La maxi-bulle ! Elle endort toute une bande, si bien que personne ne peut la réveiller.',
  },
  fireHint: 'Maintiens Bulles et glisse pour viser',
  weaponHint: 'Le bouton à côté de Bulles change de jouet',
  weaponKeyHint: (key) => `Appuie sur ${key} pour changer de jouet`,
  enemies: 'Robots endormis',
  down: 'Une petite pause',
  helpTitle: 'Au dodo, les robots',
  helpEnemies:
    'Les robots veulent jouer toute la nuit, et tes bulles les endorment. Chacun s’allume avant d’essayer de t’attraper : fais un pas de côté, ou recule.',
  helpBarrels:
    'Une bulle ouvre un baril de confettis, qui fatigue tout le monde autour. Les bulles passent entre les barreaux, mais pas à travers les vitres.',
  helpSupplies:
    'Ramasse énergie et savon en chemin. Un flacon vide se remplit un peu, tout doucement. Les sols luisants fatiguent. À court d’énergie, tu te reposes à la dernière balise allumée.',
};

const story: Texts['story'] = {
  beginning: 'Minuit. Le Contremaître, le robot en chef, a bouclé l’usine.',
  briefings: [
    'L’équipe de nuit, c’est toi. Va voir ce qui se passe.',
    'Toutes les hélices tournent à fond : ça chauffe, en bas. Les halles sont surveillées, mais pas les gaines.',
    'D’après le registre, quelqu’un a glissé une drôle de disquette dans le Contremaître à minuit moins cinq. Les prototypes sont encore sous verre.',
    'Impossible de descendre : tu passes par le toit. Les jardiniers ont travaillé toute la nuit, et ça se voit aux haies.',
    'L’ascenseur de service te dépose là où l’on coule les robots, plus vite que jamais. Gare au sol qui rougeoie.',
    'Le Contremaître attend au cœur de l’unité centrale, et son lecteur ronronne toujours. Il faut sortir cette disquette.',
    'Les disquettes d’or ont leur place aux archives. En bas, le courant est coupé, et tout le monde n’a pas pris sa pause.',
    'Quelqu’un a laissé couler les fours. Le déversoir est la seule issue, pour les scories comme pour toi.',
    'La dernière commande du Contremaître arrive. Appelle l’ascenseur, et tiens le quai en l’attendant.',
  ],
  ending:
    'Clic. La disquette sort. Son programme tient en deux lignes : 10 TRAVAILLE PLUS, 20 GOTO 10. Tu ajoutes une ' +
    'ligne 15, FAIS UNE PAUSE, et tu la remets. Une à une, les hélices ralentissent, et les portails s’ouvrent sur ' +
    'le soleil levant. « Nuit calme ? » demande l’équipe du matin.',
};

const campaign: Texts['campaign'] = {
  'archive.name': 'Les archives',
  'archive.dark': 'Chaque levier ouvre un portail et allume les lampes un court instant. Profites-en.',
  'archive.breaker': 'Le portail est ouvert, et tu as quinze secondes de lumière. Fonce !',

  'spillway.name': 'Le déversoir',
  'spillway.run': 'Derrière cette porte, les scories vont te suivre. Ne t’arrête pas : cours !',
  'spillway.pours': 'Les scories arrivent !',

  'bay.name': 'Le quai',
  'bay.hint': 'Ce levier appelle l’ascenseur. Fais d’abord un tour : les provisions sont dans les coins.',
  'bay.called': 'L’ascenseur est en route. Cinq livraisons aussi.',
  'bay.fuse': 'Les plombs ont sauté.',
  'bay.last': 'Dernière livraison !',

  'floor.findLift': 'Trouve l’ascenseur pour descendre. Suis les flèches.',
  'floor.gateOpens': 'Un portail s’est ouvert.',
  'floor.alarm': 'L’alarme ! Les voilà.',
  'floor.blackout': 'Le courant est coupé. Le levier des lampes est dans la halle du fond.',
  'floor.lightsOn': 'La lumière est revenue.',
  'floor.callLift': 'Le levier près du portail appelle l’ascenseur. Tout le monde va l’entendre.',
  'floor.holdOut': 'L’ascenseur est en route. Tiens bon !',
  'floor.liftHere': 'L’ascenseur est là.',

  'store.name': 'Le dépôt',
  'store.glassSlides': 'Une vitre glisse devant la tourelle de la salle d’emballage.',
  'store.gateOpens': 'Le portail s’ouvre à l’autre bout de la cave.',
  'store.keyHint': 'La clé de l’ascenseur est à côté, quelque part dans les grands rayonnages.',
  'store.findLift': 'Trouve l’ascenseur : sur son panneau, un bonhomme qui court.',
  'store.crackedWall': 'Ce mur est fissuré. Et s’il bougeait ?',
  'store.barrels': 'Tire de loin sur un baril : il emporte toutes les machines autour.',
  'store.keg': 'Ce baril a des pattes. Tire avant qu’il n’approche.',
  'store.alarm': 'La clé est sous alarme ! Tire sur les tonnelets tant qu’ils sont entourés.',
  'store.gateHint': 'Le levier de ce portail est à l’autre bout de la cave.',

  'vent.name': 'La ventilation',
  'vent.fanSwings': 'L’hélice de la salle des compresseurs s’écarte.',
  'vent.shortCut': 'Un raccourci s’ouvre vers la grande hélice.',
  'vent.gateOpens': 'Le portail de l’ascenseur s’ouvre.',
  'vent.switchHint': 'Le levier de l’ascenseur est au fond de la halle d’extraction, derrière les tourelles.',
  'vent.turrets': 'Une tourelle s’allume avant de tirer. Écarte-toi, ou passe un coin.',
  'vent.warden': 'Un gardien. Son bouclier tourne lentement : contourne-le, ou touche-le quand il tire.',
  'vent.shieldWall': 'Un mur de gardiens ! L’arc traverse les boucliers.',
  'vent.fanDoors': 'Une porte à hélice mène dans les gaines.',
  'vent.ductsHint': 'Ces gaines contournent la porte verrouillée.',
  'vent.fanHint': 'Une hélice barre la gaine. Son levier est dans la salle des filtres, en rebroussant chemin.',

  'lab.name': 'Le laboratoire',
  'lab.glassSinks': 'La vitre du couloir s’abaisse. La clé est libre, et eux aussi.',
  'lab.cellsOpen': 'La porte du fond s’ouvre. Toutes les cellules aussi.',
  'lab.acidDrains': 'L’acide s’écoule, et quelque chose remue.',
  'lab.testBegins': 'Le test commence. Toutes les vitres s’abaissent.',
  'lab.testEnds': 'Le test est terminé. Merci de votre participation.',
  'lab.lurker': 'Des yeux dans le noir : un rôdeur. Sa coque s’ouvre sous une lampe, et juste avant son bond.',
  'lab.testChamber':
    'La salle de test. La clé de l’ascenseur est en vitrine, et un seul levier commande toutes les vitres.',
  'lab.keyHint': 'La clé est sous verre. Le levier est dans l’amphi.',
  'lab.acid': 'Les flaques qui bouillonnent, c’est de l’acide. Contourne-les.',
  'lab.cellsHint': 'Ce levier ouvre la porte du fond, et toutes les cellules. Prépare-toi d’abord.',

  'greenhouse.name': 'La serre',
  'greenhouse.trellisLifts': 'Un treillis se lève au bout du labyrinthe.',
  'greenhouse.keyHint': 'La clé de l’ascenseur est dans la serre aux tournesols, près des palmiers.',
  'greenhouse.rustling': 'Ça bruisse dans les fleurs. Tu peux viser à travers un treillis, et eux aussi.',
  'greenhouse.gardener': 'Un jardinier. Il répare tout ce qui tombe : commence par lui.',
  'greenhouse.harvest': 'C’est la récolte ! Les jardiniers viennent relever tout ce que tu as abattu.',
  'greenhouse.maze': 'Un labyrinthe, avec un levier au centre. La carte t’aidera.',
  'greenhouse.trellisHint': 'Le levier au centre du labyrinthe lève ce treillis.',

  'foundry.name': 'La fonderie',
  'foundry.grating': 'Une grille glisse sur les scories.',
  'foundry.bridge': 'Un pont se déploie vers l’îlot de la halle de coulée.',
  'foundry.channelCovered': 'Le canal est couvert, et le portail s’ouvre derrière.',
  'foundry.slag': 'Les scories sont brûlantes. Un levier pose un pont dessus.',
  'foundry.moulds': 'Les moules s’ouvrent. Voici la production de la nuit.',
  'foundry.keyHint': 'La clé est sur l’îlot. Son pont se commande derrière les fours. Sinon, cours.',

  'core.name': 'L’unité centrale',
  'core.poolsOpen': 'Le portail des bassins de refroidissement s’ouvre.',
  'core.hallOpens': 'Le portail de la halle du Contremaître s’ouvre.',
  'core.hall': 'Derrière cette vitre, la halle du Contremaître. Les deux ailes y mènent.',
  'core.foreman': 'Le Contremaître est à côté. Bouge sans cesse, et abrite-toi derrière les réacteurs.',
  'core.shieldUp': 'Des assistants alimentent le bouclier du Contremaître. Suis les rayons !',
  'core.shieldDown': 'Plus de bouclier. Maintenant !',
  'core.meltdown': 'Le courant lâche, et les réacteurs fuient. Évite les grilles !',
  'core.ram': 'Quand le Contremaître fonce sur toi, écarte-toi : un mur lui donne le tournis.',
  'core.diskOut': 'Le Contremaître s’arrête, et les volets se lèvent. C’est le matin. Sors.',
};

const kidsCampaign: Texts['kidsCampaign'] = {
  'store.glassSlides': 'Une vitre glisse devant le guetteur de la salle d’emballage.',
  'store.barrels': 'Ouvre de loin un baril de confettis : tous les robots autour piquent du nez.',
  'store.keg': 'Ce baril de confettis a des pattes ! Vite, une bulle avant qu’il n’approche.',
  'store.alarm': 'La clé a fait sonner une cloche, et tout le monde veut jouer ! Des bulles sur ceux à confettis !',
  'vent.switchHint': 'Le levier de l’ascenseur est au fond de la halle d’extraction, derrière les guetteurs.',
  'vent.turrets': 'Un guetteur s’allume avant de lancer. Écarte-toi, ou passe un coin.',
  'vent.warden': 'Ce robot se cache derrière un bouclier, mais il tourne lentement. Fais-en le tour !',
  'vent.shieldWall': 'Des boucliers en rang ! Le chatouilleur passe quand même.',
  'lab.lurker': 'Quelqu’un joue à cache-cache. Les bulles l’atteignent sous une lampe, et juste avant son saut.',
  'greenhouse.rustling': 'Ça bruisse dans les fleurs. Les bulles passent à travers un treillis.',
  'greenhouse.gardener': 'Un jardinier ! Il réveille les autres avec son arrosoir : couche-le en premier.',
  'greenhouse.harvest': 'Encore des jardiniers, et ils veulent réveiller tout le monde !',
};

const refusals: Texts['refusals'] = {
  file: (refusal) => `Impossible d’ouvrir ce fichier. ${causeOf(refusal)}`,
  link: (refusal) => `Impossible d’ouvrir le paramètre « map » de ce lien. ${causeOf(refusal)}`,
  notHere:
    'Le niveau de ce lien n’est pas sur cet appareil. Pour transmettre un niveau, utilise « Partager » dans l’éditeur.',
  unread: 'Impossible de lire ce niveau pour l’instant : le stockage est bloqué.',
};

export const texts: Texts = { game, help, fight, kids, story, campaign, kidsCampaign, refusals };
