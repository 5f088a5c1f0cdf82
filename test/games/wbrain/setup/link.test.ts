import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { start } from '../../../../src/games/wbrain/rules/start.ts';
import { statusOf } from '../../../../src/games/wbrain/rules/status.ts';
import { messageOf } from '../../../../src/games/wbrain/screen/messages.ts';
import { parametersOf, readLink } from '../../../../src/games/wbrain/setup/link.ts';
import { examine } from '../../../../src/games/wbrain/solver/searches.ts';
import { wbrainText } from '../../../../src/games/wbrain/text/index.ts';
import { Link, queryOf } from '../../../../src/links/link.ts';
import { boards, SMALL } from '../support.ts';

const read = (query, search = async (puzzle) => examine(puzzle)) => readLink(new Link(query), search);

describe('a link', () => {
  it('takes the first game for whatever it leaves out', async () => {
    expect(await read('seed=abc')).toEqual({ kind: 'dealt', board: { rows: 5, cols: 5, level: 0 }, seed: 'abc' });
  });

  it('reads the same with other case, spaces and strangers', async () => {
    expect(await read('utm_source=x&ROWS=2&Cols= 4&goal=3133 1421')).toMatchObject({ kind: 'given', puzzle: SMALL });
  });

  it('that is shared opens the same goal, with the same clues', () =>
    fc.assert(
      fc.asyncProperty(boards, fc.string(), fc.boolean(), async (board, seed, addsClues) => {
        const { puzzle } = start({ kind: 'dealt', board, seed, addsClues });
        expect((await read(queryOf(parametersOf(puzzle)))).puzzle).toEqual(puzzle);
      }),
      { numRuns: 25 },
    ));

  it.each(['seed=abc&level=1', 'rows=3&cols=4&level=1&goal=314141321342'])(
    'gets clues only if it asks: %s',
    async (query) => {
      const [plain, off, on] = await Promise.all(
        ['', '&clues=off', '&clues=ON'].map(async (more) => start(await read(query + more)).puzzle),
      );
      expect(plain).not.toHaveProperty('clues');
      expect(off).toEqual(plain);
      expect(on).toEqual({ ...plain, clues: expect.arrayContaining([expect.any(Number)]) });
    },
  );

  it('with a goal that cannot be decided opens with a note', async () => {
    const setup = await read('rows=2&cols=4&goal=31331421', async () => ({ order: null }));
    expect(messageOf(statusOf(start(setup)), {}, wbrainText.current)).toMatch(/could not decide/);
  });

  it('opens nothing if its search is cancelled', async () => {
    expect(await read('rows=2&cols=4&goal=31331421', async () => undefined)).toBeUndefined();
  });

  it.each([
    ['rows=1e9', /“rows” must be a whole number from 2 to 10/],
    ['cols=11', /“cols” must be a whole number from 2 to 10/],
    ['level=4', /“level” must be a whole number from 0 to 3/],
    ['rows=2&cols=3', /“rows” times “cols” must be at least 8, but it is 6/],
    ['rows=2&cols=4&goal=31331425', /“goal” must hold only the digits 1 to 4/],
    ['rows=2&cols=4&goal=313314', /“goal” must have 8 digits .* but it has 6/],
    ['rows=2&cols=4&goal=31223211', /“goal” .* cannot be reached.* do not add up/],
    ['rows=2&cols=4&goal=31341421', /cannot be reached. Row 1, column 4 has too few neighbours/],
    ['rows=2&cols=4&goal=22412232', /cannot be reached. A complete search/],
    ['clues=maybe', /“clues” must be .*on.* or .*off/],
    ['seed=a&clues=xxxxxxxx', /“clues” must be on or off, unless there is a “goal”/],
    ['rows=2&cols=4&goal=31331421&clues=xxxxxxxz', /“clues” must be on, off, or 8 characters/],
    ['rows=2&cols=4&goal=31331421&clues=xxxxxxxxx', /“clues” must be on, off, or 8 characters/],
    ['rows=2&cols=4&goal=31331421&clues=6xxxxxxx', /“clues” gives row 1, column 1 a count/],
    ['rows=2&cols=4&goal=31331421&clues=x1xxxxxx', /“clues” gives row 1, column 2 a count/],
    ['rows=3&cols=4&level=1&goal=314141321342&clues=xxxxxxxxxxxx', /“clues” do not lead to the goal/],
  ])('is refused for %s', async (query, message) => {
    await expect(read(query)).rejects.toThrow(message);
  });
});
