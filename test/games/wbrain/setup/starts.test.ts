import { expect, it } from 'vitest';
import { daily, starts } from '../../../../src/games/wbrain/setup/starts.ts';

it.each([
  ['2027-03-22', { rows: 4, cols: 4, level: 0 }, { holds: '4 × 4, level 0', minutes: 2, par: 80 }],
  ['2027-03-28', { rows: 5, cols: 5, level: 1 }, { holds: '5 × 5, level 1', minutes: 5, par: 250 }],
])('the preview of %s tells of the board that is dealt', (day, board, preview) => {
  expect(daily(day)).toMatchObject({ board, seed: `daily-${day}` });
  expect(starts.previewDaily(day)).toEqual(preview);
});
