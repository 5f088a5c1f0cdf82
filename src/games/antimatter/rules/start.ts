import { startHistory } from '../../../lib/history.ts';
import type { Entrance, Layout, Square } from './chamber.ts';
import { allMarked, withMark } from './marks.ts';
import type { LayoutSource, Phase, Puzzle, State } from './state.ts';

export type Setup =
  | { kind: 'board'; layout: Layout; source: LayoutSource }
  | { kind: 'setting'; size: number }
  | { kind: 'puzzle'; puzzle: Puzzle; layout: Layout; shown: Square[]; fired: Entrance[]; waiting: Entrance[] };

export function start(setup: Setup): State {
  switch (setup.kind) {
    case 'board':
      return untouched(setup.layout, setup.source, 'playing');
    case 'setting':
      return untouched({ size: setup.size, atoms: [] }, 'set', 'setting');
    case 'puzzle': {
      const { puzzle, layout, shown, fired, waiting } = setup;
      const marks = startHistory(withMark(allMarked(layout.size, 'none'), shown, 'guess'));
      return {
        ...untouched(layout, 'fair', 'playing'),
        puzzle,
        shown,
        fired: [...fired],
        waiting: [...waiting],
        marks,
      };
    }
  }
}

function untouched(layout: Layout, source: LayoutSource, phase: Phase): State {
  return {
    layout,
    source,
    phase,
    puzzle: null,
    shown: [],
    fired: [],
    waiting: [],
    ticked: [],
    marks: startHistory(allMarked(layout.size, 'none')),
    bookmark: null,
    takeBacks: 0,
    hinted: false,
  };
}
