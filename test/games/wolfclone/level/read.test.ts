import { describe, expect, it } from 'vitest';
import { CAMPAIGN } from '../../../../src/games/wolfclone/campaign/index.ts';
import { readLevel } from '../../../../src/games/wolfclone/level/file.ts';
import { draw } from '../stage.ts';

const level = draw(['####', '#@.X', '####']);
const refusalOf = async (changes) => (await readLevel(JSON.stringify({ ...level, ...changes }))).refusal;
const barrel = { kind: 'barrel', x: 2, y: 1 };

describe('reading a level', () => {
  it('gives back each level of the campaign', async () => {
    for (const chapter of CAMPAIGN) expect(await readLevel(JSON.stringify(chapter))).toEqual({ level: chapter });
  });

  it('ignores a byte-order mark, line ends, indentation and the order of keys', async () => {
    const reversed = Object.fromEntries(Object.entries(level).reverse());
    const text = `\uFEFF${JSON.stringify(reversed, null, '\t').replaceAll('\n', '\r\n')}`;
    expect(await readLevel(text)).toEqual({ level });
  });

  it('takes a level at its limits', async () => {
    expect(
      await refusalOf({ rows: Array(128).fill('.'.repeat(128)), things: Array(1000).fill(barrel) }),
    ).toBeUndefined();
  });

  it.each([
    [{ format: 'other' }, { cause: 'not-a-level' }],
    [
      { version: 3, more: true },
      { cause: 'newer-version', version: 3 },
    ],
    [{ rows: undefined }, { cause: 'missing', path: 'rows' }],
    [{ things: [{ ...barrel, ambsh: true }] }, { cause: 'unknown-field', path: 'things[0].ambsh' }],
    [{ things: Array(1001).fill(0) }, { cause: 'too-many', path: 'things', limit: 1000 }],
    [{ rows: Array(129).fill('.') }, { cause: 'too-many', path: 'rows', limit: 128 }],
    [{ rows: ['.'.repeat(129)] }, { cause: 'too-many', path: 'rows[0]', limit: 128 }],
    [{ things: [{ ...barrel, kind: 'dog' }] }, { cause: 'unknown-name', path: 'things[0].kind', found: '"dog"' }],
    [
      { legend: { '#': { kind: 'wall', picture: 'moss' } } },
      { cause: 'unknown-name', path: 'legend["#"].picture', found: '"moss"' },
    ],
    [{ things: [{ ...barrel, x: 1.5 }] }, { cause: 'bad-value', path: 'things[0].x', found: '1.5' }],
    [{ rows: ['####', '#.#'] }, { cause: 'uneven-row', path: 'rows[1]', length: 3, width: 4 }],
    [{ rows: ['####', '#.é#'] }, { cause: 'unknown-block', path: 'rows[1]', symbol: 'é', x: 2, y: 1 }],
    [
      { things: [{ ...barrel, route: [{ x: 4, y: 0 }] }] },
      { cause: 'outside', path: 'things[0].route[0]', x: 4, y: 0 },
    ],
    [
      { switches: [{ x: 0, y: 0, targets: [{ x: 1, y: 2, becomes: 'é' }] }] },
      { cause: 'unknown-block', path: 'switches[0].targets[0].becomes', symbol: 'é', x: 1, y: 2 },
    ],
    [{ name: 'é'.repeat(600_000) }, { cause: 'too-large', limit: 1_000_000 }],
  ])('names the place and the cause of refusal %#', async (changes, refusal) => {
    expect(await refusalOf(changes)).toEqual(refusal);
  });

  it('names the line where the text stops being JSON', async () => {
    expect((await readLevel('{\n"a": 1\n"b": 2}')).refusal).toEqual({ cause: 'not-json', line: 3 });
  });
});
