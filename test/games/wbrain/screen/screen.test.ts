import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FIRST_BOARD } from '../../../../src/games/wbrain/rules/board.ts';
import { STAGES } from '../../../../src/games/wbrain/rules/lesson.ts';
import { statusOf } from '../../../../src/games/wbrain/rules/status.ts';
import { layOut } from '../../../../src/games/wbrain/screen/layout.ts';
import { messageOf, previewOf } from '../../../../src/games/wbrain/screen/messages.ts';
import { wbrainText } from '../../../../src/games/wbrain/text/index.ts';
import { inLanguage } from '../../../support/languages.ts';
import { boards, SMALL_ORDER, send, smallGame } from '../support.ts';

const WARN = { kind: 'aids', aids: { warn: true, timer: true, scores: true } };
const right = (grid) => grid.x + grid.columns * grid.cell;
const bottom = (grid) => grid.y + grid.rows * grid.cell;

describe('the layout', () => {
  const length = fc.integer({ min: 150, max: 1400 });

  it('keeps both grids on the stage, play on the left or below', () => {
    fc.assert(
      fc.property(boards, length, length, fc.boolean(), (board, width, height, sideways) => {
        const { play, goal } = layOut({ x: 0, y: 0, width, height }, board, 'apart', sideways);
        for (const grid of [play, goal]) {
          expect(Math.min(grid.x, grid.y, width - right(grid), height - bottom(grid))).toBeGreaterThan(0);
        }
        expect(sideways ? goal.x - right(play) : play.y - bottom(goal)).toBeGreaterThan(0);
      }),
    );
  });

  it('combines the grids by itself only where they would be cramped', () => {
    const smallPhone = { x: 0, y: 0, width: 308, height: 390 };
    expect(layOut(smallPhone, FIRST_BOARD, 'auto', false).goal).not.toBeNull();
    expect(layOut(smallPhone, FIRST_BOARD, 'combined', false).goal).toBeNull();
    expect(layOut(smallPhone, { rows: 10, cols: 10, level: 0 }, 'auto', false).goal).toBeNull();
  });
});

describe('the words', () => {
  function newsAfter(inputs, places = {}) {
    const state = smallGame();
    send(state, ...inputs);
    return messageOf(statusOf(state), places, wbrainText.current);
  }

  it('tell of a win, a full grid and a wrong move', () => {
    expect(newsAfter([4])).toBe('');
    expect(newsAfter(SMALL_ORDER, { '2x4-0-time': 1 })).toBe('Solved in 0:00 with no undos. Your best time!');
    expect(newsAfter([0, 1, 2, 3, 4, 5, 6, 7])).toBe('The grid is full, but 4 squares differ from the goal.');
    expect(newsAfter([WARN, 4])).toBe('Row 2, column 1 will end as 3, but its goal is 1.');
  });

  it('say that a position cannot be finished only with a proof', () => {
    const status = statusOf(smallGame());
    const said = (hopeless) =>
      messageOf({ ...status, hint: { kind: 'back', count: 2, hopeless } }, {}, wbrainText.current);
    expect(said(true)).toBe('This cannot be finished. Take back 2 moves.');
    expect(said(false)).toBe('No way on was found from here. Take back 2 moves.');
  });

  it('count neighbours only under Warn me', () => {
    const state = smallGame();
    expect(previewOf(statusOf(state), 1, wbrainText.current)).toBe('Row 1, column 2: empty, goal 1');
    send(state, WARN);
    expect(previewOf(statusOf(state), 1, wbrainText.current)).toBe(
      'With 3 empty neighbours it ends as 4. Its goal is 1.',
    );
  });

  it.each(['en', 'de'])('cover each step of the lesson in %s', (language) => {
    expect(inLanguage(language, () => wbrainText.current.lesson).map((steps) => steps.length)).toEqual(
      STAGES.map(({ guided }) => guided + 1),
    );
  });
});
