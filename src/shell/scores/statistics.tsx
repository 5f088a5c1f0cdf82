import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Disk } from '../../contract/disk.ts';
import type { Listing } from '../../contract/listing.ts';
import { resultText } from '../../i18n/figures.ts';
import { MOST_STARS } from '../../lib/stars.ts';
import { median, type PastResult, RESULTS_KEPT, resultsOf } from '../../storage/results.ts';
import { scoresOf, type Table, withName } from '../../storage/scores.ts';
import { countStars, starsOf } from '../../storage/stars.ts';
import fieldStyles from '../../ui/controls/fields.module.css';
import { useObservable, useStored } from '../../ui/hooks/observe.ts';
import { useText } from '../../ui/hooks/text.ts';
import { uiText } from '../../ui/text/index.ts';
import { scoringOf } from '../challenge/link.ts';
import { type SharedResult, shareResult } from '../challenge/share.ts';
import { scoresText } from '../text/index.ts';
import { Chart } from './chart.tsx';
import { ScoreTable } from './score-table.tsx';
import styles from './statistics.module.css';
import { Totals } from './totals.tsx';

const CHARTED = 40;
const LISTED = 5;

interface StatisticsProps {
  listing: Listing;
  disk: Disk;
  /** The id of the game to point out. */
  current?: string;
}

/** Undefined until one is earned. Numbered boards enter no table, so this may be all that a game has to show. */
export function useStarsText({ id, boards = 0 }: Listing): string | undefined {
  const text = useText(uiText);
  const earned = countStars(useStored(starsOf(id)));
  return earned > 0 ? `★ ${text.stars(earned, boards * MOST_STARS)}` : undefined;
}

/** One game's results, a table at a time, starting with the table played last. */
export function Statistics({ listing, disk, current }: StatisticsProps): VNode | null {
  const text = useText(scoresText);
  const { tableName } = useText(disk.text);
  const tables = useStored(scoresOf(listing.id));
  const everyResult = useStored(resultsOf(listing.id));
  const statuses = [useObservable(scoresOf(listing.id).status), useObservable(resultsOf(listing.id).status)];
  const unread = statuses.includes('failed') ? <p>{text.unread}.</p> : null;
  const stars = useStarsText(listing);
  const [chosen, setChosen] = useState<string>();
  const table = tables.find((one) => one.table === chosen) ?? tables[0];
  if (!table) return statuses.every((status) => status === 'read') ? <p>{stars ?? text.none}</p> : unread;

  function rename(id: string, name: string): void {
    scoresOf(listing.id).update((before) => withName(before, id, name), `name of ${id}`);
  }

  const results = everyResult.filter((result) => result.table === table.table);
  const isShareable = table.unit === scoringOf(disk, table.entries[0]?.board).unit;
  const onShare = isShareable ? (shared: SharedResult): void => shareResult(listing, disk, shared) : undefined;
  const rows = { disk, unit: table.unit, current, onShare };
  return (
    <div class={styles.statistics}>
      {unread}
      {stars && <p>{stars}</p>}
      {tables.length > 1 && (
        <select
          class={fieldStyles.textBox}
          aria-label={text.table}
          value={table.table}
          onChange={(event) => setChosen(event.currentTarget.value)}
        >
          {tables.map(({ table: name }) => (
            <option key={name} value={name}>
              {tableName(name)}
            </option>
          ))}
        </select>
      )}
      <Summary table={table} results={results} isWhole={everyResult.length < RESULTS_KEPT} />
      {results.length > 1 ? (
        <Chart results={results.slice(-CHARTED)} table={table} />
      ) : (
        <p>{`${text.better[table.best]}. ${text.chartLater}`}</p>
      )}
      <ScoreTable {...rows} caption={tableName(table.table)} entries={table.entries} onRename={rename} />
      {results.length > 1 && (
        <ScoreTable {...rows} caption={text.latest} entries={results.slice(-LISTED).reverse()} ranked={false} />
      )}
    </div>
  );
}

/** Once the oldest results have been let go, the count is only a least. */
function Summary({ table, results, isWhole }: { table: Table; results: PastResult[]; isWhole: boolean }): VNode {
  const text = useText(scoresText);
  const shown = (value: number | undefined): string => (value === undefined ? '–' : resultText(value, table.unit));
  const played = Math.max(results.length, table.entries.length);
  return (
    <Totals
      totals={[
        [text.played, isWhole ? String(played) : `${played}+`],
        [text.best, shown(table.entries[0]?.value)],
        [text.typical, shown(median(results.map(({ value }) => value)))],
      ]}
    />
  );
}
