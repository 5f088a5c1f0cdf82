// Robots wait behind glass, and each switch that helps also lets some out. From the atrium, one way crosses the acid
// to the square key; the other opens the whole cell block.
import { levelFrom } from './sketch.ts';
import { floor, legendOf, MARKS, wall } from './symbols.ts';

export const LAB = levelFrom({
  name: { en: 'The laboratory', de: 'Das Labor' },
  ceiling: 'lab-ceiling',
  haze: '#0c1a1a',
  ammo: 60,
  legend: {
    ...legendOf('lab'),
    S: wall('lab-cabinet'),
    C: wall('lab-board'),
    U: wall('lab-screen'),
    T: wall('tank'),
    J: wall('window'),
    E: wall('window'),
    K: wall('window'),
    L: wall('window'),
    '~': floor('acid'),
    '=': floor('acid'),
  },
  marks: {
    ...MARKS,
    '@': { kind: 'start', facing: 'east' },
    d: { kind: 'desk' },
    m: { kind: 'microscope' },
    k: { kind: 'specimen' },
    n: { kind: 'cone' },
    j: { kind: 'trolley' },
  },
  rows: [
    '##################SS#SS#U#SS###TT##TT##U########################',
    '################g.m..m....m.#===,,,====,,,h#####################',
    '################..........c.#==,,=,,,==,w,,T####################',
    '###CC#CC#U######.~~.......,,D,,,,===,,,,,,s#####################',
    '#k...d..w...k##S~~~~.SS.m...#==,==t=,,,,,,,T####################',
    '#......:.....1#S.~~c...._.w.#==,,======,x,,#####################',
    'S........S...###.....~~..b..W===,,,a===,,,,3####################',
    'S.d.d..d.d.#####+.x.~~~..b.*#=====,,===#,,,######T###T###T######',
    '#.......c..?..a#m......7....###TT#?#TT##KKK#####,c,#,w,#,c,#####',
    'S.d.d..d.d.#$.h###U#W#WD#W#U######$a####c,x#####,,,#,h,#,x,#####',
    '#c.......#########k....,....k##U#SS#U#SS###U####LLL#LLL#LLL#####',
    '#a......e#c,#,o,##.m...,..c..#k.......m...,..k#k...........k####',
    '#UU#D#N###,,#,,c#S.....,....jS.....m..m.....t.U.....:.......U###',
    '#k.....k##JJ#JJJ##..k.,,,.k..#....S...........#..S..#L#..S..####',
    '#......jW....:..NNh..,TTT,...N*....##?##...i..N*....L^L.....Nh.#',
    'U@,,,,,,D,6,,,,,,O...,TTT,...Q.,,,,Wk$##,,p,,,D.9,,,#L#,,,,,A..X',
    '#.......#.._.....#*..,TTT,...#...c.#WW##...i..#.............W..#',
    '#d.g...d#JJJ#WWW##.pk.,,,.k..W....S.....:.....#..S..b.b..S..####',
    '##C#D#S##,,,#,k,#S.....,.....S..b..m..m..x..v.Ua......._....4###',
    '#j......#,c,#k$,##.....,...m.#a.b.y.......h..k#k+..........a####',
    'S.....m.S,h,#,,,##k.g..,...ek#############R#####LLL#LLL#LLL#####',
    'S.m.....S##T##?###C#WW#D####C#############.*####,,,#,,,#,y,#####',
    '#...c...#####..##U##..*,.N#U##T###T###T###..S###,c,#,v,#,c,#####',
    'S.m.....D..._..##d.....,..#,c,#,x,#,c,#,##..S####T###T###T######',
    'S...._m.#a.n.zj##......,..#,,,#,a,#,y,#h##..####################',
    '#h.z...a########Mk....8,..#EEE#EEE#EEE#E##..U###################',
    '##SS#SS#########2,,,,,,,,,,,:,,,,_,,,,,,,,,.####################',
    '################Mk.................._.......####################',
    '#################.....n..m#EEE#EEE#EEE##...e####################',
    '#################a.+.....k#,c,#,w,#,c,##a.z.####################',
    '##################SS#CC#SS##T###T###T###########################',
  ],
  wiring: {
    1: {
      swaps: { J: ',' },
      message: {
        en: 'The glass in the corridor sinks. The key is free, and so are they.',
        de: 'Das Glas im Flur senkt sich. Der Schlüssel ist frei, die Roboter auch.',
      },
    },
    2: {
      opens: 'R',
      swaps: { E: ',' },
      message: { en: 'The far door opens. So does every cell.', de: 'Die hintere Tür geht auf. Alle Zellen auch.' },
    },
    3: {
      swaps: { '=': ',', K: ',' },
      message: {
        en: 'The acid drains away, and something stirs.',
        de: 'Die Säure läuft ab, und nebenan regt sich etwas.',
      },
    },
    4: {
      swaps: { L: ',' },
      message: { en: 'The test begins. All glass is lowered.', de: 'Der Versuch beginnt. Alle Scheiben senken sich.' },
    },
  },
  notes: {
    9: {
      en: 'The test chamber. The lift’s key is in the showcase, and one switch works all the glass.',
      de: 'Die Versuchskammer. Der Aufzugsschlüssel liegt in der Vitrine, und ein Schalter bedient alle Scheiben.',
    },
    6: {
      en: 'The key is behind glass. The switch is in the lecture room.',
      de: 'Der Schlüssel liegt hinter Glas. Der Schalter ist im Hörsaal.',
    },
    7: { en: 'Bubbling puddles are acid. Walk round them.', de: 'Blubbernde Pfützen sind Säure. Geh außen herum.' },
    8: {
      en: 'This switch opens the far door, and all the cells. Get ready first.',
      de: 'Dieser Schalter öffnet die hintere Tür und alle Zellen. Mach dich erst bereit.',
    },
  },
});
