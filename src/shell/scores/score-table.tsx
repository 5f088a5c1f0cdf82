import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Disk } from '../../contract/disk.ts';
import type { Result } from '../../contract/game.ts';
import { dayText, resultText } from '../../i18n/figures.ts';
import { localDay } from '../../lib/days.ts';
import type { Entry } from '../../storage/scores.ts';
import { Icon, PENCIL, SHARE } from '../../ui/controls/icon.tsx';
import { useText } from '../../ui/hooks/text.ts';
import { markName } from '../challenge/marks.ts';
import { scoresText } from '../text/index.ts';
import { NameField } from './name-field.tsx';
import styles from './score-table.module.css';

type Row = Omit<Entry, 'name'> & { name?: string };

interface ScoreTableProps {
  caption: string;
  disk: Disk;
  unit: Result['unit'];
  entries: Row[];
  ranked?: boolean;
  /** The id of the game to point out. */
  current?: string;
  onShare?(entry: Row): void;
  onRename?(id: string, name: string): void;
}

export function ScoreTable(props: ScoreTableProps): VNode {
  const { caption, disk, unit, entries, ranked = true, current, onShare, onRename } = props;
  const { columns, share } = useText(scoresText);
  return (
    <table class={styles.scores}>
      <caption>{caption}</caption>
      <thead class="unseen">
        <tr>
          {ranked && <th>{columns.place}</th>}
          <th>{columns.who}</th>
          <th>{columns.result}</th>
          {onShare && <th>{columns.share}</th>}
        </tr>
      </thead>
      <tbody>
        {entries.map((entry, index) => {
          const { id } = entry;
          const result = resultText(entry.value, unit);
          return (
            <tr key={id} aria-current={id === current}>
              {ranked && <td class={styles.place}>{index + 1}</td>}
              <td>
                <Who entry={entry} disk={disk} onRename={onRename} />
              </td>
              <td class={styles.result}>{result}</td>
              {onShare && (
                <td class={styles.share}>
                  <button type="button" class="round" aria-label={share(result)} onClick={() => onShare(entry)}>
                    <Icon path={SHARE} />
                  </button>
                </td>
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Who({ entry, disk, onRename }: { entry: Row } & Pick<ScoreTableProps, 'disk' | 'onRename'>): VNode {
  const text = useText(scoresText);
  const [isRenaming, setRenaming] = useState(false);
  const { id, name = '', time, marks } = entry;
  const details = <small>{[dayText(localDay(time)), ...marks.map((mark) => markName(mark, disk))].join(' · ')}</small>;
  if (!onRename) {
    return (
      <>
        {name && <bdi>{name}</bdi>}
        {details}
      </>
    );
  }
  if (isRenaming) {
    const leave = (): void => setRenaming(false);
    return (
      <NameField takesFocus initial={name} label={text.name} onName={(typed) => onRename(id, typed)} onLeave={leave} />
    );
  }
  return (
    <button type="button" class={styles.rename} title={text.rename} onClick={() => setRenaming(true)}>
      <span>
        {name ? <bdi>{name}</bdi> : <i>{text.addName}</i>}
        <Icon path={PENCIL} />
      </span>
      {details}
      {name && <span class="unseen">{text.rename}</span>}
    </button>
  );
}
