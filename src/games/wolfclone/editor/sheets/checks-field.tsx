import type { VNode } from 'preact';
import fieldStyles from '../../../../ui/controls/fields.module.css';
import { classes } from '../../../../ui/layout/classes.ts';

interface ChecksFieldProps<Value extends string> {
  label: string;
  choices: readonly Value[];
  names: Readonly<Record<Value, string>>;
  value: readonly Value[];
  /** Gets them in the order of `choices`. */
  onChange(value: Value[]): void;
}

/** A `Choice` of any number. */
export function ChecksField<Value extends string>(props: ChecksFieldProps<Value>): VNode {
  const { label, choices, names, value, onChange } = props;
  const toggle = (toggled: Value): void =>
    onChange(choices.filter((choice) => value.includes(choice) !== (choice === toggled)));
  return (
    <fieldset class={classes(fieldStyles.field, fieldStyles.choice)}>
      <legend>{label}</legend>
      <div>
        {choices.map((choice) => (
          <label key={choice}>
            <input type="checkbox" checked={value.includes(choice)} onChange={() => toggle(choice)} />
            {names[choice]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
