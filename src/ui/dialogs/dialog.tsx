import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { CLOSE, Icon } from '../controls/icon.tsx';
import { useGestures } from '../hooks/input.ts';
import { useText } from '../hooks/text.ts';
import { classes } from '../layout/classes.ts';
import { uiText } from '../text/index.ts';
import styles from './dialog.module.css';
import { openDialogs } from './notice.ts';

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. Escape and Android's Back close it, as does a swipe down or a tap outside. */
export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const text = useText(uiText);
  const dialog = useRef<HTMLDialogElement>(null);
  const header = useRef<HTMLElement>(null);
  const titleId = useId();
  const closed = useRef(false);

  /** The `close` event comes a frame late, when it would shut the next dialog too, so it is only the last resort. */
  function close(): void {
    if (closed.current) return;
    closed.current = true;
    dialog.current?.close();
    onClose();
  }

  /** A click on a child bubbles up to the dialog, as does the `cancel` of a file picker. */
  function closeOnOwn({ target }: Event): void {
    if (target === dialog.current) close();
  }

  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      // A dialog that is removed rather than closed does not hand the focus back.
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus());
    };
  }, []);
  useLayoutEffect(() => {
    const element = dialog.current;
    if (element) openDialogs.set([...openDialogs.value, element]);
    return () => openDialogs.set(openDialogs.value.filter((open) => open !== element));
  }, []);
  useGestures(header, { swipe: (direction) => direction === 'down' && close() });

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a click on the dialog itself is on its backdrop, whose key is Escape
    <dialog
      class={styles.dialog}
      ref={dialog}
      aria-labelledby={titleId}
      onCancel={closeOnOwn}
      onClose={close}
      onClick={closeOnOwn}
    >
      <header ref={header}>
        <h2 id={titleId}>{title}</h2>
        <button type="button" class="round" aria-label={text.close} onClick={close}>
          <Icon path={CLOSE} />
        </button>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text must be scrollable by keyboard */}
      <div class={classes('prose', styles.body)} tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmationProps {
  title: string;
  /** The names of the two buttons. */
  refuse: string;
  agree: string;
  onAgree(): void;
  /** Called whatever the answer. */
  onClose(): void;
  children: ComponentChildren;
}

/** Asks before something that cannot be undone. */
export function Confirmation({ title, refuse, agree, onAgree, onClose, children }: ConfirmationProps): VNode {
  function agreeAndClose(): void {
    onClose();
    onAgree();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div class={styles.answers}>
        <button type="button" class="button main" onClick={onClose}>
          {refuse}
        </button>
        <button type="button" class="button" onClick={agreeAndClose}>
          {agree}
        </button>
      </div>
    </Dialog>
  );
}
