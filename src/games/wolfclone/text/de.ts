import { isTextPath } from '../level/level-text.ts';
import type { LinkRefusal } from '../level/pack.ts';
import type { Texts } from './en.ts';

const BYTES_PER_MEGABYTE = 1_000_000;

const difficulties = { easy: 'Leicht', normal: 'Normal', hard: 'Schwer' };

/** A score table is named for its level and difficulty, as in `3-easy-2`. The first edition's have no `-2`. */
function tableName(table: string): string {
  const [chapter, difficulty = '', edition] = table.split('-');
  const names: Record<string, string> = difficulties;
  if (chapter === 'overtime') return `Überstunden, ${names[difficulty] ?? 'täglich'}`;
  return `Level ${chapter}, ${names[difficulty] ?? difficulty}${edition ? '' : ' (erste Fassung)'}`;
}

function causeOf(refusal: LinkRefusal): string {
  switch (refusal.cause) {
    case 'cut-off':
      return `Nach ${refusal.length} von ${refusal.wanted} Zeichen fehlt der Rest. Lass dir den ganzen Link oder die Datei schicken.`;
    case 'damaged':
      return 'Er wurde unterwegs beschädigt. Lass dir den Link noch einmal schicken, oder die Datei.';
    case 'too-large':
      return `Ein Level darf höchstens ${refusal.limit / BYTES_PER_MEGABYTE} MB groß sein.`;
    case 'not-json':
      return `Der Inhalt ist abgeschnitten oder${refusal.line === undefined ? '' : ` in Zeile ${refusal.line}`} kein gültiges JSON.`;
    case 'too-deep':
      return `Der Inhalt ist in Zeile ${refusal.line} zu tief verschachtelt.`;
    case 'not-a-level':
      return 'Das ist kein WolfClone-Level.';
    case 'newer-version':
      return `Das Level nutzt Version ${refusal.version} des Formats. Bitte aktualisiere Diskbox.`;
    case 'missing':
      return `${refusal.path} fehlt.`;
    case 'unknown-field':
      return `Ein Level hat kein Feld ${refusal.path}.`;
    case 'too-many':
      return `${refusal.path} darf höchstens ${refusal.limit} ${isTextPath(refusal.path) ? 'Zeichen' : 'Einträge'} haben.`;
    case 'unknown-name':
      return `${refusal.path} hat den unbekannten Namen ${refusal.found}.`;
    case 'bad-value':
      return `${refusal.path} darf nicht ${refusal.found} sein.`;
    case 'uneven-row':
      return `${refusal.path} ist ${refusal.length} Blöcke lang, die erste Zeile aber ${refusal.width}.`;
    case 'unknown-block':
      return `Der Block „${refusal.symbol}“ in Spalte ${refusal.x}, Zeile ${refusal.y} (${refusal.path}) fehlt in der Legende.`;
    case 'outside':
      return `${refusal.path} liegt außerhalb des Levels, in Spalte ${refusal.x}, Zeile ${refusal.y}.`;
  }
}

