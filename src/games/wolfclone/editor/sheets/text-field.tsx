import type { VNode } from 'preact';

interface TextFieldProps {
  label: string;
  value: string;
  longest: number;
  onChange(value: string): void;
}

export function TextField({ label, value, longest, onChange }: TextFieldProps): VNode {
  return (
    <label class="field wolf-editor-text">
      {label}
      <input
        class="text-box"
        value={value}
        maxLength={longest}
        autocomplete="off"
        onInput={(event) => onChange(event.currentTarget.value.slice(0, longest))}
      />
    </label>
  );
}
