import type { VNode } from 'preact';
import { Dialog } from '../../../../ui/dialogs/dialog.tsx';
import { useText } from '../../../../ui/hooks/text.ts';
import { KeyList } from '../../../../ui/teaching/help.tsx';
import type { SheetProps } from '../editor.tsx';
import { editorText } from '../text/index.ts';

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
