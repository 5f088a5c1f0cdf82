// The page at `#/wolfclone/editor`. It settles which level is meant, and puts that level's id in the address.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { BadLink, type Link } from '../../../ui/link.ts';
import { notify } from '../../../ui/notice.ts';
import { currentLanguage } from '../../../ui/text.ts';
import { storedOptions } from '../options.ts';
import { Desk } from './desk.ts';
import { Draft } from './draft.ts';
import { Editor } from './editor.tsx';
import { editRoute, endTest, idIn, NOT_HERE, sharedLevel } from './links.ts';
import { shelf, shelve, shelvedLevels } from './shelf.ts';
import { starterLevel } from './starter.ts';
import { editorText } from './text.ts';

/** Outlives the page, so that undo, the tool and the view are still there after a test. */
let lastDesk: Desk | undefined;

/** The desk for the level that a link names, or else the id of the level to go to. */
async function follow(link: Link): Promise<Desk | string> {
  try {
    const shared = await sharedLevel(link);
    if (shared) return await shelve(shared);
    const id = idIn(link, 'id');
    if (id !== undefined) return await deskFor(id);
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    notify({ words: error.words, alert: true });
  }
  return latestLevel();
}

async function deskFor(id: string): Promise<Desk> {
  const shelved = await shelf(id).load();
  if (!shelved) throw new BadLink(NOT_HERE);
  if (lastDesk?.id !== id) lastDesk = new Desk(id, new Draft(shelf(id), shelved));
  return lastDesk;
}

async function latestLevel(): Promise<string> {
  const ids = (await shelvedLevels()).map(({ id }) => id).filter((id) => shelf(id).value);
  const latest = ids.find((id) => id === lastDesk?.id) ?? ids[0];
  return latest ?? shelve(starterLevel(editorText[currentLanguage()].newName(1)));
}

export function EditorPage({ link }: { link: Link }): VNode | null {
  const [desk, setDesk] = useState<Desk | null>(null);
  useEffect(() => {
    let isWanted = true;
    endTest();
    Promise.all([follow(link), storedOptions.load()]).then(([found]) => {
      if (!isWanted) return;
      if (found instanceof Desk) setDesk(found);
      else location.replace(editRoute(found));
    });
    return () => {
      isWanted = false;
    };
  }, []);
  return desk && <Editor desk={desk} />;
}
