import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { randomSeed } from '../../../../links/link.ts';
import { Choice, Stepper } from '../../../../ui/controls/fields.tsx';
import { AGAIN, Icon, PENCIL } from '../../../../ui/controls/icon.tsx';
import { Dialog } from '../../../../ui/dialogs/dialog.tsx';
import { useText } from '../../../../ui/hooks/text.ts';
import type { Style } from '../../art/catalogue.ts';
import { type Level, WEAPONS, widthOf } from '../../level/format.ts';
import { localizeLevel } from '../../level/localize.ts';
import { resized } from '../edits/size.ts';
import { wallOf } from '../palette.ts';
import { LevelPicture } from '../pictures.tsx';
import sheetStyles from '../sheets/sheets.module.css';
import { nameText } from '../text/index.ts';
import styles from './generated.module.css';
import { generatedText } from './text/index.ts';
import { search, useSearch } from './use-search.ts';

const DEEPEST = 15;
const PREVIEW_PX = 480;
/** Solid ground on each side, to build on. */
const MARGIN = 10;
const FLOORS_PER_WEAPON = 2;

/** Nothing is carried into a level of one's own, so it starts with the weapons that a run would have by then. */
function readyToEdit(floor: Level, style: Style, depth: number): Level {
  const weapons = WEAPONS.slice(1, 1 + Math.floor(depth / FLOORS_PER_WEAPON));
  const size = {
    width: widthOf(floor) + 2 * MARGIN,
    height: floor.rows.length + 2 * MARGIN,
    anchor: 'middle',
  } as const;
  return resized({ ...localizeLevel(floor), weapons }, size, wallOf(style));
}

interface GenerateProps {
  name: string;
  begin(level: Level): void;
  close(): void;
}

export function GenerateDialog({ name, begin, close }: GenerateProps): VNode {
  const text = useText(generatedText);
  const [seed, setSeed] = useState(randomSeed);
  const [style, setStyle] = useState<Style>('store');
  const [depth, setDepth] = useState(1);
  const { found, state } = useSearch(
    () => search('generateFloor', { seed, style, depth, risk: 'usual', reward: 'disks' }),
    [seed, style, depth],
  );

  function take(): void {
    if (!found || state !== 'done') return;
    close();
    begin(readyToEdit({ ...found.level, name }, style, depth));
  }

  return (
    <Dialog title={text.generateTitle} onClose={close}>
      <div class={styles.preview}>
        {found ? (
          <LevelPicture level={found.level} size={PREVIEW_PX} />
        ) : (
          <p role="status">{state === 'failed' ? text.failed : text.making}</p>
        )}
      </div>
      <div class={sheetStyles.buttons}>
        <button type="button" class="button" onClick={() => setSeed(randomSeed())}>
          <Icon path={AGAIN} />
          {text.another}
        </button>
        <button type="button" class="button main" aria-disabled={state !== 'done'} onClick={take}>
          <Icon path={PENCIL} />
          {text.take}
        </button>
      </div>
      <Choice<Style> label={text.place} choices={useText(nameText).styles} value={style} onChange={setStyle} />
      <Stepper label={text.depth} note={text.depthNote} least={1} most={DEEPEST} value={depth} onChange={setDepth} />
    </Dialog>
  );
}