const game: Texts['game'] = {
  credit: 'Nach der Amiga-Engine-Demo von Alastair M. Robinson (1996), in der Art von Wolfenstein 3D von id Software.',
  health: (percent) => `♥ ${percent}`,
  tableName,
  markName: () => 'Nichts übersehen',

  use: 'Aktion',
  map: 'Karte',
  zoomIn: 'Vergrößern',
  zoomOut: 'Verkleinern',
  keys: { 'key-circle': 'Kreisschlüssel', 'key-triangle': 'Dreiecksschlüssel', 'key-square': 'Quadratschlüssel' },
  notices: {
    'needs-key-circle': 'Verschlossen. Hier passt der rote Kreisschlüssel.',
    'needs-key-triangle': 'Verschlossen. Hier passt der gelbe Dreiecksschlüssel.',
    'needs-key-square': 'Verschlossen. Hier passt der blaue Quadratschlüssel.',
    'needs-switch': 'Diese Tür öffnet ein Schalter.',
    'key-circle': 'Du hast den roten Kreisschlüssel.',
    'key-triangle': 'Du hast den gelben Dreiecksschlüssel.',
    'key-square': 'Du hast den blauen Quadratschlüssel.',
    treasure: 'Eine goldene Diskette!',
    secret: 'Du hast ein Versteck entdeckt!',
    checkpoint: 'Checkpoint erreicht.',
    'second-chance': 'Zweite Chance! Es geht weiter.',
    guarded: 'Der Ausgang bleibt zu, solange der Vorarbeiter am Werk ist.',
  },
  hints: {
    walk: 'Mit dem Stick gehst du',
    turn: 'Zum Drehen neben dem Stick wischen',
    use: 'Zum Öffnen aufs Bild oder auf Aktion tippen',
    map: 'Ein Tipp auf die kleine Karte öffnet sie',
    pinch: 'Mit zwei Fingern zoomen, zum Schließen tippen',
    keys: (walk, map) => `Mit ${walk} gehen, mit der Maus drehen, ${map} zeigt die Karte`,
    useKey: (use) => `Zum Öffnen ${use} drücken`,
  },

  level: (chapter) => `Level ${chapter}`,
  play: 'Spielen',
  foreman: 'Der Vorarbeiter',
  campaign: 'Kampagne',
  aboutCampaign: 'Sechs Level, bis zum Vorarbeiter.',
  aboutStars: 'Ein Stern für den Ausgang, der zweite ohne neuen Anlauf, der dritte in der Richtzeit.',
  needs: { noRetry: 'ohne neuen Anlauf', par: 'ohne neuen Anlauf und in der Richtzeit' },
  par: 'Richtzeit',
  finished: 'Geschafft',
  bonusLevel: 'Bonuslevel',
  bonusLevels: 'Bonuslevel',
  disksOf: ({ found, of }) => `Disketten ${found}/${of}`,
  disksInAll: ({ found, of }) => `Du hast ${found} der ${of} goldenen Disketten.`,
  opensAt: (disks) => `Öffnet mit ${disks} goldenen Disketten`,
  bonusOpen: (levels) => (levels === 1 ? 'Ein Bonuslevel ist offen.' : `${levels} Bonuslevel sind offen.`),
  nextBonus: (disks) => `Das nächste Bonuslevel braucht ${disks}.`,
  toEditor: { own: 'Level-Editor', test: 'Zurück zum Editor', level: 'Kopie bearbeiten' },
  toCheckpoint: 'Zurück zum Checkpoint',
  tryAgain: 'Neuer Versuch',
  restart: 'Level neu starten',
  nextLevel: 'Nächstes Level',
  playAgain: 'Noch einmal',
  toCampaign: 'Zur Kampagne',
  onward: 'Weiter',
  theEnd: 'Ende',
  levelDone: 'Level geschafft',
  time: 'Zeit',
  bestTime: 'Bestzeit',
  bestTimes: 'Bestzeiten',
  secrets: 'Verstecke',
  treasures: 'Goldene Disketten',
  comebacks: 'Neue Anläufe',

  difficulties,
  options: {
    game: 'Spiel',
    difficulty: 'Schwierigkeit',
    difficultyNote: 'Ein begonnenes Level behält seine Schwierigkeit, bis du es neu startest.',
    kids: 'Kindermodus',
    kidsNote: 'Seifenblasen, Konfetti und müde Roboter.',
    view: 'Ansicht',
    picture: 'Bild',
    pictures: { sharp: 'Scharf', amiga: 'Amiga' },
    viewWidth: 'Bildbreite',
    sizes: { small: 'Klein', medium: 'Mittel', large: 'Groß' },
    focalLength: 'Brennweite',
    focalLengths: { small: 'Kurz', medium: 'Mittel', large: 'Lang' },
    floor: 'Boden',
    floorNote: 'Braucht die Tiefenschattierung.',
    depthCueing: 'Tiefenschattierung',
    brightness: 'Helligkeit',
    headBob: 'Wippen beim Gehen',
    dimming: 'Beim Laufen abdunkeln',
    dimmingNote: 'Verhindert flimmernde Wände. Je größer das Bild, desto stärker.',
    smallMap: 'Kleine Karte',
    controls: 'Steuerung',
    sensitivity: 'Drehtempo',
    buttonSize: 'Tastengröße',
    leftHanded: 'Linkshändig',
    aimAssist: 'Zielhilfe',
    mouse: 'Maus',
    mice: { modern: 'Modern', original: 'Original' },
    mouseNote: 'Original: Zum Gehen die linke Taste halten, ein Ruck nach hinten kehrt die Richtung um.',
  },
};

