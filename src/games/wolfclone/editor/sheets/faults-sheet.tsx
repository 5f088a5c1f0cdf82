import type { VNode } from 'preact';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { Dialog } from '../../../../ui/dialogs/dialog.tsx';
import { useObservable } from '../../../../ui/hooks/observe.ts';
import { useText } from '../../../../ui/hooks/text.ts';
import { type Fault, isError } from '../../level/faults.ts';
import { wolfcloneText } from '../../text/index.ts';
import editorStyles from '../editor.module.css';
import type { SheetProps } from '../editor.tsx';
import { CROSSED, TICK, WARNING } from '../icon-button.tsx';
import type { EditorSession } from '../session.ts';
import { editorText, faultText } from '../text/index.ts';
import styles from './sheets.module.css';

const ICONS = { sound: TICK, warning: WARNING, error: CROSSED };

function gravityOf(faults: readonly Fault[]): keyof typeof ICONS {
  if (faults.length === 0) return 'sound';
  return faults.some(isError) ? 'error' : 'warning';
}

export function FaultsButton({ session, onClick }: { session: EditorSession; onClick(): void }): VNode {
  const text = useText(faultText);
  const faults = useObservable(session.faults);
  const gravity = gravityOf(faults);
  const errors = faults.filter(isError).length;
  const label = text.summary(errors, faults.length - errors);
  return (
    <button type="button" class={editorStyles.check} data-gravity={gravity} aria-label={label} onClick={onClick}>
      <Icon path={ICONS[gravity]} />
      {faults.length > 0 && faults.length}
    </button>
  );
}

export function FaultsSheet({ session, camera, close }: SheetProps): VNode {
  const text = useText(faultText);
  const { place: placeName } = useText(editorText);
  const { difficulties } = useText(wolfcloneText);
  const faults = useObservable(session.faults);

  function show(fault: Fault): void {
    session.pointAt(fault);
    if (fault.place) camera.visit(fault.place);
    close();
  }

  function details(fault: Fault): string {
    const { place, only } = fault;
    const when = only && text.only(only.map((difficulty) => difficulties[difficulty]).join(', '));
    return [isError(fault) ? text.error : text.warning, place && placeName(place), when].filter(Boolean).join(' · ');
  }

  return (
    <Dialog title={text.title} onClose={close}>
      {faults.length === 0 && <p>{text.sound}</p>}
      {faults.map((fault, index) => (
        <button
          key={index}
          type="button"
          class={styles.row}
          data-gravity={gravityOf([fault])}
          onClick={() => show(fault)}
        >
          <Icon path={ICONS[gravityOf([fault])]} />
          <span>
            {text.causes[fault.cause]}
            <small>{details(fault)}</small>
          </span>
        </button>
      ))}
    </Dialog>
  );
}
