import type { VNode } from 'preact';
import { Dialog } from '../../../../ui/dialogs/dialog.tsx';
import { useText } from '../../../../ui/hooks/text.ts';
import type { SheetProps } from '../editor.tsx';
import { useNames } from '../names.ts';
import { GROUPS, type Group, type Item, idOf } from '../palette.ts';
import { ItemPicture } from '../pictures.tsx';
import { editorText } from '../text/index.ts';
import styles from './sheets.module.css';

/** These are many, and their pictures say more than their names. */
const UNLABELLED: readonly Group[] = ['floors', 'walls', 'secrets'];

export function PaletteSheet({ session, close }: SheetProps): VNode {
  const text = useText(editorText);
  const nameOf = useNames();

  function pick(item: Item): void {
    session.pick(item);
    close();
  }

  return (
    <Dialog title={text.palette} onClose={close}>
      {(Object.keys(GROUPS) as Group[]).map((group) => (
        <section key={group}>
          <h3>{text.groups[group]}</h3>
          <div class={styles.palette} data-labelled={!UNLABELLED.includes(group)}>
            {GROUPS[group].map((item) => (
              <button key={idOf(item)} type="button" title={nameOf(item)} onClick={() => pick(item)}>
                <ItemPicture item={item} />
                <span class={UNLABELLED.includes(group) ? 'unseen' : undefined}>{nameOf(item)}</span>
              </button>
            ))}
          </div>
        </section>
      ))}
    </Dialog>
  );
}
