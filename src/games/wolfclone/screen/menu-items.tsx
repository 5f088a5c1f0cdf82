import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MenuItem } from '../../../ui/buttons.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useText } from '../../../ui/text.ts';
import { useStored } from '../../../ui/watching.ts';
import { CAMPAIGN } from '../campaign/index.ts';
import { dealChapter } from '../deals.ts';
import { openEditor } from '../editor/links.ts';
import { isReached, progress } from '../progress.ts';
import { wolfcloneText } from '../text.ts';
import type { Props } from './props.ts';
import './levels.css';

export function MenuItems(props: Props): VNode {
  const text = useText(wolfcloneText);
  const { status, origin, board, play } = props;
  const editor = origin.kind === 'test' || origin.kind === 'level' ? origin.kind : 'own';
  const [isChoosing, setChoosing] = useState(false);
  return (
    <>
      {status.begun && <MenuItem name={text.restart} onClick={play.restart} />}
      <MenuItem name={text.levels} onClick={() => setChoosing(true)} />
      <MenuItem name={text.toEditor[editor]} onClick={() => openEditor(origin, board)} />
      {isChoosing && (
        <Dialog title={text.levels} onClose={() => setChoosing(false)}>
          <Levels {...props} />
        </Dialog>
      )}
    </>
  );
}

function Levels({ options, play }: Props): VNode {
  const text = useText(wolfcloneText);
  const made = useStored(progress);
  return (
    <div class="wolf-levels">
      {CAMPAIGN.map(({ name }, index) => {
        const chapter = index + 1;
        return (
          <button
            key={chapter}
            type="button"
            class="button"
            disabled={!isReached(made, chapter)}
            onClick={() => play.start(dealChapter(chapter, options.difficulty))}
          >
            <b>{chapter}</b>
            <span>{text.say(name)}</span>
            {made.finished.includes(chapter) && <small>{text.finished}</small>}
            {!isReached(made, chapter) && <small>{text.notReached}</small>}
          </button>
        );
      })}
    </div>
  );
}
