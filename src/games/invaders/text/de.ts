import type { Texts } from './en.ts';

const game: Texts['game'] = {
  credit: 'Nach Graham Cox’ Schreibtischprogramm für den Macintosh (1991), das auf Taitos Space Invaders zurückgeht.',
  saved: {
    name: (mode, withBunkers) => (withBunkers ? mode : `${mode}, ohne Bunker`),
    progress: (place, score, lives) => `${place}, ${score} Punkte, ${lives} Leben`,
  },
  tableName: (table) => (table === 'week' ? 'Arbeitswoche' : 'Klassisch'),
  markName: (mark) => ({ bunkers: 'mit Bunkern', practice: 'Übung' })[mark] ?? 'ohne Bunker',
  classic: 'Klassisch',
  aboutClassic: '55 Angreifer, mit jedem Level schneller',
  notWithDay: 'leer, wenn „day“ angegeben ist',
  accuracy: 'Trefferquote',
  percent: (share) => `${share}\u00a0%`,
  bestChain: 'Beste Serie',
  motherships: 'Mutterschiffe',
  noFire: 'Fahren ohne Feuer',
  wave: 'Welle',
  score: 'Punkte',
  level: 'Level',
  time: 'Zeit',
  bonusClock: 'Bonus',
  lives: 'Leben',
  left: 'Nach links',
  right: 'Nach rechts',
  fire: 'Feuer',
  levelNumber: (level) => `Level ${level}`,
  cleared: 'Geschafft!',
  bonus: (seconds, each) => `Zeitbonus: ${seconds} × ${each} = ${seconds * each}`,
  noBonus: 'Kein Zeitbonus',
  scheme: 'Touch-Steuerung',
  schemes: { drag: 'Ziehen', stick: 'Stick', buttons: 'Tasten' },
  schemeHints: {
    drag: 'Zieh irgendwo, um zu fahren. Solange dein Finger aufliegt, feuerst du.',
    stick: 'Ein Daumen führt den Stick, der andere hält Feuer.',
    buttons: 'Ein Daumen hält einen Pfeil, der andere hält Feuer.',
  },
  palette: 'Bild',
  palettes: { colour: 'Farbe', greys: 'Grau', mono: 'Schwarzweiß' },
  bunkers: 'Bunker',
  bunkersNote: 'Ein begonnenes Spiel bleibt, wie es ist.',
};

const days = ['Montag', 'Dienstag', 'Mittwoch', 'Donnerstag', 'Freitag'];

