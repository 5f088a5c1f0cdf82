import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Keymap } from '../../input/keys.ts';
import { withListeners } from '../../input/listen.ts';
import { preferences } from '../../storage/preferences.ts';
import { useKeyTable } from '../../ui/hooks/keymap.ts';
import { useLatest } from '../../ui/hooks/observe.ts';
import { useText } from '../../ui/hooks/text.ts';
import { classes } from '../../ui/layout/classes.ts';
import { keysText } from '../text/index.ts';
import { Caps, useKeyRows } from './key-list.tsx';
import styles from './keys.module.css';
import { isReserved, rebound } from './rebind.ts';

function store(game: string, changes: Record<string, string[]>, { code, key }: KeyboardEvent): void {
  const isPrinted = key.trim().length === 1 && !code.startsWith('Numpad');
  preferences.update((before) => ({
    ...before,
    keys: { ...before.keys, [game]: { ...before.keys[game], ...changes } },
    keycaps: isPrinted ? { ...before.keycaps, [code]: key } : before.keycaps,
  }));
}

/** While it is enabled, no key but Tab reaches the page. */
function useNextKey(enabled: boolean, onKey: (event: KeyboardEvent) => void): void {
  const latest = useLatest(onKey);
  useLayoutEffect(() => {
    function take(event: KeyboardEvent): void {
      if (event.code === 'Tab') return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) latest.current(event);
    }
    return enabled
      ? withListeners(({ signal }) => addEventListener('keydown', take, { signal, capture: true }))
      : undefined;
  }, [enabled, latest]);
}

/** Folded away, as a phone has no use for it. */
export function KeysForm({ keymap }: { keymap: Keymap }): VNode {
  const text = useText(keysText);
  const table = useKeyTable(keymap);
  const rows = useKeyRows(keymap);
  const [asking, setAsking] = useState<string | null>(null);
  const [news, setNews] = useState<string>();

  useNextKey(asking !== null, (event) => {
    const row = rows.find(({ action }) => action === asking);
    if (!row || event.code === 'Escape') return setAsking(null);
    if (isReserved(keymap, event)) return setNews(text.reserved);
    const changes = rebound(table, row.action, event);
    const loser = rows.find(({ action }) => action !== asking && action in changes);
    store(keymap.game, changes, event);
    setNews(loser ? text.exchanged(row.name, loser.name) : text.changed(row.name));
    setAsking(null);
  });

  function reset(): void {
    preferences.update((before) => ({ ...before, keys: { ...before.keys, [keymap.game]: {} } }));
    setNews(text.wereReset);
  }

  return (
    <details class={styles.keysForm}>
      <summary>{text.title}</summary>
      <p role="status">{news ?? text.howToChange}</p>
      {rows.map(({ action, name, caps }) => (
        <button
          key={action}
          type="button"
          aria-pressed={asking === action}
          onClick={() => setAsking(asking === action ? null : action)}
          onBlur={() => setAsking(null)}
        >
          <span>{name}</span> {asking === action ? <b>{text.press}</b> : <Caps caps={caps} />}
        </button>
      ))}
      <button type="button" class={classes('button', styles.reset)} onClick={reset}>
        {text.reset}
      </button>
    </details>
  );
}
