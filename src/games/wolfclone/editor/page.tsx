// The page at `#/wolfclone/editor`. It settles which level is meant, and puts that level's id in the address.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { BadLink, type Link } from '../../../links/link.ts';
import { forgetStall } from '../../../storage/database.ts';
import { notify } from '../../../ui/dialogs/notice.ts';
import { useText } from '../../../ui/hooks/text.ts';
import problemStyles from '../../../ui/layout/problem.module.css';
import { storedOptions } from '../setup/options.ts';
import { Draft } from './draft.ts';
import { Editor } from './editor.tsx';
import { editRoute, idIn, leadsToList, leaveEditor, NOT_HERE, sharedLevel } from './links.ts';
import { isFromFriend, LevelUnread, loadSavedLevel, savedLevels, saveNewLevel } from './saved-levels.ts';
import { EditorSession } from './session.ts';
import { starterLevel } from './starter.ts';
import { listLevels } from './summaries.ts';
import { editorText } from './text/index.ts';

const NOTICEABLE_MS = 500;

/** Outlives the page, so that undo, the tool and the view are still there after a test. */
let lastSession: EditorSession | undefined;

/** The session for the level that a link names, or else the id of the level to go to. Null if storage cannot be read. */
async function follow(link: Link): Promise<EditorSession | string | null> {
  try {
    const shared = await sharedLevel(link);
    if (shared) return await saveNewLevel(shared);
    const id = idIn(link, 'id');
    if (id !== undefined) return await sessionFor(id);
  } catch (error) {
    if (error instanceof LevelUnread) return null;
    if (!(error instanceof BadLink)) throw error;
    notify({ message: error.reason, alert: true });
  }
  return latestLevel();
}

async function sessionFor(id: string): Promise<EditorSession | string> {
  const saved = await loadSavedLevel(id);
  if (!saved) throw new BadLink(NOT_HERE);
  // A friend's level stays as it came.
  if (isFromFriend(id)) return saveNewLevel(saved.level);
  if (lastSession?.id !== id) lastSession = new EditorSession(id, new Draft(savedLevels(id), saved));
  return lastSession;
}

function saveStarter(): Promise<string> {
  return saveNewLevel(starterLevel(editorText.current.newName(1)));
}

async function latestLevel(): Promise<string | null> {
  const { levels, isWhole } = await listLevels();
  const ids = levels.filter(({ id, isDeleted }) => !isDeleted && !isFromFriend(id)).map(({ id }) => id);
  // One that has been damaged since it was summarised is listed, but will not open.
  for (const id of [...ids.filter((one) => one === lastSession?.id), ...ids]) {
    const saved = await loadSavedLevel(id).catch(() => undefined);
    if (saved === undefined) return null;
    if (saved) return id;
  }
  return isWhole ? saveStarter() : null;
}

function goTo(id: string): void {
  location.replace(editRoute(id));
}

export function EditorPage({ link }: { link: Link }): VNode | null {
  const [shown, setShown] = useState<EditorSession | 'waiting' | 'unread'>('waiting');
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let isWanted = true;
    Promise.all([follow(link), storedOptions.load()]).then(([found]) => {
      if (!isWanted) return;
      if (typeof found === 'string') goTo(found);
      else setShown(found ?? 'unread');
    });
    return () => {
      isWanted = false;
    };
  }, [tries]);

  function tryAgain(): void {
    forgetStall();
    setShown('waiting');
    setTries(tries + 1);
  }

  if (shown === 'waiting') return <Waiting />;
  return shown === 'unread' ? <Unread tryAgain={tryAgain} /> : <Editor session={shown} />;
}

function Waiting(): VNode | null {
  const text = useText(editorText);
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), NOTICEABLE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isLong) return null;
  return (
    <main class={problemStyles.problem}>
      <p role="status">{text.listing}</p>
    </main>
  );
}

function Unread({ tryAgain }: { tryAgain(): void }): VNode {
  const text = useText(editorText);
  return (
    <main class={problemStyles.problem}>
      <h1 class="unseen">{text.editor}</h1>
      <p role="alert">{text.levelsUnread}</p>
      <button type="button" class="button main" onClick={tryAgain}>
        {text.tryAgain}
      </button>
      <button type="button" class="button" onClick={() => saveStarter().then(goTo)}>
        {text.newLevel}
      </button>
      <button type="button" class="button" onClick={leaveEditor}>
        {leadsToList() ? text.backToList : text.back}
      </button>
    </main>
  );
}
