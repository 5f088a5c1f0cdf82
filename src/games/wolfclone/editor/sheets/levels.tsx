// The player's levels and their friends', with the ways to begin another. A sheet and a page both show it.

import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { dayText } from '../../../../i18n/figures.ts';
import { localDay } from '../../../../lib/days.ts';
import { Icon, MAP, PENCIL, PLUS, UNDO } from '../../../../ui/controls/icon.tsx';
import { useStored } from '../../../../ui/hooks/observe.ts';
import { useText } from '../../../../ui/hooks/text.ts';
import { CAMPAIGN } from '../../campaign/index.ts';
import { readLevelFile } from '../../level/file.ts';
import { type Level, LIMITS } from '../../level/format.ts';
import { localizeLevel } from '../../level/localize.ts';
import { storedOptions } from '../../setup/options.ts';
import { refusalText } from '../../text/index.ts';
import { GenerateDialog } from '../generated/generate-dialog.tsx';
import { generatedText } from '../generated/text/index.ts';
import { BIN, COPY, FOLDER, IconButton } from '../icon-button.tsx';
import { shareRoute } from '../links.ts';
import { useTitles } from '../names.ts';
import { LevelPicture, SavedLevelPicture } from '../pictures.tsx';
import { deleteLevel, isFromFriend, loadSavedLevel, restoreLevel, saveNewLevel } from '../saved-levels.ts';
import { starterLevel } from '../starter.ts';
import { type LevelList, type Listed, listLevels } from '../summaries.ts';
import { editorText } from '../text/index.ts';
import styles from './sheets.module.css';

interface LevelsProps {
  /** The level that the editor has open. A page has none, and so heads the player's own levels itself. */
  openId?: string;
  edit(id: string): void;
}

async function play(level: Level): Promise<void> {
  location.hash = await shareRoute(level);
}

export function Levels({ openId, edit }: LevelsProps): VNode {
  const text = useText(editorText);
  const { kids } = useStored(storedOptions);
  const titleOf = useTitles();
  const [list, setList] = useState<LevelList>();
  const levels = list?.levels ?? [];
  const own = levels.filter(({ id }) => !isFromFriend(id));
  const friends = levels.filter(({ id }) => isFromFriend(id));
  const isPage = openId === undefined;
  const Heading = isPage ? 'h2' : 'h3';
  useEffect(readList, []);

  function readList(): void {
    listLevels().then(setList);
  }

  function showUnread(): void {
    setList({ levels, isWhole: false });
  }

  function begin(level: Level): void {
    saveNewLevel(level).then(edit);
  }

  function editCopy(level: Level): void {
    begin({ ...level, name: text.copyName(titleOf(level)).slice(0, LIMITS.nameLength) });
  }

  /** Another tab may have deleted it since it was listed. */
  function withLevel(id: string, act: (level: Level) => void): void {
    loadSavedLevel(id).then((saved) => (saved ? act(saved.level) : readList()), showUnread);
  }

  function rowOf(listed: Listed): VNode {
    const { id } = listed;
    return (
      <SavedRow
        key={id}
        listed={listed}
        isOpen={id === openId}
        open={() => (isFromFriend(id) ? withLevel(id, play) : edit(id))}
        copy={() => withLevel(id, editCopy)}
        onUnread={showUnread}
      />
    );
  }

  return (
    <>
      <Beginnings newName={text.newName(own.length + 1)} begin={begin} />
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
      {isPage && list && <Heading>{text.levels}</Heading>}
      {own.map(rowOf)}
      {list?.isWhole && own.length === 0 && <p class={styles.none}>{text.noLevels}</p>}
      {list && <Heading>{text.friendsLevels}</Heading>}
      {friends.map(rowOf)}
      {list?.isWhole && friends.length === 0 && <p class={styles.none}>{text.noFriendsLevels}</p>}
      <Heading>{text.fromCampaign}</Heading>
      {CAMPAIGN.map((level) => localizeLevel(level, kids)).map((level) => (
        <button key={titleOf(level)} type="button" class={styles.row} onClick={() => editCopy(level)}>
          <LevelPicture level={level} />
          <b>{titleOf(level)}</b>
          <Icon path={COPY} />
        </button>
      ))}
    </>
  );
}

function Beginnings({ newName, begin }: { newName: string; begin(level: Level): void }): VNode {
  const text = useText(editorText);
  const chooser = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState('');
  const [isGenerating, setGenerating] = useState(false);
  const { generate } = useText(generatedText);

  async function openFile(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    const reading = await readLevelFile(file).catch(() => undefined);
    // Or choosing the same file again, once it is mended, would go unheard.
    input.value = '';
    if (reading?.level) begin(reading.level);
    else setProblem(reading ? refusalText.current.file(reading.refusal) : text.unreadable);
  }

  return (
    <>
      <div class={styles.buttons}>
        <button type="button" class="button" onClick={() => chooser.current?.click()}>
          <Icon path={FOLDER} />
          {text.openFile}
        </button>
        <button type="button" class="button" onClick={() => setGenerating(true)}>
          <Icon path={MAP} />
          {generate}
        </button>
        <button type="button" class="button main" onClick={() => begin(starterLevel(newName))}>
          <Icon path={PLUS} />
          {text.newLevel}
        </button>
      </div>
      {isGenerating && <GenerateDialog name={newName} begin={begin} close={() => setGenerating(false)} />}
      <input ref={chooser} type="file" hidden onChange={(event) => openFile(event.currentTarget)} />
      {problem && (
        <p class={styles.caution} role="alert">
          {problem}
        </p>
      )}
    </>
  );
}

interface SavedRowProps {
  listed: Listed;
  isOpen: boolean;
  open(): void;
  copy(): void;
  onUnread(): void;
}

function SavedRow({ listed, isOpen, open, copy, onUnread }: SavedRowProps): VNode {
  const text = useText(editorText);
  const title = useTitles()(listed);
  const [isDeleted, setDeleted] = useState(listed.isDeleted);
  const { id, width, height, time } = listed;
  const isFriends = isFromFriend(id);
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
          <small>{`${isFriends ? text.tapToPlay : `${width} × ${height}`} · ${date}`}</small>
        </span>
      </button>
      <IconButton
        class={styles.rowAction}
        label={isFriends ? text.editCopy(title) : text.copy(title)}
        icon={isFriends ? PENCIL : COPY}
        onClick={copy}
      />
      <IconButton
        class={styles.rowAction}
        label={text.remove(title)}
        icon={BIN}
        onClick={() => deleteLevel(id).then(() => setDeleted(true), onUnread)}
      />
    </div>
  );
}
