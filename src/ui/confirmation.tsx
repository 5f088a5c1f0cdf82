import type { ComponentChildren, VNode } from 'preact';
import { Dialog } from './dialog.tsx';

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
      <div class="dialog-answers">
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
