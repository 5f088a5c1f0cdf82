import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Shapes } from '../engine/game.ts';
import { Watched } from '../storage/watched.ts';
import type { Play } from './disk.ts';
import { useCues } from './screen-hooks.ts';
import { sentences } from './sentences.ts';
import { useLatest, useWatched } from './watching.ts';

type Announcer = [region: VNode, say: (words: string) => void];

interface Said {
  words: string;
  count: number;
}

/** It keeps its own state, so that speaking does not render a whole screen again. */
function LiveRegion({ said }: { said: Watched<Said> }): VNode {
  const { words, count } = useWatched(said);
  return (
    <p class="unseen" role="status">
      <span key={count}>{words}</span>
    </p>
  );
}

/** A live region for screen readers, and how to speak through it. The same words twice are read twice. */
export function useAnnouncer(): Announcer {
  const [said] = useState(() => new Watched<Said>({ words: '', count: 0 }));
  return [<LiveRegion key="region" said={said} />, (words) => said.set({ words, count: said.value.count + 1 })];
}

/** Speaks of a move's cues in one breath. The status that they led to is sent, and so rendered, before them. */
export function useCommentary<S extends Shapes>(
  play: Play<S>,
  wordsFor: (cue: S['cue']) => string | undefined,
): Announcer {
  const [region, say] = useAnnouncer();
  const latest = useLatest(wordsFor);
  const untold = useRef<S['cue'][]>([]);

  function tell(): void {
    const words = sentences(...untold.current.splice(0).map(latest.current));
    if (words) say(words);
  }

  useCues(play, (cue) => {
    if (untold.current.push(cue) === 1) queueMicrotask(tell);
  });
  return [region, say];
}
