import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { GameTypes } from '../../contract/game.ts';
import type { Play } from '../../contract/screen.ts';
import { sentences } from '../../i18n/figures.ts';
import { Observable } from '../../lib/observable.ts';
import { useLatest, useObservable } from '../hooks/observe.ts';
import { useCues } from '../hooks/screen.ts';

type Announcer = [region: VNode, say: (words: string) => void];

interface Said {
  words: string;
  count: number;
}

/** It keeps its own state, so that speaking does not render a whole screen again. */
function LiveRegion({ said }: { said: Observable<Said> }): VNode {
  const { words, count } = useObservable(said);
  return (
    <p class="unseen" role="status">
      <span key={count}>{words}</span>
    </p>
  );
}

/** A live region for screen readers, and how to speak through it. The same words twice are read twice. */
export function useAnnouncer(): Announcer {
  const [said] = useState(() => new Observable<Said>({ words: '', count: 0 }));
  return [<LiveRegion key="region" said={said} />, (words) => said.set({ words, count: said.value.count + 1 })];
}

/** Speaks of a move's cues in one breath. The status that they led to is sent, and so rendered, before them. */
export function useCommentary<G extends GameTypes>(
  play: Play<G>,
  wordsFor: (cue: G['cue']) => string | undefined,
): Announcer {
  const [region, say] = useAnnouncer();
  const latest = useLatest(wordsFor);
  const untold = useRef<G['cue'][]>([]);

  function tell(): void {
    const words = sentences(...untold.current.splice(0).map(latest.current));
    if (words) say(words);
  }

  useCues(play, (cue) => {
    if (untold.current.push(cue) === 1) queueMicrotask(tell);
  });
  return [region, say];
}
