import type { VNode } from 'preact';
import { localDay } from '../../engine/days.ts';
import type { Result } from '../../engine/game.ts';
import type { Entry } from '../../storage/scores.ts';
import type { Disk } from '../../ui/disk.ts';
import { dayText, resultText } from '../../ui/figures.ts';
import { Icon, SHARE } from '../../ui/icon.tsx';
import { useText } from '../../ui/text.ts';
import { markName } from '../challenge/marks.ts';
import { scoresText } from './text.ts';
import './score-table.css';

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
}

export function ScoreTable({ caption, disk, unit, entries, ranked = true, current, onShare }: ScoreTableProps): VNode {
  const { columns, share } = useText(scoresText);
  return (
    <table class="scores">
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
          const { id, name, time, marks } = entry;
          const result = resultText(entry.value, unit);
          return (
            <tr key={id} aria-current={id === current}>
              {ranked && <td class="scores-place">{index + 1}</td>}
              <td>
                {name && <bdi>{name}</bdi>}
                <small>{[dayText(localDay(time)), ...marks.map((mark) => markName(mark, disk))].join(' · ')}</small>
              </td>
              <td class="scores-result">{result}</td>
              {onShare && (
                <td class="scores-share">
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
