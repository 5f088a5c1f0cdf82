// Doors, keys, switches and barrels. Two ways lead to the dispatch yard: by the office's key through the packing
// room, or by the switch in the cellar. The lift's key is in the high-bay store beyond.
import { levelFrom } from './sketch.ts';
import { legendOf, MARKS, wall } from './symbols.ts';

export const STORE = levelFrom({
  name: { en: 'The store', de: 'Das Lager' },
  ceiling: 'store-ceiling',
  legend: {
    ...legendOf('store'),
    S: wall('store-shelves'),
    C: wall('store-crates'),
    U: wall('store-shutter'),
    J: wall('bars'),
  },
  marks: {
    ...MARKS,
    '@': { kind: 'start', facing: 'east' },
    r: { kind: 'crates' },
    j: { kind: 'trolley' },
    d: { kind: 'desk' },
    n: { kind: 'cone' },
  },
  rows: [
    '###########M##>###S#S##>####M#M##1#############',
    '#$.a#####d,,,,,l,,,,,,,,,#,,d,,d,,,,o##########',
    '#...#####h,,,,,,,,,,,,,l,D,,,l,,,,l,,M$,a######',
    '##?####SSS#WW#D#WW###SSS##,,,c,,,,,,,#,,,######',
    '#r6..r#r......,......c.r##,a,,d,,d,z,?,,h######',
    'U.....Ng.SSS..,..SSSS...#####WW###WW###########',
    'U..l..W..SCS..,..SSCS.bz#.....r..r...##########',
    'U@5...D.l.....l.7..l.b..O..l......l..Jt..######',
    'U.....#..SSS..,..CSSS.bz#..rdd..dd...J...######',
    'U..a..W..SSSc.,..SSSS...B........_cr.#.l+######',
    '#j....#.......,j....p..h#.a.j.....l..D..a######',
    '###G###rr..j..,..CC...CC#r..........e##########',
    '#r,,,###CC#F##V#F##CC########W#D#W#N###########',
    '#,,l,#CC.....*...#CCC##CC##r..*,.j...rrrr######',
    '#,,_,,,,...l.....G,,,,,c,g#....,...l.....U#####',
    '#h,,,CCC........r#,,CC,,,,#..j.,.CC....c.U#####',
    '#C,,C###HHC.C#HH##,,CC,l,C#....,.CC......######',
    '#C,,,,C#.j....c.#C,,,,,,,,N..i.,.....i.n.W..h##',
    '#,,l,,,B..i..i..#,,,b,,l8,R,,,,l,,,p,,l9.A.l.X#',
    '2,,,,,,B...l......,,bz,,,,#*.i...,...i...N...##',
    '#,,,,,,#..i..i....,,,,,CC,#...:.b,...CC..######',
    '#,z,,b,,,.....:.#Cx,,CC,,,#h...bz,...CCx.U#####',
    '#a,,:C,#r.....er#CC,,CC,,h#rr..n.,..a...y######',
    '###C?C####SS#SS####CCC##CC####UU#G#UU##########',
    '##,,,,################g.........*.......r######',
    '##$,+,################.SSSS.SSCS..SSSS...######',
    '#####################S...l....z.l.....l..S#####',
    '######################.SSCS.SSSS..SSCS.c.S#####',
    '######################.c....l..p.........######',
    '######################HH#..SCSS..SS..CC..######',
    '######################^.#..SSSS..SS..CC.b######',
    '#####################S.w...l...y..l...y.z######',
    '######################h.a.r.........j...e######',
    '#######################SS##SS##SS##SS##########',
  ],
  wiring: {
    1: {
      swaps: { J: 'W' },
      message: {
        en: 'A glass screen slides over the turret in the packing room.',
        de: 'Eine Scheibe schiebt sich vor den Wachturm im Packraum.',
      },
    },
    2: {
      opens: 'R',
      message: {
        en: 'The gate at the other end of the cellar rolls open.',
        de: 'Das Tor am anderen Ende des Kellers fährt auf.',
      },
    },
  },
  notes: {
    9: {
      en: 'The lift’s key is somewhere among the tall shelves next door.',
      de: 'Der Schlüssel zum Aufzug liegt nebenan, irgendwo zwischen den Hochregalen.',
    },
    5: { en: 'Find the lift: its sign shows a runner.', de: 'Finde den Aufzug: Er hat ein Notausgang-Schild.' },
    6: { en: 'That wall is cracked. Does it move?', de: 'Die Wand hat einen Riss. Ob sie sich bewegt?' },
    7: {
      en: 'Aim at a barrel from afar: it deals with every robot near it.',
      de: 'Ziel von Weitem auf ein Fass: Das erwischt alle Roboter daneben.',
    },
    8: {
      en: 'This gate’s switch is at the other end of the cellar.',
      de: 'Der Schalter für dieses Tor ist am anderen Ende des Kellers.',
    },
  },
});
