import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FIRST_BOARD } from '../../../../src/games/wbrain/rules/board.ts';
import { CHAPTERS } from '../../../../src/games/wbrain/rules/journey.ts';
import { start } from '../../../../src/games/wbrain/rules/start.ts';
import { statusOf } from '../../../../src/games/wbrain/rules/status.ts';
import { spotlightWords } from '../../../../src/games/wbrain/screen/hint-words.ts';
import { layOut } from '../../../../src/games/wbrain/screen/layout.ts';
import { messageOf, nameOf, previewOf, titleOf } from '../../../../src/games/wbrain/screen/messages.ts';
import { wbrainText } from '../../../../src/games/wbrain/text/index.ts';
import { LANGUAGES } from '../../../../src/i18n/language.ts';
import { inLanguage } from '../../../support/languages.ts';
import { aside, ask, boards, SMALL_ORDER, send, smallGame } from '../support.ts';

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
    const splitScreen = { x: 0, y: 0, width: 240, height: 228 };
    expect(layOut(splitScreen, { rows: 3, cols: 4, level: 0 }, 'auto', false).play.cell).toBeGreaterThan(50);
  });
});

describe('the words', () => {
  function newsAfter(inputs, places = {}, isPractice = false, origin = { kind: 'link' }) {
    const state = smallGame();
    send(state, ...inputs);
    return messageOf(statusOf(state), { places, isPractice, origin }, wbrainText.current);
  }

  it('tell of a win, a full grid and a wrong move', () => {
    expect(newsAfter([4])).toBe('');
    expect(newsAfter(SMALL_ORDER, { '2x4-0-time': 1 })).toBe('Solved in 0:00 with no undos. Your best time!');
    expect(newsAfter([0, 1, 2, 3, 4, 5, 6, 7])).toBe('The grid is full, but 4 squares differ from the goal.');
    expect(newsAfter([WARN, 4])).toBe('Row 2, column 1 will end as 3, but its goal is 1.');
  });

  it('set a daily against its par', () => {
    expect(newsAfter(SMALL_ORDER, {}, false, { kind: 'daily' })).toBe('Solved in 0:00 with no undos. Par is 0:40.');
  });

  it('name the marks within the sentence, and say that practice is practice', () => {
    expect(newsAfter([WARN, ...SMALL_ORDER], {}, true)).toBe(
      'Solved in 0:00 with no undos (with warnings). This was practice: your first try stands.',
    );
  });

  it('say that a position cannot be finished only with a proof', () => {
    const state = smallGame();
    send(state, 0, 1);
    const said = (verdict) => {
      const hint = { finding: { kind: 'wrongMove', move: 0, verdict, proof: [] }, shown: 'move' };
      return messageOf({ ...statusOf(state), hint }, {}, wbrainText.current);
    };
    expect(said('hopeless')).toBe('This cannot be finished. Take back 2 moves.');
    expect(said('doubtful')).toBe('No way to finish was found from here. Take back 2 moves.');
  });

  it('give a hint as where, why and what', () => {
    const state = smallGame();
    ask(state);
    const taps = [[], [{ kind: 'explain' }], [{ kind: 'explain' }]].map((inputs) => {
      send(state, ...inputs);
      return [titleOf(statusOf(state), wbrainText.current), messageOf(statusOf(state), {}, wbrainText.current)];
    });
    expect(taps).toEqual([
      [undefined, 'Look along row 1.'],
      ['Now or never', 'The framed square needs 2 open neighbours, and has just 2 left.'],
      ['Now or never', 'Play row 1, column 1.'],
    ]);
  });

  it('tell a screen reader each step of a What if', () => {
    expect(spotlightWords(statusOf(start({ kind: 'journey', board: 41 })), wbrainText.current)).toBe(
      'Framed: row 2, column 3. 1: Play row 1, column 3. 2: Play row 2, column 2. Crossed: row 1, column 2.',
    );
  });

  it('name a clue by what it still needs, and a mark by its turn', () => {
    const state = start({ kind: 'journey', board: 26 });
    const name = (square) => nameOf(statusOf(state), square, wbrainText.current);
    expect(name(5)).toBe('Row 2, column 2: empty, goal 1, needs 8');
    send(state, aside(0));
    expect([name(5), name(0)]).toEqual([
      'Row 2, column 2: empty, goal 1, needs 7',
      'Row 1, column 1: empty, goal 3, set aside for move 12',
    ]);
  });

  it('count neighbours only under Warn me', () => {
    const state = smallGame();
    expect(previewOf(statusOf(state), 1, wbrainText.current)).toBe('Row 1, column 2: empty, goal 1');
    send(state, WARN);
    expect(previewOf(statusOf(state), 1, wbrainText.current)).toBe(
      'With 3 empty neighbours it ends as 4. Its goal is 1.',
    );
  });

  it.each(LANGUAGES)('cover each guided step in %s', (language) => {
    const { ideas } = inLanguage(language, () => wbrainText.current);
    expect(CHAPTERS.map(({ idea }) => ideas[idea].guide.length)).toEqual(CHAPTERS.map(({ guide }) => guide.length));
  });
});