const help: Texts['help'] = {
  aim: 'Finde den Ausgang',
  aimText:
    'Jedes Level hat einen Ausgang und mehr als einen Weg dorthin. Schlüssel öffnen die Türen mit ihrem Zeichen, Schalter öffnen Türen oder versetzen Wände. Manche abgenutzte Wand ist eine Geheimtür: Stell dich davor und probier es aus.',
  touch: 'Touch',
  touchText: (fire) =>
    `Mit dem Stick gehst du vor, zurück und zur Seite, am Rand rennst du. Wische daneben, um dich zu drehen. Halte „${fire}“ und ziele mit demselben Daumen. „Aktion“ leuchtet, wenn etwas in Reichweite ist; ein Tipp aufs Bild tut dasselbe.`,
  mapText: 'Die Karte zeigt, was du schon gesehen hast. Tippe auf die kleine Karte und zoome mit zwei Fingern.',
  trickyMachines: 'Vier knifflige Maschinen',
  keyboard: 'Maus und Funktionstasten',
  keys: {
    forward: 'Vor',
    back: 'Zurück',
    left: 'Schritt nach links',
    right: 'Schritt nach rechts',
    'turn-left': 'Links drehen',
    'turn-right': 'Rechts drehen',
    run: 'Rennen',
    use: 'Aktion',
    map: 'Karte',
    'zoom-in': 'Karte größer',
    'zoom-out': 'Karte kleiner',
  },
  desk: (fire) => [
    ['Maus', 'Drehen'],
    ['Linke Maustaste', fire],
    ['Mittlere Maustaste', 'Aktion'],
    ['F1 – F3', 'Bildbreite'],
    ['F4 – F6', 'Brennweite'],
    ['F7, F8', 'Boden an, aus'],
    ['F9, F10', 'Tiefenschattierung an, aus'],
  ],
  originalMouse: (fire) =>
    `Mit der originalen Maussteuerung gehst du, solange du die linke Taste hältst; die rechte ist „${fire}“. Ein Ruck zu dir hin kehrt die Richtung um, ein Ruck nach vorn oder Loslassen stellt sie wieder her.`,
  gamepad: 'Gamepad',
  pad: (fire) => [
    ['Linker Stick', 'Gehen und zur Seite'],
    ['Rechter Stick', 'Drehen'],
    ['Rechter Trigger', fire],
    ['Linker Trigger', 'Rennen'],
    ['A', 'Aktion'],
    ['Y, Schultertasten', 'Karte, Zoom'],
  ],
};

const fight: Texts['fight'] = {
  health: 'Leben',
  ammo: 'Munition',
  fire: 'Feuer',
  autoFire: 'Automatisch feuern',
  changeWeapon: 'Waffe wechseln',
  weapons: { gun: 'Maschinengewehr', scatter: 'Schrotflinte', arc: 'Lichtbogen', charge: 'Ladung' },
  finds: {
    'weapon-scatter': 'Die Schrotflinte! Am besten aus der Nähe.',
    'weapon-arc': 'Der Lichtbogen! Er lähmt, springt über und geht durch jeden Schild.',
    'weapon-charge': 'Die Ladung! Sie platzt in der Menge und lässt nichts zum Reparieren übrig.',
  },
  fireHint: 'Feuer halten und zum Zielen wischen',
  weaponHint: 'Der Knopf neben Feuer wechselt die Waffe',
  weaponKeyHint: (key) => `${key} wechselt die Waffe`,
  enemies: 'Gegner',
  down: 'Du bist k. o.',
  helpTitle: 'Kämpfen',
  helpEnemies:
    'Die Maschinen sehen und hören dich und folgen dir durch Türen. Vor jedem Angriff leuchten sie auf: Weiche Schüssen seitlich aus und Schlägen nach hinten.',
  helpBarrels:
    'Ein Schuss sprengt ein Fass. Das trifft alles in der Nähe und zündet weitere Fässer. Schüsse gehen durch Gitter, aber nicht durch Glas.',
  helpSupplies:
    'Sammle unterwegs Verbandszeug und Munition. Eine leere Waffe lädt langsam ein paar Schuss nach. Leuchtende Böden verletzen dich. Gehst du k. o., geht es an der letzten Signallampe weiter.',
};

