import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../lib/numbers.ts';
import fieldStyles from '../../../ui/controls/fields.module.css';
import { useStored } from '../../../ui/hooks/observe.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { LEVELS, levelAt, levelOfPassword } from '../rules/levels.ts';
import { progress, unlock } from '../setup/progress.ts';
import { atominoText } from '../text/index.ts';
import styles from './level-chooser.module.css';

const LONGEST_PASSWORD = 40;

interface LevelChooserProps {
  chosen: number;
  onChoose(level: number): void;
}

function PasswordForm({ onChoose }: Pick<LevelChooserProps, 'onChoose'>): VNode {
  const text = useText(atominoText);
  const [typed, setTyped] = useState('');
  const [answer, setAnswer] = useState<number | 'wrong' | null>(null);

  function submit(event: Event): void {
    event.preventDefault();
    const level = levelOfPassword(typed);
    setAnswer(level ?? 'wrong');
    if (level === undefined) return;
    unlock(level);
    onChoose(level);
  }

  function type(value: string): void {
    setTyped(value);
    setAnswer(null);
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
          aria-invalid={answer === 'wrong'}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button">
        {text.usePassword}
      </button>
      {answer === 'wrong' && <p role="alert">{text.wrongPassword}</p>}
      {typeof answer === 'number' && <p role="status">{text.levelOpened(answer)}</p>}
    </form>
  );
}

/** The levels reached so far, and a password for any other. */
export function LevelChooser({ chosen, onChoose }: LevelChooserProps): VNode {
  const text = useText(atominoText);
  const reached = useStored(progress).level;
  const levels = range(LEVELS.length).map((index) => index + 1);
  return (
    <>
      <PasswordForm onChoose={onChoose} />
      <div class={styles.levels}>
        {levels.map((level) => (
          <button
            key={level}
            type="button"
            class={level === chosen ? 'button main' : 'button'}
            aria-label={text.level(level)}
            aria-current={level === chosen}
            disabled={level > reached}
            onClick={() => onChoose(level)}
          >
            {level}
          </button>
        ))}
      </div>
      {reached > 1 && <p>{text.passwordOf(reached, levelAt(reached).password)}</p>}
    </>
  );
}
