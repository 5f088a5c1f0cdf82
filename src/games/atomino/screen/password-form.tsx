import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import fieldStyles from '../../../ui/controls/fields.module.css';
import { useText } from '../../../ui/hooks/text.ts';
import { levelOfPassword } from '../rules/levels.ts';
import { unlock } from '../setup/progress.ts';
import { atominoText } from '../text/index.ts';
import styles from './password-form.module.css';

const LONGEST_PASSWORD = 40;

/** Opens any level, reached or not. */
export function PasswordForm({ onChoose }: { onChoose(level: number): void }): VNode {
  const text = useText(atominoText);
  const [typed, setTyped] = useState('');
  const [isWrong, setWrong] = useState(false);

  function submit(event: Event): void {
    event.preventDefault();
    const level = levelOfPassword(typed);
    setWrong(level === undefined);
    if (level === undefined) return;
    unlock(level);
    onChoose(level);
  }

  function type(value: string): void {
    setTyped(value);
    setWrong(false);
  }

  return (
    <form class={styles.password} onSubmit={submit}>
      <label>
        {text.password}
        <input
          type="text"
          class={fieldStyles.textBox}
          value={typed}
          maxLength={LONGEST_PASSWORD}
          autocapitalize="characters"
          autocomplete="off"
          enterkeyhint="go"
          spellcheck={false}
          aria-invalid={isWrong}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button">
        {text.usePassword}
      </button>
      {isWrong && <p role="alert">{text.wrongPassword}</p>}
    </form>
  );
}
