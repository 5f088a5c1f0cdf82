// A siege. The lift is a long time coming, and five deliveries arrive first. The office in the middle has mesh to shoot
// through and three ways in; the supplies lie out in the corners.
import { levelFrom, textKey } from './sketch.ts';
import { legendOf, MARKS, wall } from './symbols.ts';

export const BAY = levelFrom({
  name: textKey('bay.name'),
  ceiling: 'store-ceiling',
  ambient: '#6a6c80',
  weapons: ['scatter', 'arc', 'charge'],
  par: 75,
  ammo: 80,
  legend: {
    ...legendOf('store'),
    S: wall('store-shelves'),
    C: wall('store-crates'),
    U: wall('store-shutter'),
  },
  marks: {
    ...MARKS,
    '@': { kind: 'start', facing: 'north' },
    r: { kind: 'crates' },
    j: { kind: 'trolley' },
  },
  rows: [
    '##########X##########',
    '#########.l.#########',
    '###UUU#S>#R#<S#UUU###',
    '#+a.[..(.(,(.(..[.ah#',
    '#....0..([!(.(0.....#',
    'U..CC.l...,...l.CC..U',
    'U).C...b..,..b...C.]U',
    'U!.....#HH1HH#.....!U',
    'U).....H....aH.....]U',
    '#)).l,,,,,l,,,,,l.]]#',
    'U).....H..5..H.....]U',
    'U).....H*...hH.....]U',
    'U..C...#HH@HH#...C..U',
    'U..CC.l.b.,.b.l.CC..U',
    '#a...0....!....0...h#',
    '#ha.[..j.0,[.r..[.a+#',
    '###UUU#SS#U#SS#UUU###',
  ],
  wiring: {
    1: [
      { message: textKey('bay.called') },
      { delay: 3, calls: { '(': 'c%cxcc%' } },
      { delay: 20, calls: { ')': 'wIwcv;' } },
      { delay: 25, calls: { ']': 'wYIc%x' } },
      { delay: 30, calls: { 0: '&w-w&' }, lights: 'off', message: textKey('bay.fuse') },
      { delay: 30, calls: { '[': 'IY%;wv' }, lights: 'on', message: textKey('bay.last') },
      { delay: 45, opens: 'R', message: textKey('floor.liftHere') },
    ],
  },
  notes: { 5: textKey('bay.hint') },
  about: { 5: '1' },
});
