import type { Point } from '../../../lib/geometry.ts';
import { type Entrance, entranceOn, type Layout, squareAt } from './chamber.ts';

export const LESSON_SIZE = 5;

type LessonName = 'straight' | 'absorbed' | 'turned' | 'twice' | 'between' | 'edge' | 'hidden';

interface Lesson {
  name: LessonName;
  layout: Layout;
  /** The ray to fire, with the atoms in plain sight. The last lesson has none, and hides its atom. */
  entrance: Entrance | null;
}

const top = (offset: number): Entrance => entranceOn(LESSON_SIZE, 'top', offset);
const left = (offset: number): Entrance => entranceOn(LESSON_SIZE, 'left', offset);

function atomsAt(...points: Point[]): Layout {
  return { size: LESSON_SIZE, atoms: points.map((point) => squareAt(LESSON_SIZE, point)) };
}

export const LESSONS: readonly Lesson[] = [
  { name: 'straight', layout: atomsAt({ x: 2, y: 3 }), entrance: left(1) },
  { name: 'absorbed', layout: atomsAt({ x: 2, y: 3 }), entrance: top(2) },
  { name: 'turned', layout: atomsAt({ x: 3, y: 3 }), entrance: left(2) },
  { name: 'twice', layout: atomsAt({ x: 4, y: 0 }, { x: 4, y: 4 }), entrance: left(3) },
  { name: 'between', layout: atomsAt({ x: 1, y: 3 }, { x: 3, y: 3 }), entrance: top(2) },
  { name: 'edge', layout: atomsAt({ x: 0, y: 2 }), entrance: left(1) },
  { name: 'hidden', layout: atomsAt({ x: 3, y: 1 }), entrance: null },
];
