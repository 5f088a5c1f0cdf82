import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isEnter } from '../../input/keys.ts';
import { LONGEST_NAME } from '../../storage/scores.ts';
import fieldStyles from '../../ui/controls/fields.module.css';

interface NameFieldProps {
  initial: string;
  label?: string;
  takesFocus?: boolean;
  onName(name: string): void;
  onLeave?(): void;
}

/** Each letter typed is handed on, so there is nothing to confirm or to lose. */
export function NameField({ initial, label, takesFocus, onName, onLeave }: NameFieldProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(initial);
  useLayoutEffect(() => {
    if (takesFocus) field.current?.focus();
  }, [takesFocus]);

  function type(value: string): void {
    setTyped(value);
    onName(value.trim());
  }

  return (
    <input
      ref={field}
      type="text"
      class={fieldStyles.textBox}
      aria-label={label}
      value={typed}
      maxLength={LONGEST_NAME}
      autocomplete="nickname"
      enterkeyhint="done"
      spellcheck={false}
      onInput={(event) => type(event.currentTarget.value)}
      onKeyDown={(event) => isEnter(event) && event.currentTarget.blur()}
      onBlur={onLeave}
    />
  );
}
