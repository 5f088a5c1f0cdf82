import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { GAMES } from '../../games/index.ts';
import { phrase } from '../../i18n/catalogue.ts';
import { applyImport, planImport } from '../../storage/backup.ts';
import { type BackupFault, BackupRefused, type Records, readBackup } from '../../storage/backup-file.ts';
import type { BackupSection, Gain } from '../../storage/backup-section.ts';
import { Dialog } from '../../ui/dialogs/dialog.tsx';
import { notify } from '../../ui/dialogs/notice.ts';
import { useText } from '../../ui/hooks/text.ts';
import pageStyles from '../pages/page.module.css';
import { dataText } from './text/index.ts';

type Outcome = { records: Records; gains: Gain[] } | { fault: BackupFault } | 'reading' | 'writing';

function refusal(error: unknown): Outcome {
  return { fault: error instanceof BackupRefused ? error.fault : { cause: 'garbled' } };
}

/** Picks a backup, shows what it would change, and changes that only when the player agrees. */
export function ImportButton({ sections }: { sections: BackupSection[] }): VNode {
  const text = useText(dataText);
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Outcome | null>(null);

  async function preview(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    setOutcome('reading');
    try {
      const records = await readBackup(file);
      setOutcome({ records, gains: await planImport(sections, records) });
    } catch (error) {
      setOutcome(refusal(error));
    }
    // Or choosing the same file again would do nothing.
    input.value = '';
  }

  async function apply(records: Records): Promise<void> {
    setOutcome('writing');
    try {
      await applyImport(sections, records);
      setOutcome(null);
      notify({ message: phrase(dataText, (each) => each.imported) });
    } catch (error) {
      setOutcome(refusal(error));
    }
  }

  function contentOf(shown: Outcome): VNode {
    if (typeof shown === 'string') return <p role="status">{text[shown]}</p>;
    if ('fault' in shown) return <Fault fault={shown.fault} />;
    return <Preview gains={shown.gains} onApply={() => apply(shown.records)} />;
  }

  return (
    <>
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        {text.import}
      </button>
      <input ref={picker} type="file" hidden onChange={(event) => preview(event.currentTarget)} />
      {outcome && (
        <Dialog title={text.import} onClose={() => setOutcome(null)}>
          {contentOf(outcome)}
        </Dialog>
      )}
    </>
  );
}

function Fault({ fault }: { fault: BackupFault }): VNode {
  const text = useText(dataText);

  function cause(): string {
    if ('key' in fault) return text.partFaults[fault.cause](fault.key.slice(0, 60));
    return 'line' in fault ? text.lineFaults[fault.cause](fault.line) : text.faults[fault.cause];
  }

  return (
    <p role="alert">
      {cause()} {text.nothingChanged}
    </p>
  );
}

interface Tally {
  kind: string;
  /** The game's title, if it is about one. */
  title: string | undefined;
  count: number;
}

/** Adds up the gains of each kind and game. */
function tally(gains: Gain[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const { kind, game, count } of gains) {
    const title = GAMES.find(({ id }) => id === game)?.title;
    const before = tallies.get(`${kind}/${title}`)?.count ?? 0;
    tallies.set(`${kind}/${title}`, { kind, title, count: before + count });
  }
  return [...tallies.values()];
}

function Preview({ gains, onApply }: { gains: Gain[]; onApply(): void }): VNode {
  const text = useText(dataText);
  if (gains.length === 0) return <p>{text.nothingNew}</p>;
  const tallies = tally(gains);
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
              .map(
                ({ kind, count }) => (text.kinds as Record<string, (count: number) => string>)[kind]?.(count) ?? kind,
              )
              .join(', ')}
          </li>
        ))}
      </ul>
      <p>{text.howMerged}</p>
      {gains.some(({ kind }) => kind === 'levels') && <p>{text.levelsKept}</p>}
      <div class={pageStyles.buttonRow}>
        <button type="button" class="button main" onClick={onApply}>
          {text.importConfirm}
        </button>
      </div>
    </>
  );
}
