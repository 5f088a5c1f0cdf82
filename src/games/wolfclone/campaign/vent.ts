// Turrets hold the halls, and ducts come out behind them. From the great fan, one way goes through the pump room to
// the key in the control room; the other stops a fan and follows the ducts.
import { levelFrom } from './sketch.ts';
import { legendOf, MARKS, wall } from './symbols.ts';

export const VENT = levelFrom({
  name: { en: 'The ventilation plant', de: 'Die Lüftungszentrale' },
  ceiling: 'vent-ceiling',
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
    '#SSSS#C#C#SSSr..t....,..v.......l....l........#...########',
    '#SSSS#c.g#SSS.....l..,l,,,,,,,,p,,,,,,,x,,9,..R.l.########',
    '#S,,,V.l.V,,V,..bb...,...i..r#CC##U##CC####*,.#####SSSSSSS',
    '#S,SS#..x#SSS.....i:.,i...Sc.##M#MM#U#MM###.,.V,,,,,,,,,,S',
    '#S,zS#h.*####..cS....l....S..C#^.d...d...h#.,.#SS#CC#SS#,S',
    '#S,SS##C#####.......y,....U..#2.....l:.w..Mg,.......j..#,S',
    '#S,S#########jj.a...*,....e.r##..c........#.,_..i..l...H,S',
    '#S,S##########CC#SS#NA#SS#CC#####HH#..#HH##.p,,,.......#,S',
    '#SJS##U#U#####r....r.,.r....r##a.........t#FFF#,.#FF#..#,S',
    '#.8..r...r.h##..l....,....S..P,,,l,,i,,l,.#...c,...l...#zS',
    '#.,l....l...##...p,,,,,,,,...##....x......#..i.,bb..i..H,S',
    'U.,..t.......H...,,UFFFU,,.cjU#jy..r.....*#...l,..:....#,S',
    '#.c,.....b...H..S,,F,,,F,,S..#U#SS#U#SS#D##n...,.n...c.#,S',
    '#r.,i...b..r##..U,,F,r,F,,U..#...r...r..,.#.t..,.....u.#,S',
    '###V#SSSSSSSS#._.,,F,,,F,,,,,D,,l,,,l,,,l.U..r..l..r...V,S',
    'SSS,S,,,,,,,,V,7,,,UFFFU,,...#....SSU.....#.....w......#aS',
    'Sg,,S,SSSSS,S#.c.,,,,,,,,,...U.._r.b.r..t.#h.a........+#SS',
    'SSS,,,,zSSS,S#..S....,y.:.l..#.c...b......U#U#MM3MM#U#####',
    'SSSSS,SSSSS,S#jj...a.,..e.*.,#g..y...._c..################',
    '#C#CSVS#CSS,S##SS#CC##>#SSW#D##U#CC##.._..################',
    '#r.....c#SS,S##r...........l,..t...##.i.i.################',
    '1...l...V,,,S#Uh..l..,i,,i,,,.n..l.UC..q..C###############',
    '#.w...*.#SSSS##c..SS.,........b..c.##.....################',
    '#a.._.re#######r.._..,...i......jj,##z..+a################',
    '##U#?#U##########CNW#D#WC#########V####?##################',
    '##.....######a..#r...,...g#SSSSSSS,S##...#################',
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
