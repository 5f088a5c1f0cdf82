import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { dayText } from '../../../../i18n/figures.ts';
import { localDay } from '../../../../lib/days.ts';
import { Icon, PLUS, UNDO } from '../../../../ui/controls/icon.tsx';
import { Dialog } from '../../../../ui/dialogs/dialog.tsx';
import { useText } from '../../../../ui/hooks/text.ts';
import { CAMPAIGN } from '../../campaign/index.ts';
import { readLevelFile } from '../../level/file.ts';
import { type Level, LIMITS } from '../../level/format.ts';
import { localizeLevel } from '../../level/localize.ts';
import { refusalText } from '../../text/index.ts';
import type { SheetProps } from '../editor.tsx';
import { BIN, COPY, FOLDER, IconButton } from '../icon-button.tsx';
import { EDITOR_ROUTE, editRoute } from '../links.ts';
import { useTitles } from '../names.ts';
import { LevelPicture, SavedLevelPicture } from '../pictures.tsx';
import { deleteLevel, loadSavedLevel, restoreLevel, savedLevels, saveNewLevel } from '../saved-levels.ts';
import { starterLevel } from '../starter.ts';
import { type LevelList, type Listed, listLevels } from '../summaries.ts';
import { editorText } from '../text/index.ts';
import styles from './sheets.module.css';

async function openNew(level: Level): Promise<void> {
  location.replace(editRoute(await saveNewLevel(level)));
}

export function LevelsSheet({ session, close }: SheetProps): VNode {
  const text = useText(editorText);
  const titleOf = useTitles();
  const [list, setList] = useState<LevelList>();
  const levels = list?.levels ?? [];
  useEffect(readList, []);

  function readList(): void {
    listLevels().then(setList);
  }

  function showUnread(): void {
    setList({ levels, isWhole: false });
  }

  function openCopy(level: Level): void {
    openNew({ ...level, name: text.copyName(titleOf(level)).slice(0, LIMITS.nameLength) });
  }

  async function copyOwn(id: string): Promise<void> {
    const saved = await loadSavedLevel(id);
    if (saved) openCopy(saved.level);
    else readList();
  }

  /** The open level may be the one that was deleted. */
  function leave(): void {
    if (savedLevels(session.id).value) close();
    else location.replace(EDITOR_ROUTE);
  }

  return (
    <Dialog title={text.levels} onClose={leave}>
      <Beginnings newName={text.newName(levels.length + 1)} />
      {!list && <p role="status">{text.listing}</p>}
      {list?.isWhole === false && (
        <>
          <p class={styles.caution} role="alert">
            {text.levelsUnread}
          </p>
          <div class={styles.buttons}>
            <button type="button" class="button" onClick={readList}>
              {text.tryAgain}
            </button>
          </div>
        </>
      )}
      {levels.map((listed) => (
        <OwnLevel
          key={listed.id}
          listed={listed}
          isOpen={listed.id === session.id}
          open={() => (listed.id === session.id ? close() : location.replace(editRoute(listed.id)))}
          copy={() => copyOwn(listed.id).catch(showUnread)}
          onUnread={showUnread}
        />
      ))}
      <h3>{text.fromCampaign}</h3>
      {CAMPAIGN.map(localizeLevel).map((level) => (
        <button key={titleOf(level)} type="button" class={styles.row} onClick={() => openCopy(level)}>
          <LevelPicture level={level} />
          <b>{titleOf(level)}</b>
          <Icon path={COPY} />
        </button>
      ))}
    </Dialog>
  );
}

function Beginnings({ newName }: { newName: string }): VNode {
  const text = useText(editorText);
  const chooser = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState('');

  async function openFile(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    const reading = await readLevelFile(file).catch(() => undefined);
    // Or choosing the same file again, once it is mended, would go unheard.
    input.value = '';
    if (reading?.level) await openNew(reading.level);
    else setProblem(reading ? refusalText.current.file(reading.refusal) : text.unreadable);
  }

  return (
    <>
      <div class={styles.buttons}>
        <button type="button" class="button" onClick={() => chooser.current?.click()}>
          <Icon path={FOLDER} />
          {text.openFile}
        </button>
        <button type="button" class="button main" onClick={() => openNew(starterLevel(newName))}>
          <Icon path={PLUS} />
          {text.newLevel}
        </button>
      </div>
      <input ref={chooser} type="file" hidden onChange={(event) => openFile(event.currentTarget)} />
      {problem && (
        <p class={styles.caution} role="alert">
          {problem}
        </p>
      )}
    </>
  );
}

interface OwnLevelProps {
  listed: Listed;
  isOpen: boolean;
  open(): void;
  copy(): void;
  onUnread(): void;
}

function OwnLevel({ listed, isOpen, open, copy, onUnread }: OwnLevelProps): VNode {
  const text = useText(editorText);
  const title = useTitles()(listed);
  const [isDeleted, setDeleted] = useState(listed.isDeleted);
  const { id, width, height, time } = listed;
  const date = dayText(localDay(time));
  useEffect(() => setDeleted(listed.isDeleted), [listed]);

  if (isDeleted) {
    return (
      <div class={styles.row}>
        <span role="status">{text.removed(title)}</span>
        <button type="button" class="button" onClick={() => restoreLevel(id).then(() => setDeleted(false))}>
          <Icon path={UNDO} />
          {text.takeBack}
        </button>
      </div>
    );
  }
  return (
    <div class={styles.row}>
      <button type="button" class={styles.row} aria-current={isOpen} onClick={open}>
        <SavedLevelPicture id={id} />
        <span>
          <b>{title}</b>
          <small>{`${width} × ${height} · ${date}`}</small>
        </span>
      </button>
      <IconButton class={styles.rowAction} label={text.copy(title)} icon={COPY} onClick={copy} />
      <IconButton
        class={styles.rowAction}
        label={text.remove(title)}
        icon={BIN}
        onClick={() => deleteLevel(id).then(() => setDeleted(true), onUnread)}
      />
    </div>
  );
}