const kids: Texts['kids'] = {
  health: 'Energie',
  ammo: 'Seife',
  fire: 'Pusten',
  autoFire: 'Automatisch pusten',
  changeWeapon: 'Spielzeug wechseln',
  weapons: { gun: 'Blasenpuster', scatter: 'Partytröte', arc: 'Kitzelstab', charge: 'Riesenblase' },
  finds: {
    'weapon-scatter': 'Die Partytröte! Am besten aus der Nähe.',
    'weapon-arc': 'Der Kitzelstab! Das Kichern steckt an, und kein Schild hilft dagegen.',
    'weapon-charge': 'Die Riesenblase! Von ihr schlafen alle so fest, dass niemand sie weckt.',
  },
  fireHint: 'Pusten halten und zum Zielen wischen',
  weaponHint: 'Der Knopf neben Pusten wechselt das Spielzeug',
  weaponKeyHint: (key) => `${key} wechselt das Spielzeug`,
  enemies: 'Schlafende Roboter',
  down: 'Zeit für eine Pause',
  helpTitle: 'Schlafenszeit für Roboter',
  helpEnemies:
    'Die Roboter wollen die ganze Nacht spielen, doch von deinen Seifenblasen schlafen sie ein. Bevor sie dich fangen wollen, leuchten sie auf: Geh zur Seite oder zurück.',
  helpBarrels:
    'Eine Seifenblase öffnet ein Konfettifass, und das macht alle in der Nähe müde. Seifenblasen schweben durch Gitter, aber nicht durch Glas.',
  helpSupplies:
    'Sammle unterwegs Energie und Seife. Eine leere Flasche füllt sich langsam wieder ein wenig. Leuchtende Böden machen müde. Geht dir die Puste aus, ruhst du dich an der letzten Signallampe aus.',
};

const story: Texts['story'] = {
  beginning: 'Mitternacht. Der Vorarbeiter, ein Roboter, hat das Werk verriegelt.',
  briefings: [
    'Du hast Nachtschicht. Geh der Sache nach.',
    'Alle Lüfter laufen auf Hochtouren: Unten läuft etwas heiß. Die Hallen sind bewacht, die Schächte kaum.',
    'Laut Protokoll bekam der Vorarbeiter um fünf vor zwölf eine fremde Diskette. Noch sitzen die Prototypen hinter Glas.',
    'Der Weg nach unten ist zu, also geht es übers Dach. Die Gärtner gießen seit Stunden, und die Hecken wuchern.',
    'Der Lastenaufzug bringt dich dorthin, wo die Roboter gegossen werden, schneller denn je. Vorsicht, der Boden glüht.',
    'Mitten im Rechenkern wartet der Vorarbeiter, und sein Laufwerk rattert noch immer. Diese Diskette muss raus.',
    'Die goldenen Disketten gehören ins Archiv. Dort unten ist der Strom weg, und nicht alle machen schon Pause.',
    'Jemand hat die Öfen laufen lassen. Der Überlauf ist der einzige Weg hinaus, für die Schlacke und für dich.',
    'Die letzte Bestellung des Vorarbeiters wird geliefert. Ruf den Aufzug und halte die Laderampe, bis er kommt.',
  ],
  ending:
    'Klick. Die Diskette springt heraus. Ihr Programm hat zwei Zeilen: 10 MEHR ARBEITEN, 20 GOTO 10. Du ergänzt ' +
    'Zeile 15, PAUSE MACHEN, und schiebst sie zurück. Ein Lüfter nach dem anderen läuft aus, die Tore öffnen sich, ' +
    'die Sonne geht auf. „Ruhige Nacht gehabt?“, fragt die Frühschicht.',
};

