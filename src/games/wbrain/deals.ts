import type { Deal, Play } from '../../ui/disk.ts';
import { searchesOf } from '../../ui/search.ts';
import type { Setup } from './rules/state.ts';
import type { WBrain } from './shapes.ts';

const PUZZLE_SLOT = 'main';
const LESSON_SLOT = 'lesson';

export const search = searchesOf<typeof import('./searches.ts')>('wbrain');

export function dealOf(setup: Setup): Deal<WBrain> {
  return { setup, slot: setup.kind === 'lesson' ? LESSON_SLOT : PUZZLE_SLOT };
}

export function openLesson(play: Play<WBrain>): void {
  play.resume(LESSON_SLOT, () => dealOf({ kind: 'lesson', stage: 0 }));
}

export function leaveLesson(play: Play<WBrain>): void {
  play.resume(PUZZLE_SLOT);
}
