// Slag bars the way until a switch lays a bridge, or the player pays in health to wade. From the casting hall, one way
// fetches the island's key by the furnaces; the other crosses the ingot yard and the tapping channel.
import { levelFrom } from './sketch.ts';
import { floor, legendOf, MARKS, wall } from './symbols.ts';

export const FOUNDRY = levelFrom({
  name: { en: 'The foundry', de: 'Die Gießerei' },
  ceiling: 'foundry-ceiling',
  haze: '#2a0c04',
  ammo: 70,
  legend: {
    ...legendOf('foundry'),
    S: wall('foundry-plates'),
    C: wall('foundry-pipes'),
    U: wall('foundry-ingots'),
    T: wall('furnace'),
    '~': floor('slag'),
    J: floor('slag'),
    E: floor('slag'),
    K: floor('slag'),
  },
  marks: {
    ...MARKS,
    '@': { kind: 'start', facing: 'north' },
    m: { kind: 'anvil' },
    k: { kind: 'crucible' },
    j: { kind: 'trolley' },
    f: { kind: 'chains' },
  },
  rows: [
    '#########TT##TT##TT##TT##TT###C################################',
    '#######k.~~..~~..~~..~~..~~.k#a..h#############################',
    '#######,,,,,,,k,,,,,,,,k,,,,,#....2############################',
    '######C..c..S....p...f...Sx..G..w.#############################',
    '######C....mS..b..CC.m...S...#....M############################',
    '#######.t......b..........u..B..f.#############################',
    '#######...:...i...i...i...i..B.c..#############################',
    '######S..y...................#k..m################CC#TT#TT#CC##',
    '#######+.a.....f....,....f..e##?####TT##TT##N####a..~~~~~~~~~~#',
    '##########SS##CC##.*,..#CC####...$#k~~..~~......#.*.,,,,,,,,~~S',
    '##################j.,..############.....t....u,,D...~~~~~~,,~~S',
    '##############CC#SS#D#SS#CC#SS#CC##..f....:.f.,.C..k~~,t~~,,~~#',
    '#############k......,..i.......c.k#....i...i..,.##~~~~,,~~,,~~C',
    '#############..fC...,p.....f..C...S.c.....p...,.SS~~~~~~~~,,,a#',
    '#############.S.~~~~~~~EE~~~~~~...N...UU....UU,.SS~~,,,p,,,,,,#',
    '###CC#T#CC###.i.~~~~~~~EE~~~~~~Si.#...UU.x..UU,w##~~,,~~~~~~~~S',
    '#a.........t#...~~~~~k,,,,,~~~~...#...........,.#Ch,,,~~~~,u~~S',
    'C..f,,,,,f,,D,,7~~~~~,t,,^,~~~~,,,A,,,,f,,b,,f,.C#~~,,~~~~,,~~#',
    '#.c.,,...ki.#*..~~~~~,,TT,,~~~~...#*.....cb.....CS~~,,~~~~~~~~C',
    '#~~~JJ~~~~~~#.i.~~~~~,a,,uk~~~~Si.W.....y.....m.#S~~,,,,c,,,~~#',
    '#~~~JJ~~~~~~#.S.~~~~~~~~~~~~~~~..m#a.m.*....+..k##~~,,,,,,,,~~#',
    '#~~~JJ~~~~~~#...~~~~~~~~~~~~~~~.x.S##CC#R#########~~~~~~~~,,~~S',
    '#..k.,.....m#..fC....w:.,...fC....S#S~KKK~~S#######SS#CC#k..k##',
    '1...6,..f...Cka..c......,b.......e##S~KKK~~S##########a...f..+#',
    '#k:..,...c..##CC##SS#CC#D#CC#SS######~KKK~~##########C.w..b..xC',
    '#h...,...j..?..$##j....*,......UU...##..C#############.y......#',
    '##CC#D#N#####a..#U..UU..f..mUU....UU....U##############CC#NXN##',
    '#k...,..a########U..UU.z,...UU....UU.f..U######################',
    'S...f,...S########......,bb,,,,p,,,,,,,,#######################',
    'S....,...S########.w.UU.,b..UU..:UU..t..3######################',
    '#m...@..j########U...UU.,...UUz..UU.....#######################',
    '##SS#SS##########U.f.....x.......b...f..U######################',
    '##################a.h.UU...j...y.b....+.#######################',
    '####################UU##?#UU##CC##UU###########################',
    '########################..a$###################################',
    '###############################################################',
  ],
  wiring: {
    1: {
      swaps: { J: ',' },
      message: { en: 'A grating slides across the slag.', de: 'Ein Gitterrost schiebt sich über die Schlacke.' },
    },
    2: {
      swaps: { E: ',' },
      message: {
        en: 'A bridge runs out to the island in the casting hall.',
        de: 'In der Gießhalle fährt eine Brücke zur Insel aus.',
      },
    },
    3: {
      opens: 'R',
      swaps: { K: ',' },
      message: {
        en: 'The channel is covered, and the gate behind it opens.',
        de: 'Die Rinne ist abgedeckt, und das Tor dahinter geht auf.',
      },
    },
  },
  notes: {
    6: {
      en: 'Slag is hot. A switch lays a bridge over it.',
      de: 'Schlacke ist heiß. Ein Schalter legt eine Brücke darüber.',
    },
    7: {
      en: 'The key is on the island. Its bridge is worked from beyond the furnaces. Or run for it.',
      de: 'Der Schlüssel liegt auf der Insel. Die Brücke wird hinter den Öfen bedient. Oder du rennst.',
    },
  },
});