const week: Texts['week'] = {
  title: 'Arbeitswoche',
  about: 'Zwanzig Wellen, fünf Bosse, Extras nach Wahl',
  days,
  when: ({ week, day, hour }) => `${week > 0 ? `Woche ${week + 1}, ` : ''}${days[day]}, Welle ${hour + 1}/4`,
  practising: (what) => `Übung: ${what}`,
  practiseADay: 'Einen Tag üben',
  aboutStars: (chain) => `Sterne: den Tag schaffen, kein Leben verlieren, ${chain} Treffer in Serie.`,
  keepEveryLife: 'kein Leben verlieren',
  makeChain: (chain) => `${chain} Treffer in Serie`,
  nextDay: 'Nächster Tag',
  drawerHint: 'Ein Fehlschuss beendet die Serie. Auf der Schublade fährst du, ohne zu feuern.',
  dayDone: (day) => `${day} ist geschafft!`,
  weekDone: (week) => `Woche ${week} geschafft`,
  pickUpgrade: 'Wähle ein Extra',
  yourUpgrades: 'Deine Extras',
  confirm: 'Bestätigen',
  weekend: 'Wochenende!',
  whatNow: 'Was nun?',
  answers: {
    'carry-on': { name: 'Noch eine Woche', about: 'Schwerer, mit allen Extras' },
    'clock-off': { name: 'Feierabend', about: 'Mit diesen Punkten aufhören' },
  },
  waves: [
    ['Morgenrunde', 'Treffer in Serie vervielfachen die Punkte.'],
    ['Papierflieger', 'Sie stürzen entlang der Linie herab.'],
    ['Geteilte Schicht', 'Triff ein Mutterschiff und fang sein Geschenk.'],
    ['Der Drucker', 'Schieß auf die markierten Teile.'],
    ['Tintenkleckse', 'Ein Klecks zerfällt in zwei Tropfen.'],
    ['Drehtür'],
    ['Regentag', 'Schieß an den Schirmen vorbei.'],
    ['Das Telefon'],
    ['Flickwerk', 'Eine Klebeschnecke flickt ihre Reihe.'],
    ['Hin und Her', 'Ein Helm hält einen Treffer ab.'],
    ['Spitze Stifte', 'Weg von der Linie: Sie schießen schnell.'],
    ['Die Kaffeemaschine'],
    ['Abgabetermin', 'Ein Wecker sprengt seine Nachbarn.'],
    ['Kantinenschlange'],
    ['Schwerarbeit', 'Bleib nie unter einem Gewicht stehen.'],
    ['Der Reißwolf', 'Fahr in die Lücke.'],
    ['Uhrwerk'],
    ['Auf und Ab'],
    ['Vollversammlung'],
    ['Der Computer'],
  ],
  upgrades: {
    express: { name: 'Eilpost', about: 'Schnellere Schüsse, und zwei zugleich in der Luft.' },
    punch: { name: 'Locher', about: 'Schüsse durchschlagen Schirme und einen Angreifer.' },
    magnet: { name: 'Magnet', about: 'Schüsse biegen zum Ziel ab. Geschenke kommen zu dir.' },
    band: { name: 'Gummiband', about: 'Nach einer kurzen Feuerpause explodiert dein Schuss.' },
    rebound: { name: 'Retoure', about: 'Ein Fehlschuss prallt von der Decke ab und sucht ein Ziel.' },
    intern: { name: 'Aushilfe', about: 'Sie schießt mit. Ihre Treffer zählen zur Serie.' },
    letterbox: { name: 'Briefschlitz', about: 'Du schießt durch deine Bunker, und sie wachsen nach.' },
    confetti: { name: 'Konfetti', about: 'Jeder vierte Treffer einer Serie explodiert.' },
    fluid: { name: 'Korrekturlack', about: 'Ein Fehlschuss kostet nur die halbe Serie.' },
    packing: { name: 'Gut verpackt', about: 'Je 16 Treffer in Serie bringen dir Luftpolster.' },
  },
};

const help: Texts['help'] = {
  week: 'Arbeitswoche',
  weekText:
    'Jeder Tag hat drei Wellen und einen Boss. Danach gibt es ein Leben und ein Extra. Jeder Angriff kündigt sich an. Landet ein Angreifer, kostet das ein Leben.',
  chainText:
    'Je drei Treffer in Serie erhöhen den Faktor, bis ×10. Ein Fehlschuss beendet die Serie. Ziehst du auf der Schublade, fährst du, ohne zu feuern.',
  giftText:
    'Ein Mutterschiff lässt ein Geschenk fallen. Kaffee bringt Schnellfeuer und verzeiht Fehlschüsse, Luftpolster fängt einen Treffer ab, ein Donut ist ein Leben.',
  aim: 'Klassisch',
  aimText:
    'Schieß alle Angreifer ab, bevor einer landet. Du hast drei Leben, bei 1.500 Punkten gibt es eins dazu. Je schneller ein Mutterschiff fliegt, desto mehr ist es wert.',
  bonusText:
    'Schaffst du ein Level in weniger als 45 Sekunden, bringt jede übrige Sekunde 50 Punkte. Es fliegt immer nur ein Schuss: Wer danebenschießt, verliert Zeit.',
  steering: 'Fahren und feuern',
  steeringText: 'In den Optionen stehen drei Touch-Steuerungen zur Wahl. Die Kanone ist mit allen gleich schnell.',
  keys: [
    ['Maus', 'Zeigen zum Fahren, Taste halten zum Feuern'],
    ['Gamepad', 'Stick oder Kreuz zum Fahren, untere Taste zum Feuern'],
  ],
  dangers: 'Vorsicht',
  smartText:
    'Ein Mutterschiff kann eine Lenkbombe abwerfen. Sie steuert auf dich zu und vernichtet jeden Bunker, den sie berührt. Schieß sie ab, oder lass sie herankommen und weich schnell aus.',
  armourText: 'Ein Angreifer mit Helm braucht zwei Treffer. Jede Bombe lässt sich abschießen.',
};

export const texts: Texts = { game, week, help };
