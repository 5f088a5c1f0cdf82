// Turrets hold the halls, and ducts come out behind them. From the great fan, one way goes through the pump room to
// the key in the control room; the other stops a fan and follows the ducts.
import { levelFrom } from './sketch.ts';
import { legendOf, MARKS, wall } from './symbols.ts';

export const VENT = levelFrom({
  name: { en: 'The ventilation plant', de: 'Die Lüftungszentrale' },
  ceiling: 'vent-ceiling',
  light: 'dim',
  haze: '#0a1420',
  ammo: 60,
  legend: {
    ...legendOf('vent'),
    S: wall('vent-ducts'),
    C: wall('vent-louvre'),
    U: wall('vent-gauges'),
    J: wall('fan'),
  },
  marks: {
    ...MARKS,
    '@': { kind: 'start', facing: 'north' },
    r: { kind: 'pump' },
    j: { kind: 'crates' },
    d: { kind: 'terminal' },
    n: { kind: 'cone' },
  },
  rows: [
    '##############CC#SS#>>#SS#CC##U##SS##SS#N##CC#N#X#########',
    '#SSSS#C#C#SSSr..t.......v.......l....l........#...########',
    '#SSSS#c.a#SSS.....l...l........p.......x..9...R.l.########',
    '#S,,,V.l.V,,V,..bb.......i..r#CC##U##CC####...#####SSSSSSS',
    '#S,SS#..x#SSS.....i...i....c.##M#MM#U#MM###.*.V,,,,,,,,,,S',
    '#S,zS#h.*####..c.....l.......C#^.d...d...h#...#SS#CC#SS#,S',
    '#S,SS##C#####.......y.*......#2.....l..w..Ma...........#,S',
    '#S,S#########jj.a.........e.r##..c........#..l..i..l...H,S',
    '#S,S##########CC#SS#NA#SS#CC#####HH#..#HH##.p..........#,S',
    '#SJS##U#U#####r......,......r##a.........t#FFF#..#FF#..#,S',
    '#.8..r...r.h##..l....,....l..P...l..i..l..#...c....l...#zS',
    '#..l....l...##...p...,.......##....x....*.#..i..bb..i..H,S',
    'U....t.......H.....UFFFU...c.U#jy.........#...l........#,S',
    '#.c......b...H.....F,,,F.....#U#SS#U#SS#D##n.....n...c.#,S',
    '#r..i...b..r##..i..F,r,F..i..#...r...r....#.t........u.#,S',
    '###V#SSSSSSSS#.....F,,,F.....D..l...l...l.U..r..l..r...V,S',
    'SSS,S,,,,,,,,V,7...UFFFU.....#............#.....w......#aS',
    'Sa,,S,SSSSS,S#.c.............U.._r.b.r..t.#h.a........+#SS',
    'SSS,,,,zSSS,S#..l.....x...l*.#.c...b......U#U#MM3MM#U#####',
    'SSSSS,SSSSS,S#jj...a....e....#a..x.....c..################',
    '#C#CSVS#CSS,S##SS#CC##>#SSW#D##U#CC##.._..################',
    '#r.....c#SS,S##j...........l...t...##.i.i.################',
    '1...l...V,,,S#Uh..l...i..i....n..l.UC..q..C###############',
    '#.w...*.#SSSS##c..............b..c.##.....################',
    '#a.._.re#######r.._......i........,##z..+a################',
    '##U#?#U##########CNW#D#WC#########V####?##################',
    '##.....######a..#r.......a#SSSSSSS,S##...#################',
    '##$.+.a######.$.F....l..6,V,,,,,,,,S##$.a#################',
    '#############...#....5....#SS,SSSSSS######################',
    '#############h..?....@...n#SSaS###########################',
    '##################CC#C#CC###SSS###########################',
  ],
  wiring: {
    1: {
      swaps: { J: ',' },
      message: {
        en: 'The fan in the compressor room swings aside.',
        de: 'Der Lüfter im Kompressorraum schwenkt zur Seite.',
      },
    },
    2: {
      opens: 'P',
      message: { en: 'A short cut to the great fan opens.', de: 'Eine Abkürzung zum großen Lüfter öffnet sich.' },
    },
    3: { opens: 'R', message: { en: 'The gate to the lift opens.', de: 'Das Tor zum Aufzug geht auf.' } },
  },
  notes: {
    9: {
      en: 'The lift’s switch is at the far end of the exhaust hall, behind the turrets.',
      de: 'Der Schalter für den Aufzug ist am Ende der Ablufthalle, hinter den Wachtürmen.',
    },
    5: {
      en: 'A turret glows before it lets fly. Step aside, or behind a corner.',
      de: 'Ein Wachturm leuchtet auf, bevor er loslegt. Weich aus oder geh um die Ecke.',
    },
    6: { en: 'A door with a fan leads into the ducts.', de: 'Türen mit Lüfter führen in die Schächte.' },
    7: { en: 'These ducts lead round the locked door.', de: 'Diese Schächte führen um die verschlossene Tür herum.' },
    8: {
      en: 'A fan bars the duct. Its switch is in the filter room, back along the ducts.',
      de: 'Ein Lüfter versperrt den Schacht. Sein Schalter ist im Filterraum, weiter hinten in den Schächten.',
    },
  },
});
