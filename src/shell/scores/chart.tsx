import type { VNode } from 'preact';
import { dayText, resultText } from '../../i18n/figures.ts';
import { localDay } from '../../lib/days.ts';
import { at, mix } from '../../lib/numbers.ts';
import type { PastResult } from '../../storage/results.ts';
import type { Table } from '../../storage/scores.ts';
import { useText } from '../../ui/hooks/text.ts';
import { scoresText } from '../text/index.ts';
import styles from './statistics.module.css';

/** In per cent of the plot. */
const MARGIN = { across: 2, down: 6 };

/** Two or more results, evenly spaced in the order played. The words round it are text, so they follow the text size. */
export function Chart({ results, table: { unit, best } }: { results: PastResult[]; table: Table }): VNode {
  const text = useText(scoresText);
  const values = results.map(({ value }) => value);
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const points = values.map((value, index) => ({
    x: mix(MARGIN.across, 100 - MARGIN.across, index / (values.length - 1)),
    y: mix(MARGIN.down, 100 - MARGIN.down, highest === lowest ? 0.5 : (highest - value) / (highest - lowest)),
  }));
  const line = `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
  const peak = at(points, values.indexOf(best === 'highest' ? highest : lowest));
  const [first, last] = [at(results, 0), at(results, results.length - 1)];
  const description = text.chart(results.length, resultText(first.value, unit), resultText(last.value, unit));

  return (
    <figure class={styles.chart}>
      <figcaption>
        <b>{text.overTime}</b> <small>{text.better[best]}</small>
      </figcaption>
      <div class={styles.chartValues}>
        <small>{resultText(highest, unit)}</small>
        {lowest !== highest && <small>{resultText(lowest, unit)}</small>}
      </div>
      <svg role="img" aria-label={description}>
        {/* The lines stretch to any width. The dots lie outside them, and stay round. */}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class={styles.chartRules} d={`M0 ${MARGIN.down}h100M0 50h100M0 ${100 - MARGIN.down}h100`} />
          <path class={styles.chartArea} d={`${line}V100H${MARGIN.across}z`} />
          <path class={styles.chartLine} d={line} />
        </svg>
        {points.map(({ x, y }) => (
          <circle key={x} cx={`${x}%`} cy={`${y}%`} r="2.6" />
        ))}
        <circle class={styles.chartPeak} cx={`${peak.x}%`} cy={`${peak.y}%`} r="5" />
      </svg>
      <div class={styles.chartDates}>
        <small>{dayText(localDay(first.time))}</small>
        <small>{dayText(localDay(last.time))}</small>
      </div>
    </figure>
  );
}