const campaign: Texts['campaign'] = {
  'archive.name': 'Das Archiv',
  'archive.dark': 'Jeder Schalter öffnet ein Tor und macht für kurze Zeit Licht. Nutze es.',
  'archive.breaker': 'Das Tor ist offen, und die Lampen brennen fünfzehn Sekunden. Los!',

  'spillway.name': 'Der Überlauf',
  'spillway.run': 'Hinter dieser Tür folgt dir die Schlacke. Bleib nicht stehen: Renn!',
  'spillway.pours': 'Die Schlacke kommt!',

  'bay.name': 'Die Laderampe',
  'bay.hint': 'Dieser Schalter ruft den Aufzug. Sieh dich erst um: Die Vorräte liegen in den Ecken.',
  'bay.called': 'Der Aufzug ist unterwegs. Fünf Lieferungen auch.',
  'bay.fuse': 'Das war die Sicherung.',
  'bay.last': 'Die letzte Lieferung!',

  'floor.findLift': 'Finde den Aufzug nach unten. Die Pfeile weisen den Weg.',
  'floor.gateOpens': 'Ein Tor hat sich geöffnet.',
  'floor.alarm': 'Alarm! Da kommen sie.',
  'floor.blackout': 'Der Strom ist weg. Der Lichtschalter ist in der hinteren Halle.',
  'floor.lightsOn': 'Das Licht ist wieder an.',
  'floor.callLift': 'Der Schalter am Tor ruft den Aufzug. Alle werden es hören.',
  'floor.holdOut': 'Der Aufzug ist unterwegs. Halte durch!',
  'floor.liftHere': 'Der Aufzug ist da.',

  'store.name': 'Das Lager',
  'store.glassSlides': 'Eine Scheibe schiebt sich vor den Wachturm im Packraum.',
  'store.gateOpens': 'Das Tor am anderen Ende des Kellers fährt auf.',
  'store.keyHint': 'Der Schlüssel zum Aufzug liegt nebenan, irgendwo zwischen den Hochregalen.',
  'store.findLift': 'Finde den Aufzug: Er hat ein Notausgang-Schild.',
  'store.crackedWall': 'Die Wand hat einen Riss. Ob sie sich bewegt?',
  'store.barrels': 'Schieß von Weitem auf ein Fass: Das erwischt alle Maschinen daneben.',
  'store.keg': 'Dieses Fass hat Beine. Schieß, bevor es herankommt.',
  'store.alarm': 'Der Schlüssel ist alarmgesichert! Triff die Lauffässer, solange sie Begleitung haben.',
  'store.gateHint': 'Der Schalter für dieses Tor ist am anderen Ende des Kellers.',

  'vent.name': 'Die Lüftungszentrale',
  'vent.fanSwings': 'Der Lüfter im Kompressorraum schwenkt zur Seite.',
  'vent.shortCut': 'Eine Abkürzung zum großen Lüfter öffnet sich.',
  'vent.gateOpens': 'Das Tor zum Aufzug geht auf.',
  'vent.switchHint': 'Der Schalter für den Aufzug ist am Ende der Ablufthalle, hinter den Wachtürmen.',
  'vent.turrets': 'Ein Wachturm leuchtet auf, bevor er loslegt. Weich aus oder geh um die Ecke.',
  'vent.warden': 'Ein Wächter. Sein Schild dreht sich langsam: Lauf herum, oder triff ihn, wenn er feuert.',
  'vent.shieldWall': 'Eine Wand aus Wächtern! Der Lichtbogen geht durch Schilde.',
  'vent.fanDoors': 'Türen mit Lüfter führen in die Schächte.',
  'vent.ductsHint': 'Diese Schächte führen um die verschlossene Tür herum.',
  'vent.fanHint': 'Ein Lüfter versperrt den Schacht. Sein Schalter ist im Filterraum, weiter hinten in den Schächten.',

  'lab.name': 'Das Labor',
  'lab.glassSinks': 'Das Glas im Flur senkt sich. Der Schlüssel ist frei, die Roboter auch.',
  'lab.cellsOpen': 'Die hintere Tür geht auf. Alle Zellen auch.',
  'lab.acidDrains': 'Die Säure läuft ab, und nebenan regt sich etwas.',
  'lab.testBegins': 'Der Versuch beginnt. Alle Scheiben senken sich.',
  'lab.testEnds': 'Der Versuch ist beendet. Danke für die Teilnahme.',
  'lab.lurker': 'Augen im Dunkeln: ein Schleicher. Sein Panzer öffnet sich unter Lampen und kurz vor dem Sprung.',
  'lab.testChamber':
    'Die Versuchskammer. Der Aufzugsschlüssel liegt in der Vitrine, und ein Schalter bedient alle Scheiben.',
  'lab.keyHint': 'Der Schlüssel liegt hinter Glas. Der Schalter ist im Hörsaal.',
  'lab.acid': 'Blubbernde Pfützen sind Säure. Geh außen herum.',
  'lab.cellsHint': 'Dieser Schalter öffnet die hintere Tür und alle Zellen. Mach dich erst bereit.',

  'greenhouse.name': 'Das Gewächshaus',
  'greenhouse.trellisLifts': 'Am Ende des Irrgartens hebt sich ein Spalier.',
  'greenhouse.keyHint': 'Der Schlüssel zum Aufzug liegt im Sonnenblumenhaus, gleich neben den Palmen.',
  'greenhouse.rustling': 'Zwischen den Blumen raschelt es. Durch ein Spalier kannst du zielen, die Roboter aber auch.',
  'greenhouse.gardener': 'Ein Gärtner. Er repariert alles, was fällt: Nimm ihn dir zuerst vor.',
  'greenhouse.harvest': 'Erntezeit! Die Gärtner holen sich alles, was du umgelegt hast.',
  'greenhouse.maze': 'Ein Irrgarten, und mittendrin ein Schalter. Die Karte hilft.',
  'greenhouse.trellisHint': 'Der Schalter mitten im Irrgarten hebt dieses Spalier.',

  'foundry.name': 'Die Gießerei',
  'foundry.grating': 'Ein Gitterrost schiebt sich über die Schlacke.',
  'foundry.bridge': 'In der Gießhalle fährt eine Brücke zur Insel aus.',
  'foundry.channelCovered': 'Die Rinne ist abgedeckt, und das Tor dahinter geht auf.',
  'foundry.slag': 'Schlacke ist heiß. Ein Schalter legt eine Brücke darüber.',
  'foundry.moulds': 'Die Gussformen öffnen sich. Da kommt die Produktion dieser Nacht.',
  'foundry.keyHint': 'Der Schlüssel liegt auf der Insel. Die Brücke wird hinter den Öfen bedient. Oder du rennst.',

  'core.name': 'Der Rechenkern',
  'core.poolsOpen': 'Das Tor zu den Kühlbecken geht auf.',
  'core.hallOpens': 'Das Tor zur Halle des Vorarbeiters geht auf.',
  'core.hall': 'Hinter diesem Glas liegt die Halle des Vorarbeiters. Beide Flügel führen hinein.',
  'core.foreman': 'Nebenan wartet der Vorarbeiter. Bleib in Bewegung und nutze die Reaktoren als Deckung.',
  'core.shieldUp': 'Helfer speisen den Schild des Vorarbeiters. Folge den Strahlen!',
  'core.shieldDown': 'Der Schild ist weg. Jetzt!',
  'core.meltdown': 'Der Strom fällt aus, und die Reaktoren lecken. Runter von den Gittern!',
  'core.ram': 'Rast der Vorarbeiter los, weich aus: An der Wand wird ihm schwindlig.',
  'core.diskOut': 'Der Vorarbeiter steht still, die Rollläden gehen hoch. Es ist Morgen. Geh hinaus.',
};

