import type { VNode } from 'preact';
import type { MenuProps, OptionsProps } from '../../../contract/screen.ts';
import { MenuItem } from '../../../ui/controls/buttons.tsx';
import { Stepper, Toggle } from '../../../ui/controls/fields.tsx';
import { BULB, CHAIN } from '../../../ui/controls/icon.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import { ATOM_COUNTS, SIZES } from '../rules/chamber.ts';
import type { Options } from '../setup/options.ts';
import { antimatterText } from '../text/index.ts';
import type { AntiMatter } from '../types.ts';

export function MenuItems({ origin, play }: MenuProps<AntiMatter, Options>): VNode {
  const text = useText(antimatterText);
  return (
    <>
      {origin.kind !== 'lesson' && (
        <MenuItem icon={BULB} name={text.lesson} onClick={() => play.resume({ mode: 'lesson' })} />
      )}
      {origin.kind !== 'setting' && (
        <MenuItem icon={CHAIN} name={text.setPuzzle} onClick={() => play.resume({ mode: 'setting' })} />
      )}
    </>
  );
}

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
