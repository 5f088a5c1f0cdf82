// A blackout. Lurkers have the run of the tape archive, and each of three breakers lights it for a short while: long
// enough to clear the room that it opens, for whoever does not dawdle.
import { levelFrom, textKey, type Wiring } from './sketch.ts';
import { door, legendOf, MARKS, wall } from './symbols.ts';

const SECONDS_OF_LIGHT = 15;

function breaker(opens: string, calls: Wiring['calls']): Wiring[] {
  return [
    { opens, lights: 'on', message: textKey('archive.breaker') },
    { delay: SECONDS_OF_LIGHT, lights: 'off', calls },
  ];
}

export const ARCHIVE = levelFrom({
  name: textKey('archive.name'),
  ceiling: 'core-ceiling',
  haze: '#0c0620',
  ambient: '#70708c',
  blackout: true,
  weapons: ['scatter', 'arc'],
  par: 80,
  ammo: 90,
  legend: {
    ...legendOf('core'),
    S: wall('core-racks'),
    C: wall('core-cables'),
    U: wall('core-circuit'),
    T: wall('reactor'),
    K: door('door-remote'),
  },
  marks: {
    ...MARKS,
    '@': { kind: 'start', facing: 'east' },
    l: { kind: 'strip-lamp' },
    m: { kind: 'server' },
    d: { kind: 'terminal' },
  },
  rows: [
    '##UMU###CC#U#CC###CC#U##U#CC#U###',
    '#d...d#m......&m#a..l......l..wh#',
    'U..l..#..SS.SS..#.SSS.SS.SS.SSS.U',
    '#@.5..D.l..!..l&R*,,l,,,,,,l,,&.#',
    'U.....#..SS.SS..#.SSS.SS.SS.SSSw2',
    '#a...d#h((.l..(-#.))l......lwI).#',
    '##CUC###CC#1#CC###CC#U##U#CC#P#C#',
    '############################a*h##',
    '###CC#U#CC#U#CC###U#CC#U#CC##,###',
    '##h.....l......m#m.....l....!,.d#',
    '##.m...SS..SS...#..TT.v...TT.,..U',
    '#X,l,w&I-,,,l,,*K,,wlIYIw,,,l,..#',
    '##.m...SS..SSw.a#..TT.&...TT...aU',
    '##.....vl....[[+#[.....l.......h#',
    '###CC#U#CC#U#CC###U#CC3U#CC##U###',
  ],
  wiring: {
    1: breaker('R', { '(': '&c&' }),
    2: breaker('P', { ')': '&-&' }),
    3: breaker('K', { '[': '&-&' }),
  },
  notes: { 5: textKey('archive.dark') },
});