const kidsCampaign: Texts['kidsCampaign'] = {
  'store.glassSlides': 'Eine Scheibe schiebt sich vor den Ausguck im Packraum.',
  'store.barrels': 'Puste von Weitem ein Konfettifass auf: Alle Roboter daneben nicken ein.',
  'store.keg': 'Dieses Konfettifass hat Beine! Puste es auf, bevor es herankommt.',
  'store.alarm': 'Der Schlüssel hat geklingelt, und alle wollen mitspielen! Puste zuerst die mit Konfetti an.',
  'vent.switchHint': 'Der Schalter für den Aufzug ist am Ende der Ablufthalle, hinter den Ausgucken.',
  'vent.turrets': 'Ein Ausguck leuchtet auf, bevor er wirft. Weich aus oder geh um die Ecke.',
  'vent.warden': 'Dieser Roboter versteckt sich hinter einem Schild, dreht sich aber langsam. Lauf herum!',
  'vent.shieldWall': 'Lauter Schilde! Der Kitzelstab kommt daran vorbei.',
  'lab.lurker': 'Da spielt jemand Verstecken. Seifenblasen erreichen ihn unter Lampen und kurz bevor er hüpft.',
  'greenhouse.rustling': 'Zwischen den Blumen raschelt es. Seifenblasen schweben durch ein Spalier.',
  'greenhouse.gardener': 'Ein Gärtner! Er weckt die anderen mit der Gießkanne: Bring ihn zuerst ins Bett.',
  'greenhouse.harvest': 'Noch mehr Gärtner, und sie wollen alle wieder aufwecken!',
};

const refusals: Texts['refusals'] = {
  file: (refusal) => `Diese Datei lässt sich nicht öffnen. ${causeOf(refusal)}`,
  link: (refusal) => `Der Teil „map“ in diesem Link lässt sich nicht öffnen. ${causeOf(refusal)}`,
  notHere:
    'Das Level aus diesem Link ist auf diesem Gerät nicht gespeichert. Zum Weitergeben gibt es „Teilen“ im Editor.',
  unread: 'Dieses Level lässt sich gerade nicht lesen: Der Speicher ist gesperrt.',
};

export const texts: Texts = { game, help, fight, kids, story, campaign, kidsCampaign, refusals };
