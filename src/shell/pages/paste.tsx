import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GAMES } from '../../games/index.ts';
import { readRoute, routeInText } from '../../links/route.ts';
import fieldStyles from '../../ui/controls/fields.module.css';
import { useText } from '../../ui/hooks/text.ts';
import { replaceRoute } from '../navigation.ts';
import { pageText } from '../text/index.ts';
import styles from './page.module.css';

const PLACES = [...GAMES.map(({ id }) => id), 'daily', 'scores', 'help', 'settings', 'about', 'install'];

/** iOS opens links in Safari, never in the installed app, so they have to be carried over by hand. */
export function Paste(): VNode {
  const { pasting } = useText(pageText);
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<'refused' | 'clipboardRefused' | null>(null);

  function open(text: string): void {
    const found = routeInText(text);
    const isOurs = found !== null && PLACES.includes(readRoute(found).place);
    setTyped(text);
    setProblem(isOurs ? null : 'refused');
    if (isOurs) replaceRoute(found);
  }

  function submit(event: Event): void {
    event.preventDefault();
    open(typed);
  }

  function readClipboard(): void {
    navigator.clipboard.readText().then(open, () => setProblem('clipboardRefused'));
  }

  return (
    <form onSubmit={submit}>
      <p>{pasting.why}</p>
      <label>
        {pasting.label}
        <input
          type="text"
          class={fieldStyles.textBox}
          inputMode="url"
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      {problem && (
        <p role="alert" class={styles.refusal}>
          {pasting[problem]}
        </p>
      )}
      <div class={styles.buttonRow}>
        {navigator.clipboard && 'readText' in navigator.clipboard && (
          <button type="button" class="button" onClick={readClipboard}>
            {pasting.fromClipboard}
          </button>
        )}
        <button type="submit" class="button main">
          {pasting.open}
        </button>
      </div>
    </form>
  );
}
