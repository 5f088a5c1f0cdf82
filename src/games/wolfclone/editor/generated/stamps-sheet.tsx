import type { VNode } from 'preact';
import { Dialog } from '../../../../ui/dialogs/dialog.tsx';
import { useText } from '../../../../ui/hooks/text.ts';
import { type Level, widthOf } from '../../level/format.ts';
import type { SheetProps } from '../editor.tsx';
import { builtPart } from '../edits/places.ts';
import { LevelPicture } from '../pictures.tsx';
import sheetStyles from '../sheets/sheets.module.css';
import styles from './generated.module.css';
import { generatedText } from './text/index.ts';
import { search, useSearch } from './use-search.ts';

/** The generator's rooms, in the Room tool's style. One that is chosen lands as the selected area. */
export function StampsSheet({ session, camera, close }: SheetProps): VNode {
  const text = useText(generatedText);
  const { style } = session.toolState.value;
  const { found: stamps = [], state } = useSearch(() => search('stampsIn', style), [style]);

  function stamp(room: Level): void {
    const { selection, viewport, level } = session;
    const { x, y } = viewport.value?.centre ?? builtPart(level);
    session.takeTool('area');
    selection.stamp(room, { x: Math.floor(x - widthOf(room) / 2), y: Math.floor(y - room.rows.length / 2) });
    if (selection.value) camera.showAll();
    close();
  }

  return (
    <Dialog title={text.roomsTitle} onClose={close}>
      {state !== 'done' && <p role="status">{state === 'failed' ? text.failed : text.making}</p>}
      {[...new Set(stamps.map(({ kind }) => kind))].map((kind) => (
        <section key={kind} class={styles.stamps}>
          <h3>{text.kinds[kind]}</h3>
          <div class={sheetStyles.palette}>
            {stamps
              .filter((each) => each.kind === kind)
              .map(({ name, level }) => (
                <button key={name} type="button" onClick={() => stamp(level)}>
                  <LevelPicture level={level} />
                  {text.names[name]}
                </button>
              ))}
          </div>
        </section>
      ))}
    </Dialog>
  );
}
