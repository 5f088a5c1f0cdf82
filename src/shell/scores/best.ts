import type { Table } from '../../storage/scores.ts';
import type { DiskText } from '../../ui/disk.ts';
import { resultText } from '../../ui/figures.ts';

export interface Best {
  result: string;
  table: string;
}

/** The top of the table that was played last. */
export function bestOf([table]: readonly Table[], text: DiskText): Best | undefined {
  const entry = table?.entries[0];
  return entry && { result: resultText(entry.value, table.unit), table: text.tableName(table.table) };
}
