import type { VNode } from 'preact';
import { Dialog } from '../../../../ui/dialogs/dialog.tsx';
import { useText } from '../../../../ui/hooks/text.ts';
import type { SheetProps } from '../editor.tsx';
import { EDITOR_ROUTE, editRoute } from '../links.ts';
import { savedLevels } from '../saved-levels.ts';
import { editorText } from '../text/index.ts';
import { Levels } from './levels.tsx';

export function LevelsSheet({ session, close }: SheetProps): VNode {
  const text = useText(editorText);

  /** The open level may be the one that was deleted. */
  function leave(): void {
    if (savedLevels(session.id).value) close();
    else location.replace(EDITOR_ROUTE);
  }

  return (
    <Dialog title={text.levels} onClose={leave}>
      <Levels openId={session.id} edit={(id) => (id === session.id ? close() : location.replace(editRoute(id)))} />
    </Dialog>
  );
}
