import type { VNode } from 'preact';
import { scoresOf, type Table } from '../../storage/scores.ts';
import type { Disk, DiskText } from '../../ui/disk.ts';
import { resultText } from '../../ui/figures.ts';
import { currentLanguage, useText } from '../../ui/text.ts';
import { useKept } from '../../ui/watching.ts';
import { pageText } from './text.ts';
import './score-table.css';

interface ScoreTableProps {
  table: Table;
  diskText: DiskText;
  /** The id of the game to point out. */
  current?: string;
}

export function ScoreTable({ table, diskText, current }: ScoreTableProps): VNode {
  const text = useText(pageText);
  const dates = new Intl.DateTimeFormat(currentLanguage(), { dateStyle: 'medium' });
  return (
    <table class="scores">
      <caption>{diskText.tableName(table.table)}</caption>
      <thead class="unseen">
        <tr>
          {text.columns.map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table.entries.map(({ id, name, time, marks, value }, index) => (
          <tr key={id} aria-current={id === current}>
            <td>{index + 1}</td>
            <td>
              {name && <bdi>{name}</bdi>}
              <small>{[dates.format(time), ...marks.map((mark) => diskText.markName(mark))].join(' · ')}</small>
            </td>
            <td>{resultText(value, table.unit)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function GameScores({ game, disk, current }: { game: string; disk: Disk; current?: string }): VNode {
  const text = useText(pageText);
  const diskText = useText(disk.text);
  const tables = useKept(scoresOf(game));
  return (
    <>
      {tables.length === 0 && <p>{text.noScores}</p>}
      {tables.map((table) => (
        <ScoreTable key={table.table} table={table} diskText={diskText} current={current} />
      ))}
    </>
  );
}
