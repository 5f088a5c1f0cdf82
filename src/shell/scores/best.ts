import type { DiskText } from '../../contract/disk.ts';
import { resultText } from '../../i18n/figures.ts';
import { isCaveat, type Table } from '../../storage/scores.ts';

export interface Best {
  result: string;
  table: string;
}

/** The top of the table that was played last. */
export function bestOf([table]: readonly Table[], text: DiskText): Best | undefined {
  const entry = table?.entries[0];
  if (!entry) return undefined;
  const caveats = entry.marks.filter(isCaveat).map(text.markName);
  return {
    result: resultText(entry.value, table.unit),
    table: [text.tableName(table.table), ...caveats].join(', '),
  };
}
