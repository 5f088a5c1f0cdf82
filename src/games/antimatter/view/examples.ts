import type { Entrance, Layout, Square } from '../rules/chamber.ts';
import { allMarked, type Marks } from '../rules/marks.ts';
import { type Ray, shoot } from '../rules/rays.ts';
import type { Technique } from '../rules/techniques.ts';
import type { Step } from '../solver/steps.ts';

const SIZE = 5;

interface Written {
  /** They stay hidden in the picture. */
  atoms: Square[];
  fired: Entrance[];
  notes?: Marks;
  /** Where the step's rays are read from. */
  from: Entrance[];
  finds: Partial<Step>;
}

/** Written out, so that the page need not load the solver. A test holds each to what the solver finds. */
const EXAMPLES: Record<Technique, Written> = {
  count: { atoms: [7, 16], fired: [], notes: 'xxxxxxx.xxxxxxxx.xxxxxxxx', from: [], finds: { atoms: [7, 16] } },
  lastAtom: { atoms: [8], fired: [3, 16], from: [3, 16], finds: { atoms: [8] } },
  entrance: { atoms: [2, 20, 23], fired: [14, 7], from: [14, 7, 17], finds: { empty: [24, 9, 14, 19, 5, 10, 15] } },
  trace: {
    atoms: [5, 12, 19],
    fired: [3],
    notes: '..xxx..xxx....x..........',
    from: [3],
    finds: { empty: [13], moves: [2] },
  },
  remedy: { atoms: [5, 11], fired: [1, 2], notes: 'xxxxx.xxxx..x.x..........', from: [5], finds: { atoms: [5] } },
  route: {
    atoms: [8, 20],
    fired: [17],
    from: [17],
    finds: { atoms: [8], empty: [10, 5, 15, 11, 6, 16, 12, 7, 17, 13, 18, 22, 21, 23] },
  },
  whatIf: {
    atoms: [5, 12, 19],
    fired: [3],
    notes: '..xxx...xx....x..........',
    from: [3],
    finds: { empty: [7], supposed: [7] },
  },
  chain: {
    atoms: [10, 13],
    fired: [7, 1],
    notes: 'xxxx..xx.................',
    from: [2, 7],
    finds: { empty: [8], supposed: [8, 5] },
  },
};

export interface Example {
  layout: Layout;
  rays: Ray[];
  marks: Marks;
  step: Step;
}

/** A small position in which a technique applies, for the help. */
export function exampleOf(technique: Technique): Example {
  const { atoms, fired, notes = allMarked(SIZE, 'none'), from, finds } = EXAMPLES[technique];
  const layout = { size: SIZE, atoms };
  const raysFrom = (entrances: Entrance[]): Ray[] => entrances.map((entrance) => shoot(layout, entrance));
  const step = { technique, rays: raysFrom(from), atoms: [], empty: [], supposed: [], moves: [], ...finds };
  return { layout, rays: raysFrom(fired), marks: notes, step };
}
