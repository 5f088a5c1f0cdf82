import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { useText } from '../hooks/text.ts';
import { classes } from '../layout/classes.ts';
import { uiText } from '../text/index.ts';
import styles from './fields.module.css';
import { Icon, MINUS, PLUS } from './icon.tsx';

interface FieldProps<Value> {
  label: string;
  /** A line of explanation below the label. */
  note?: string;
  value: Value;
  onChange(value: Value): void;
}

export function Toggle({ label, note, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <label class={styles.field}>
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        aria-checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface ChoiceProps<Value extends string> extends FieldProps<Value> {
  /** Each choice with its name, in the order shown. */
  choices: Readonly<Record<Value, string>>;
}

export function Choice<Value extends string>({ label, note, value, choices, onChange }: ChoiceProps<Value>): VNode {
  const group = useId();
  return (
    <fieldset class={classes(styles.field, styles.choice)}>
      <legend>{label}</legend>
      <div>
        {(Object.entries(choices) as [Value, string][]).map(([choice, name]) => (
          <label key={choice}>
            <input type="radio" name={group} checked={choice === value} onChange={() => onChange(choice)} />
            {name}
          </label>
        ))}
      </div>
      {note && <small>{note}</small>}
    </fieldset>
  );
}

interface NumberProps extends FieldProps<number> {
  least: number;
  most: number;
  step?: number;
  /** How the value reads, if not as the bare number. */
  shown?: string;
}

export function Slider({ label, note, value, least, most, step = 1, shown, onChange }: NumberProps): VNode {
  return (
    <label class={classes(styles.field, styles.slider)}>
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <b aria-hidden="true">{shown ?? value}</b>
      <input
        type="range"
        min={least}
        max={most}
        step={step}
        value={value}
        aria-valuetext={shown}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

export function Stepper({ label, note, value, least, most, step = 1, shown, onChange }: NumberProps): VNode {
  const text = useText(uiText);
  return (
    <div class={classes(styles.field, styles.stepper)}>
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <button
        type="button"
        class="round"
        aria-label={text.less(label)}
        disabled={value <= least}
        onClick={() => onChange(value - step)}
      >
        <Icon path={MINUS} />
      </button>
      <output aria-label={label}>{shown ?? value}</output>
      <button
        type="button"
        class="round"
        aria-label={text.more(label)}
        disabled={value >= most}
        onClick={() => onChange(value + step)}
      >
        <Icon path={PLUS} />
      </button>
    </div>
  );
}
