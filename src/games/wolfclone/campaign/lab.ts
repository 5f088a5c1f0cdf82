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
    '##################SS#SS#U#SS###TT##TT##U#######',
    '################a.m..m....m.#===,,,====,,,h####',
    '################......l...c.#==,,=,,,==,w,,T###',
    '###CC#CC#U######.~~.......,,D,,,,===,,,,,,s####',
    '#k...d..w...k##S~~~~.m..m...#==,==t=,,,,,,,T###',
    '#............1#S.~~c....l.w.#==,,======,x,,####',
    'S..l.....l...###.....~~..b..W===,,,a===,,,,3###',
    'S.d.d..d.d.#####+.x.~~~..b.*#=====,,===#,,,####',
    '#.......c..?..a#m......7....###TT#?#TT##KKK####',
    'S.d.d..d.d.#$.h###U#W#WD#W#U######$a####c,x####',
    '#c.......#########k....,....k##U#SS#U#SS###U###',
    '#a...l..e#c,#,o,##.....,..c..#k...........,..k#',
    '#UU#D#N###,,#,,c#S..l..,..l..S..*..m..m.....t.U',
    '#k.....k##JJ#JJJ##....,,,....#.........l......#',
    '#...l...W.......NN...,TTT,...N...l.##?##...i..N',
    'U@......D.6.l..l.O.*.,TTT,...Q.....Wk$##..p...X',
    '#.......#........#...,TTT,...#...c.#WW##...i..#',
    '#d.a...d#JJJ#WWW##.p..,,,....W.........l......#',
    '##C#D#S##,,,#,k,#S..l..,..l..S..b..m..m..x..u.U',
    '#j......#,c,#k$,##.....,...x.#a.b.y.......h..k#',
    'S..l..m.S,h,#,,,##k.a..,...ek#############R####',
    'S.m.....S##T##?###C#WW#D####C#############.*###',
    '#...c...#####..##U##.....N#U##T###T###T###..S##',
    'S.m...l.D..._..##d...*....#,c,#,x,#,c,#,##..S##',
    'S.....m.#a.n.zj##.........#,,,#,a,#,y,#h##..###',
    '#h.z...a########M..l..8...#EEE#EEE#EEE#E##..U##',
    '##SS#SS#########2...................l.......###',
    '################M..........l...l............###',
    '#################.....n...#EEE#EEE#EEE##...e###',
    '#################a.+.....k#,c,#,w,#,c,##a.z.###',
    '##################SS#CC#SS##T###T###T##########',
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
  },
  notes: {
    6: {
      en: 'The key is behind glass. The switch is in the lecture room.',
      de: 'Der Schlüssel liegt hinter Glas. Der Schalter ist im Hörsaal.',
    },
    7: { en: 'Green puddles are acid. Walk round them.', de: 'Grüne Pfützen sind Säure. Geh außen herum.' },
    8: {
      en: 'This switch opens the far door, and all the cells. Get ready first.',
      de: 'Dieser Schalter öffnet die hintere Tür und alle Zellen. Mach dich erst bereit.',
    },
  },
});
