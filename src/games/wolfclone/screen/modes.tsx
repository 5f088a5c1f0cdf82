import type { VNode } from 'preact';
import type { MenuProps } from '../../../contract/screen.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { ModeButton, ModeList } from '../../../ui/modes/mode-list.tsx';
import { overtimeText } from '../overtime/text/index.ts';
import type { Options } from '../setup/options.ts';
import type { WolfClone } from '../types.ts';

export function Modes({ play }: MenuProps<WolfClone, Options>): VNode {
  const overtime = useText(overtimeText);
  return (
    <ModeList>
      <ModeButton name={overtime.title} about={overtime.about} onChoose={() => play.resume({ mode: 'overtime' })} />
    </ModeList>
  );
}
