// Every word about fighting, and what kids mode says in its place.
import type { Translations } from '../../../i18n/language.ts';

const en = {
  health: 'Health',
  ammo: 'Ammo',
  fire: 'Fire',
  autoFire: 'Auto-fire',
  fireHint: 'Hold Fire, and slide to aim',
  guard: 'Final machine',
  enemies: 'Enemies',
  down: 'You were knocked out',
  helpTitle: 'Fighting',
  helpEnemies:
    'The machines see and hear you, and follow you through doors. Each lights up before it attacks: sidestep its shot, or back away from its strike.',
  helpBarrels:
    'A shot blows up a barrel, which hurts whatever is near and sets off other barrels. Shots pass through bars, but not glass.',
  helpSupplies:
    'Pick up health and ammunition as you go. An empty gun slowly refills a few rounds. Glowing floors hurt. If you are knocked out, you return to the last beacon that you lit.',
};

type FightText = typeof en;

const de: FightText = {
  health: 'Leben',
  ammo: 'Munition',
  fire: 'Feuer',
  autoFire: 'Automatisch feuern',
  fireHint: 'Feuer halten und zum Zielen wischen',
  guard: 'Endgegner',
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

const kidsEn: FightText = {
  health: 'Energy',
  ammo: 'Soap',
  fire: 'Bubbles',
  autoFire: 'Automatic bubbles',
  fireHint: 'Hold Bubbles, and slide to aim',
  guard: 'Big robot',
  enemies: 'Robots asleep',
  down: 'Time for a rest',
  helpTitle: 'Bedtime for robots',
  helpEnemies:
    'The robots want to play all night, and your bubbles send them to sleep. Each lights up before it tries to tag you: step to the side, or back.',
  helpBarrels:
    'A bubble pops a barrel of confetti, which tires out everybody near it. Bubbles float through bars, but not glass.',
  helpSupplies:
    'Pick up energy and soap as you go. An empty bottle slowly refills a little. Glowing floors are tiring. If you run out of energy, you have a rest at the last beacon that you lit.',
};

const kidsDe: FightText = {
  health: 'Energie',
  ammo: 'Seife',
  fire: 'Pusten',
  autoFire: 'Automatisch pusten',
  fireHint: 'Pusten halten und zum Zielen wischen',
  guard: 'Großer Roboter',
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

export function fightText(kids: boolean): Translations<FightText> {
  return kids ? { en: kidsEn, de: kidsDe } : { en, de };
}
