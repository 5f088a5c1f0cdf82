import type { VNode } from 'preact';
import { Dialog } from '../../../../ui/dialog.tsx';
import { KeyList } from '../../../../ui/help.tsx';
import { useText } from '../../../../ui/text.ts';
import { editorText } from '../text.ts';
import type { SheetProps } from './props.ts';

export function HelpSheet({ close }: SheetProps): VNode {
  const text = useText(editorText);
  return (
    <Dialog title={text.help} onClose={close}>
      {text.helpLines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <KeyList rows={text.keys} />
    </Dialog>
  );
}
