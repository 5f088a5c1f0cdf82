import type { VNode } from 'preact';
import type { MenuProps, OptionsProps } from '../../../contract/screen.ts';
import { MenuItem } from '../../../ui/controls/buttons.tsx';
import { Choice, Stepper, Toggle } from '../../../ui/controls/fields.tsx';
import { CHAIN } from '../../../ui/controls/icon.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import { ATOM_COUNTS, SIZES } from '../rules/chamber.ts';
import type { Options } from '../setup/options.ts';
import { antimatterText } from '../text/index.ts';
import type { AntiMatter } from '../types.ts';

export function MenuItems({ origin, play }: MenuProps<AntiMatter, Options>): VNode | null {
  const text = useText(antimatterText);
  if (origin.kind === 'setting') return null;
  return <MenuItem icon={CHAIN} name={text.setPuzzle} onClick={() => play.resume({ mode: 'setting' })} />;
}

export function OptionsForm({ options, change }: OptionsProps<Options>): VNode {
  const { size, atomCount, fair, deduce, grade } = options;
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
      <Toggle label={text.deduce} note={text.deduceNote} value={deduce} onChange={(next) => change({ deduce: next })} />
      {deduce ? (
        <Choice label={text.grade} value={grade} choices={text.grades} onChange={(next) => change({ grade: next })} />
      ) : (
        <Toggle label={text.fair} note={text.fairNote} value={fair} onChange={(next) => change({ fair: next })} />
      )}
      <p>{text.optionsNote}</p>
    </>
  );
}
