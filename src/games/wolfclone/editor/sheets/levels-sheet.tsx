import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { localDay } from '../../../../engine/days.ts';
import { Dialog } from '../../../../ui/dialog.tsx';
import { dayText } from '../../../../ui/figures.ts';
import { Icon, PLUS, UNDO } from '../../../../ui/icon.tsx';
import { currentLanguage, useText } from '../../../../ui/text.ts';
import { useStored } from '../../../../ui/watching.ts';
import { CAMPAIGN } from '../../campaign/index.ts';
import { readLevelFile } from '../../level/file.ts';
import { type Level, LIMITS, widthOf } from '../../level/format.ts';
import { refusalWords } from '../../level/refusal-text.ts';
import { IconButton } from '../icon-button.tsx';
import { BIN, COPY, FOLDER } from '../icons.ts';
import { EDITOR_ROUTE, editRoute } from '../links.ts';
import { useTitles } from '../names.ts';
import { LevelPicture } from '../pictures.tsx';
import { type Listed, reshelve, shelf, shelve, shelvedLevels, unshelve } from '../shelf.ts';
import { starterLevel } from '../starter.ts';
import { editorText } from '../text.ts';
import type { SheetProps } from './props.ts';

async function openNew(level: Level): Promise<void> {
  location.replace(editRoute(await shelve(level)));
}

export function LevelsSheet({ desk, close }: SheetProps): VNode {
  const text = useText(editorText);
  const titleOf = useTitles();
  const [levels, setLevels] = useState<Listed[]>([]);
  useEffect(() => {
    shelvedLevels().then(setLevels);
  }, []);

  function openCopy(level: Level): void {
    openNew({ ...level, name: text.copyName(titleOf(level)).slice(0, LIMITS.nameLength) });
  }

  /** The open level may be the one that was deleted. */
  function leave(): void {
    if (shelf(desk.id).value) close();
    else location.replace(EDITOR_ROUTE);
  }

  return (
    <Dialog title={text.levels} onClose={leave}>
      <Beginnings newName={text.newName(levels.length + 1)} />
      {levels.map((listed) => (
        <OwnLevel
          key={listed.id}
          listed={listed}
          isOpen={listed.id === desk.id}
          open={() => (listed.id === desk.id ? close() : location.replace(editRoute(listed.id)))}
          copy={() => openCopy(listed.level)}
        />
      ))}
      <h3>{text.fromCampaign}</h3>
      {CAMPAIGN.map((level) => (
        <button key={titleOf(level)} type="button" class="wolf-editor-row" onClick={() => openCopy(level)}>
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
    else setProblem(reading ? refusalWords(reading.refusal, 'file')[currentLanguage()] : text.unreadable);
  }

  return (
    <>
      <div class="wolf-editor-buttons">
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
        <p class="wolf-editor-caution" role="alert">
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
}

function OwnLevel({ listed: { id, level, time }, isOpen, open, copy }: OwnLevelProps): VNode {
  const text = useText(editorText);
  const title = useTitles()(level);
  const isDeleted = useStored(shelf(id)) === null;
  const date = dayText(localDay(time));

  if (isDeleted) {
    return (
      <div class="wolf-editor-row">
        <span role="status">{text.removed(title)}</span>
        <button type="button" class="button" onClick={() => reshelve(id)}>
          <Icon path={UNDO} />
          {text.takeBack}
        </button>
      </div>
    );
  }
  return (
    <div class="wolf-editor-row">
      <button type="button" class="wolf-editor-row" aria-current={isOpen} onClick={open}>
        <LevelPicture level={level} />
        <span>
          <b>{title}</b>
          <small>{`${widthOf(level)} × ${level.rows.length} · ${date}`}</small>
        </span>
      </button>
      <IconButton label={text.copy(title)} icon={COPY} onClick={copy} />
      <IconButton label={text.remove(title)} icon={BIN} onClick={() => unshelve(id)} />
    </div>
  );
}
