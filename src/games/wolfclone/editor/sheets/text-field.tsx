import type { VNode } from 'preact';
import fieldStyles from '../../../../ui/controls/fields.module.css';
import { classes } from '../../../../ui/layout/classes.ts';
import styles from './sheets.module.css';

interface TextFieldProps {
  label: string;
  value: string;
  longest: number;
  onChange(value: string): void;
}

export function TextField({ label, value, longest, onChange }: TextFieldProps): VNode {
  return (
    <label class={classes(fieldStyles.field, styles.textField)}>
      {label}
      <input
        class={fieldStyles.textBox}
        value={value}
        maxLength={longest}
        autocomplete="off"
        onInput={(event) => onChange(event.currentTarget.value.slice(0, longest))}
      />
    </label>
  );
}
