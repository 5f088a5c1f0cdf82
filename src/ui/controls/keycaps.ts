import { useEffect, useState } from 'preact/hooks';
import { preferences } from '../../storage/preferences.ts';
import { useObservable } from '../hooks/observe.ts';
import { useText } from '../hooks/text.ts';
import { uiText } from '../text/index.ts';

const SIGNS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Comma: ',',
  Period: '.',
};

/** Only Chromium tells a page what the keyboard's keys type. */
interface WithKeyboard {
  keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

function useLayout(): ReadonlyMap<string, string> | undefined {
  const [layout, setLayout] = useState<ReadonlyMap<string, string>>();
  useEffect(() => {
    (navigator as WithKeyboard).keyboard?.getLayoutMap?.().then(setLayout, () => {});
  }, []);
  return layout;
}

/** Gives what is printed on some keys, each once. Without word from the browser or the player, that is QWERTY's. */
export function useKeycaps(): (keys: readonly string[]) => string[] {
  const named: Record<string, string> = useText(uiText).keys;
  const { keycaps } = useObservable(preferences);
  const layout = useLayout();

  function capOf(key: string): string {
    const cap = named[key] ?? keycaps[key] ?? layout?.get(key) ?? SIGNS[key] ?? key.replace(/^(Key|Digit)/, '');
    // In capitals, ß would become SS.
    return cap.length === 1 && cap !== 'ß' ? cap.toUpperCase() : cap;
  }

  return (keys) => [...new Set(keys.map(capOf))];
}
