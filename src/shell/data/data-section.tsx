import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { localDay } from '../../lib/days.ts';
import { type BackupSection, gatherRecords, setAsideRecords } from '../../storage/backup.ts';
import { BackupRefused, writeBackup } from '../../storage/backup-file.ts';
import { eraseEverything } from '../../storage/database.ts';
import { lastSetAside, saving } from '../../storage/health.ts';
import { isPersistent, persist } from '../../storage/persistence.ts';
import { Dialog } from '../../ui/dialogs/dialog.tsx';
import { shareFile } from '../../ui/dialogs/share.ts';
import { useObservable } from '../../ui/hooks/observe.ts';
import { useText } from '../../ui/hooks/text.ts';
import { classes } from '../../ui/layout/classes.ts';
import { useLoaded } from '../loading.ts';
import pageStyles from '../pages/page.module.css';
import { ImportButton } from './import.tsx';
import { loadSections } from './sections.ts';
import { dataText } from './text/index.ts';

function offerJson(name: string, json: BlobPart): Promise<void> {
  const day = localDay(Date.now());
  return shareFile(new File([json], `diskbox-${name}-${day}.json`, { type: 'application/json' }));
}

export function DataSection(): VNode | null {
  const text = useText(dataText);
  // Loaded ahead, because a share sheet opens only within moments of the tap.
  const sections = useLoaded(loadSections);
  if (!sections) return null;
  return (
    <section>
      <h2>{text.title}</h2>
      <p>{text.why}</p>
      <div class={pageStyles.buttonRow}>
        <ExportButton sections={sections} />
        <ImportButton sections={sections} />
      </div>
      <Persistence />
      <SetAside />
      <Erase />
    </section>
  );
}

function ExportButton({ sections }: { sections: BackupSection[] }): VNode {
  const text = useText(dataText);
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<{ error: unknown } | null>(null);

  async function exportBackup(): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    try {
      const file = writeBackup(await gatherRecords(sections), new Date());
      // Some share sheets never answer, so this is not waited for.
      offerJson('backup', file);
    } catch (error) {
      setFailure({ error });
    }
    setBusy(false);
  }

  function causeOf(error: unknown): string {
    const fault = error instanceof BackupRefused ? error.fault : undefined;
    if (fault && 'key' in fault) return text.partFaults[fault.cause](fault.key);
    return fault?.cause === 'too-large' ? text.tooMuch : text.faults['not-read'];
  }

  return (
    <>
      <button type="button" class="button" aria-disabled={isBusy} onClick={exportBackup}>
        {isBusy ? text.exporting : text.export}
      </button>
      {failure && (
        <Dialog title={text.export} onClose={() => setFailure(null)}>
          <p role="alert">
            {text.notExported} {causeOf(failure.error)}
          </p>
        </Dialog>
      )}
    </>
  );
}

function Persistence(): VNode {
  const text = useText(dataText);
  const [answer, setAnswer] = useState<'granted' | 'notGranted' | 'declined'>();
  useEffect(() => {
    isPersistent().then((granted) => setAnswer(granted ? 'granted' : 'notGranted'));
  }, []);

  async function ask(): Promise<void> {
    setAnswer((await persist()) ? 'granted' : 'declined');
  }

  return (
    <>
      <p aria-live="polite">{answer && text.persistence[answer]}</p>
      {answer === 'notGranted' && (
        <div class={pageStyles.buttonRow}>
          <button type="button" class="button" onClick={ask}>
            {text.askToKeep}
          </button>
        </div>
      )}
    </>
  );
}

function SetAside(): VNode | null {
  const text = useText(dataText);
  const latest = useObservable(lastSetAside);
  const isSaving = useObservable(saving);
  const [records, setRecords] = useState<Record<string, unknown> | 'unread'>({});
  useEffect(() => {
    setAsideRecords().then(setRecords, () => setRecords('unread'));
  }, [latest, isSaving]);

  if (records === 'unread') return <p>{text.setAsideUnread}</p>;
  const count = Object.keys(records).length;
  if (count === 0) return null;
  return (
    <>
      <p>{text.setAside(count)}</p>
      <div class={pageStyles.buttonRow}>
        <button type="button" class="button" onClick={() => offerJson('unreadable', JSON.stringify(records, null, 1))}>
          {text.exportSetAside}
        </button>
      </div>
    </>
  );
}

function Erase(): VNode {
  const text = useText(dataText);
  const [step, setStep] = useState<'asking' | 'failed' | null>(null);

  function erase(): void {
    eraseEverything().then(
      () => location.reload(),
      () => setStep('failed'),
    );
  }

  return (
    <div class={pageStyles.buttonRow}>
      <button type="button" class={classes('button', pageStyles.refusal)} onClick={() => setStep('asking')}>
        {text.erase}
      </button>
      {step && (
        <Dialog title={text.eraseTitle} onClose={() => setStep(null)}>
          <p>{text.eraseWarning}</p>
          {step === 'failed' && <p role="alert">{text.notErased}</p>}
          <div class={pageStyles.buttonRow}>
            <button type="button" class="button" onClick={() => setStep(null)}>
              {text.cancel}
            </button>
            <button type="button" class="button main" onClick={erase}>
              {text.eraseConfirm}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
