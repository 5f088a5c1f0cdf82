import { startHistory } from '../../../lib/history.ts';
import { at } from '../../../lib/numbers.ts';
import type { Layout } from './chamber.ts';
import { LESSONS } from './lessons.ts';
import { allMarked } from './marks.ts';
import type { LayoutSource, Phase, State } from './state.ts';

export type Setup =
  | { kind: 'board'; layout: Layout; origin: LayoutSource }
  | { kind: 'setting'; size: number }
  | { kind: 'lesson'; lesson: number };

export function start(setup: Setup): State {
  switch (setup.kind) {
    case 'board':
      return untouched(setup.layout, setup.origin, 'playing');
    case 'setting':
      return untouched({ size: setup.size, atoms: [] }, 'set', 'setting');
    case 'lesson': {
      const { layout, entrance } = at(LESSONS, setup.lesson);
      return { ...untouched(layout, 'set', entrance === null ? 'playing' : 'showing'), lesson: setup.lesson };
    }
  }
}

function untouched(layout: Layout, origin: LayoutSource, phase: Phase): State {
  const marks = startHistory(allMarked(layout.size, 'none'));
  return { layout, origin, phase, lesson: null, fired: [], marks, hinted: false };
}
