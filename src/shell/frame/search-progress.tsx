import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { cancelSearch, searching } from '../../engine/search-client.ts';
import { useObservable } from '../../ui/hooks/observe.ts';
import { useText } from '../../ui/hooks/text.ts';
import { frameText } from '../text/index.ts';
import styles from './frame.module.css';

/** Most searches end sooner, and a bar that flashed up for them would only distract. */
const SHOW_AFTER_MS = 350;

export function SearchProgress(): VNode | null {
  const text = useText(frameText);
  const search = useObservable(searching);
  const underWay = search !== null;
  const [isLong, setIsLong] = useState(false);

  useEffect(() => {
    setIsLong(false);
    const timer = underWay ? setTimeout(() => setIsLong(true), SHOW_AFTER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [underWay]);

  if (!search || !isLong) return null;
  return (
    <div class={styles.searchProgress}>
      <label>
        {text.searching}
        <progress value={search.share} />
      </label>
      <button type="button" class="button" onClick={cancelSearch}>
        {text.cancel}
      </button>
    </div>
  );
}
