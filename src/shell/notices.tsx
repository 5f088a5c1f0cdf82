import { createPortal, type VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { phrase } from '../i18n/catalogue.ts';
import { lastSetAside, outdated, readable, saving } from '../storage/health.ts';
import { CLOSE, Icon } from '../ui/controls/icon.tsx';
import { type Notice, notice, notify, openDialogs } from '../ui/dialogs/notice.ts';
import { useObservable } from '../ui/hooks/observe.ts';
import { useText } from '../ui/hooks/text.ts';
import { homeText } from './home/text/index.ts';
import styles from './notices.module.css';

export function Notices({ inGame }: { inGame: boolean }): VNode {
  const text = useText(homeText);
  const shown = useObservable(notice);
  const dialog = useObservable(openDialogs).at(-1);
  const setAside = useObservable(lastSetAside);
  const isSaving = useObservable(saving);
  const isReadable = useObservable(readable);
  const isOutdated = useObservable(outdated);

  useEffect(() => {
    if (setAside) notify({ message: phrase(homeText, (each) => each.setAside), alert: true });
  }, [setAside]);

  const region = <div aria-live="polite">{shown && <Toast shown={shown} isLow={!inGame && !dialog} />}</div>;
  return (
    <aside>
      {dialog ? createPortal(region, dialog) : region}
      <div class={styles.warnings} role="status">
        {!isSaving && <p>{isReadable ? text.notSaving : text.notReading}</p>}
        {isOutdated && <p>{text.outdated}</p>}
      </div>
    </aside>
  );
}

/** A game keeps its controls at the bottom, and a page its title at the top. */
function Toast({ shown: { message, alert, action }, isLow }: { shown: Notice; isLow: boolean }): VNode {
  const text = useText(homeText);

  function act(): void {
    notice.set(null);
    action?.run();
  }

  return (
    <div class={styles.toast} data-low={isLow}>
      <p role={alert ? 'alert' : undefined}>{message()}</p>
      {action && (
        <button type="button" onClick={act}>
          {action.name()}
        </button>
      )}
      {alert && (
        <button type="button" aria-label={text.dismiss} onClick={() => notice.set(null)}>
          <Icon path={CLOSE} />
        </button>
      )}
    </div>
  );
}
