import type { VNode } from 'preact';
import { useCallback, useState } from 'preact/hooks';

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
