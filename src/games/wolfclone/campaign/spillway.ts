// An escape. Slag floods three halls, each from the end where the player comes in, so every machine in the way is a
// question: fight it, or get past it?
import { range } from '../../../lib/numbers.ts';
import type { Place, Switch } from '../level/format.ts';
import { levelFrom, textKey } from './sketch.ts';
import { floor, legendOf, MARKS, wall } from './symbols.ts';

const HALL = { length: 24, width: 5 } as const;
/** In seconds. After that the slag gains a block each second. */
const HEAD_START = 5;

const legend = {
  ...legendOf('foundry'),
  S: wall('foundry-plates'),
  C: wall('foundry-pipes'),
  U: wall('foundry-ingots'),
  T: wall('furnace'),
  '~': floor('slag'),
};

const rows = [
  '#CC####TT##CC##TT##CC##TT##>######',
  '#a.k#k...U...l.....U..lw.c.u.#####',
  'S...#..!.U......UU.U..cUU..!.#h.a#',
  'S@5.D,,,,,,,,,,,UU,,,,,,%I,,,D.l.C',
  'S.l.#..!....UU.....l..UU.x.!.#.*.C',
  '#..k#k....a.UU.......bb..v..k#...#',
  '#CC##<#SS##CC##SS##CC##SS#TT##...#',
  '#h.a#k.u..l..UU....l..UU....k#...C',
  'C.l.#.!w..UU..%cwU.......!...#.l.C',
  'C.*.D,,,I,UU,,cx,U,,,,,,,,,,,D..k#',
  '#...#.!.;b....UU...UU....!...##CC#',
  '#...#k.Y.b.l..UU.a.l........k#####',
  '#...##TT#SS##CC##SS##CC##SS#>#####',
  'C...#k....UU..l....UU..l....k#####',
  'C.l.#..!.......UU.b..cw..UU!.#h.k#',
  '#+.aD,,,,,,,,,,UU,,,,%IY,,,,,D.l.X',
  '#CC##..!..UU......UU.c;wuUU!.#..k#',
  '#####k....UU.al...UU..l.v...k##CC#',
  '#######TT##CC##TT##CC##TT##>######',
];

/** Floods the hall whose door the player has just come through, heading east (1) or west (-1). */
function flood(door: Place, heading: 1 | -1): Switch[] {
  const isFloor = ({ x, y }: Place): boolean => rows[y]?.[x] !== 'U';
  return range(HALL.length).map((step) => ({
    x: door.x + 2 * heading,
    y: door.y,
    trigger: 'near',
    delay: step === 0 ? HEAD_START : 1,
    targets: range(HALL.width)
      .map((across) => ({ x: door.x + (step + 1) * heading, y: door.y + across - 2, becomes: '~' }))
      .filter(isFloor),
    ...(step === 0 && { message: textKey('spillway.pours') }),
  }));
}

export const SPILLWAY = levelFrom({
  name: textKey('spillway.name'),
  ceiling: 'foundry-ceiling',
  haze: '#2a0c04',
  ambient: '#786868',
  weapons: ['scatter', 'arc', 'charge'],
  par: 60,
  ammo: 60,
  legend,
  marks: {
    ...MARKS,
    '@': { kind: 'start', facing: 'east' },
    k: { kind: 'crucible' },
  },
  rows,
  switches: [...flood({ x: 4, y: 3 }, 1), ...flood({ x: 29, y: 9 }, -1), ...flood({ x: 4, y: 15 }, 1)],
  notes: { 5: textKey('spillway.run') },
});
