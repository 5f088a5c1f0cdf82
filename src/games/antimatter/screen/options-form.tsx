import type { VNode } from 'preact';
import type { OptionsProps } from '../../../ui/disk.ts';
import { Stepper, Toggle } from '../../../ui/fields.tsx';
import { useText } from '../../../ui/text.ts';
import type { Options } from '../options.ts';
import { ATOM_COUNTS, SIZES } from '../rules/chamber.ts';
import { antimatterText } from '../text.ts';

export function OptionsForm({ options: { size, atomCount, fair }, change }: OptionsProps<Options>): VNode {
  const text = useText(antimatterText);
  return (
    <>
      <Stepper
        label={text.chamber}
        value={size}
        shown={`${size} × ${size}`}
        least={SIZES.least}
        most={SIZES.most}
        onChange={(next) => change({ size: next })}
      />
      <Stepper
        label={text.atoms}
        value={atomCount}
        least={ATOM_COUNTS.least}
        most={ATOM_COUNTS.most}
        onChange={(next) => change({ atomCount: next })}
      />
      <Toggle label={text.fair} note={text.fairNote} value={fair} onChange={(next) => change({ fair: next })} />
      <p>{text.optionsNote}</p>
    </>
  );
}
