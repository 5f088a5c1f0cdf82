import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { applyImport, type Change, planImport, type Shelf } from '../../storage/backup.ts';
import { type BackupFault, BackupRefused, readBackup } from '../../storage/backup-file.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { notify } from '../../ui/notice.ts';
import { inEveryLanguage, useText } from '../../ui/text.ts';
import { tally } from './shelves.ts';
import { dataText } from './text.ts';

type Outcome = { changes: Change[] } | { fault: BackupFault };

function refusal(error: unknown): Outcome {
  return { fault: error instanceof BackupRefused ? error.fault : { cause: 'garbled' } };
}

/** Picks a backup, shows what it would change, and changes that only when the player agrees. */
export function ImportButton({ shelves }: { shelves: Shelf[] }): VNode {
  const text = useText(dataText);
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Outcome | null>(null);

  async function preview(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    try {
      setOutcome({ changes: await planImport(shelves, await readBackup(file)) });
    } catch (error) {
      setOutcome(refusal(error));
    }
    // Or choosing the same file again would do nothing.
    input.value = '';
  }

  async function apply(changes: Change[]): Promise<void> {
    try {
      await applyImport(changes);
      setOutcome(null);
      notify({ words: inEveryLanguage(dataText, (each) => each.imported) });
    } catch (error) {
      setOutcome(refusal(error));
    }
  }

  return (
    <>
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        {text.import}
      </button>
      <input ref={picker} type="file" hidden onChange={(event) => preview(event.currentTarget)} />
      {outcome && (
        <Dialog title={text.import} onClose={() => setOutcome(null)}>
          {'fault' in outcome ? <Fault fault={outcome.fault} /> : <Preview changes={outcome.changes} onApply={apply} />}
        </Dialog>
      )}
    </>
  );
}

function Fault({ fault }: { fault: BackupFault }): VNode {
  const text = useText(dataText);
  return (
    <p role="alert">
      {fault.cause === 'damaged' ? text.damaged(fault.key.slice(0, 60)) : text.faults[fault.cause]}{' '}
      {text.nothingChanged}
    </p>
  );
}

function Preview({ changes, onApply }: { changes: Change[]; onApply(changes: Change[]): void }): VNode {
  const text = useText(dataText);
  if (changes.length === 0) return <p>{text.nothingNew}</p>;
  const tallies = tally(changes);
  const titles = [...new Set(tallies.map(({ title }) => title))];
  return (
    <>
      <p>{text.willAdd}</p>
      <ul>
        {titles.map((title) => (
          <li key={title}>
            {title && `${title}: `}
            {tallies
              .filter((one) => one.title === title)
              .map(({ kind, count }) => text.kinds[kind]?.(count) ?? kind)
              .join(', ')}
          </li>
        ))}
      </ul>
      <p>{text.howMerged}</p>
      <div class="button-row">
        <button type="button" class="button main" onClick={() => onApply(changes)}>
          {text.importConfirm}
        </button>
      </div>
    </>
  );
}
