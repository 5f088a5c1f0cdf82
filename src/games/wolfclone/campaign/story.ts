import type { LevelText } from '../level/format.ts';

/** Kids mode tells the same story, so it has no word of violence. There is a briefing for each level. */
export const STORY: { beginning: LevelText; briefings: LevelText[]; ending: LevelText } = {
  beginning: {
    en: 'Midnight. The Foreman, the head robot, has sealed off the works.',
    de: 'Mitternacht. Der Vorarbeiter, ein Roboter, hat das Werk verriegelt.',
  },
  briefings: [
    {
      en: 'You are the night shift. Go and find out why.',
      de: 'Du hast Nachtschicht. Geh der Sache nach.',
    },
    {
      en: 'Every fan is at full speed: something below is running hot. Turrets watch the halls, but not the ducts.',
      de: 'Alle Lüfter laufen auf Hochtouren: Unten läuft etwas heiß. Die Hallen sind bewacht, die Schächte kaum.',
    },
    {
      en: 'The log says that somebody fed the Foreman a strange disk at five to twelve. The test models are still behind glass.',
      de: 'Laut Protokoll bekam der Vorarbeiter um fünf vor zwölf eine fremde Diskette. Noch sitzen die Prototypen hinter Glas.',
    },
    {
      en: 'The way down is shut, so you go over the roof. The robots have been gardening all night, and the hedges show it.',
      de: 'Der Weg nach unten ist zu, also geht es übers Dach. Die Roboter gärtnern seit Stunden, und die Hecken wuchern.',
    },
    {
      en: 'The goods lift drops you where the robots are cast, faster than ever. Mind the glowing floor.',
      de: 'Der Lastenaufzug bringt dich dorthin, wo die Roboter gegossen werden, schneller denn je. Vorsicht, der Boden glüht.',
    },
    {
      en: 'The Foreman waits in the middle of the core, its drive still whirring. That disk has to come out.',
      de: 'Mitten im Rechenkern wartet der Vorarbeiter, und sein Laufwerk rattert noch immer. Diese Diskette muss raus.',
    },
  ],
  ending: {
    en:
      'Click. The disk slides out. It holds a program of two lines: 10 WORK HARDER, 20 GOTO 10. You add a line 15, ' +
      'TAKE A BREAK, and put it back. One by one the fans slow down, and the gates open on the sunrise. ' +
      '“Quiet night?” asks the early shift.',
    de:
      'Klick. Die Diskette springt heraus. Ihr Programm hat zwei Zeilen: 10 MEHR ARBEITEN, 20 GOTO 10. Du ergänzt ' +
      'Zeile 15, PAUSE MACHEN, und schiebst sie zurück. Ein Lüfter nach dem anderen läuft aus, die Tore öffnen sich, ' +
      'die Sonne geht auf. „Ruhige Nacht gehabt?“, fragt die Frühschicht.',
  },
};
