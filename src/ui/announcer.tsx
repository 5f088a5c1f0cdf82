import type { VNode } from 'preact';
import { useCallback, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Shapes } from '../engine/game.ts';
import type { Play } from './disk.ts';
import { useCues } from './screen-hooks.ts';

import { sentences } from './sentences.ts';

/** A live region for screen readers, and how to speak through it. The same words twice are read twice. */
export function useAnnouncer(): [region: VNode, say: (words: string) => void] {
  const [said, setSaid] = useState({ words: '', count: 0 });
  const say = useCallback((words: string) => setSaid(({ count }) => ({ words, count: count + 1 })), []);
  const region = (
    <p class="unseen" role="status">
      <span key={said.count}>{said.words}</span>
    </p>
  );
  return [region, say];
}

/** Speaks of a game's cues. `wordsFor` is asked only once the status that they led to has been rendered. */
export function useCommentary<S extends Shapes>(
  play: Play<S>,
  wordsFor: (cue: S['cue']) => string | undefined,
): ReturnType<typeof useAnnouncer> {
  const [region, say] = useAnnouncer();
  const untold = useRef<S['cue'][]>([]);
  const [, setHeard] = useState(0);
  useCues(play, (cue) => {
    untold.current.push(cue);
    setHeard((count) => count + 1);
  });
  useLayoutEffect(() => {
    const words = sentences(...untold.current.splice(0).map(wordsFor));
    if (words) say(words);
  });
  return [region, say];
}
