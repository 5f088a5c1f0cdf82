import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import fieldStyles from '../../../../ui/controls/fields.module.css';
import { Icon, SHARE } from '../../../../ui/controls/icon.tsx';
import { Dialog } from '../../../../ui/dialogs/dialog.tsx';
import { addressOf, isLongForChat, shareFile, shareLink } from '../../../../ui/dialogs/share.ts';
import { useObservable } from '../../../../ui/hooks/observe.ts';
import { useText } from '../../../../ui/hooks/text.ts';
import { isError } from '../../level/faults.ts';
import { type Level, LIMITS } from '../../level/format.ts';
import { bytesOf, writeLevel } from '../../level/write.ts';
import type { SheetProps } from '../editor.tsx';
import { SAVE } from '../icon-button.tsx';
import { shareRoute } from '../links.ts';
import { useTitles } from '../names.ts';
import { editorText } from '../text/index.ts';
import styles from './sheets.module.css';

function fileOf(level: Level, title: string): File {
  const name = title.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? 'level';
  return new File([writeLevel(level)], `${name}.wolfclone.json`, { type: 'application/json' });
}

export function ShareSheet({ session, close }: SheetProps): VNode {
  const text = useText(editorText);
  const level = useObservable(session.draft.level);
  const faults = useObservable(session.faults);
  const title = useTitles()(level);
  const isTooLarge = bytesOf(level) > LIMITS.bytes;
  // Packed ahead, because a share sheet opens only straight from a tap.
  const [route, setRoute] = useState('');
  useEffect(() => {
    shareRoute(level).then(setRoute);
  }, [level]);

  function share(): void {
    shareLink(route, title);
    close();
  }

  return (
    <Dialog title={text.share} onClose={close}>
      <p>{text.shareNote}</p>
      {faults.some(isError) && <p class={styles.caution}>{text.shareFaults}</p>}
      {isLongForChat(addressOf(route)) && !isTooLarge && <p class={styles.caution}>{text.shareLong}</p>}
      {isTooLarge && <p class={styles.caution}>{text.shareTooLarge}</p>}
      <input
        class={fieldStyles.textBox}
        aria-label={text.link}
        readOnly
        value={route && addressOf(route)}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class={styles.buttons}>
        <button type="button" class="button" onClick={() => shareFile(fileOf(level, title))}>
          <Icon path={SAVE} />
          {text.saveFile}
        </button>
        <button type="button" class="button main" disabled={route === ''} onClick={share}>
          <Icon path={SHARE} />
          {text.shareLink}
        </button>
      </div>
    </Dialog>
  );
}
