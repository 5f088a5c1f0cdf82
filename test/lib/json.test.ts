import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readJson, readJsonFile } from '../../src/lib/json.ts';

const open = (bytes) => readJsonFile(new Blob([bytes]));
const faultIn = async (text) => (await readJson(text)).fault;

const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'UTF-16 with no mark': (text) => Buffer.from(text, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
  'big-endian UTF-16 with no mark': (text) => Buffer.from(text, 'utf16le').swap16(),
  'Windows-1252': (text) => Buffer.from(text, 'latin1'),
};

describe.each(Object.entries(ENCODINGS))('a file in %s', (_, encode) => {
  it.each([
    ['no accent', { name: 'Ada' }],
    ['one accent', { name: 'Zoë' }],
    ['what could be Shift JIS', { name: 'Muñoz, Größe' }],
    ['one accent before English prose', ['Zoë', 'the end of the line and the start of the thing in the station']],
    ['one late accent', ['the end of the line '.repeat(20_000), 'Zoë']],
  ])('keeps %s', async (_, data) => {
    expect(await open(encode(JSON.stringify(data)))).toEqual({ data });
  });
});

it('never misreads UTF-8, wherever the sample ends', async () => {
  const property = fc.asyncProperty(fc.string({ unit: 'grapheme' }), async (data) => {
    expect(await open(JSON.stringify(data))).toEqual({ data });
  });
  await fc.assert(property);
  for (const shift of ['', 'a', 'aa', 'aaa']) {
    const data = `ë${shift}${'💾'.repeat(5000)}`;
    expect(await open(JSON.stringify(data))).toEqual({ data });
  }
});

it('takes __proto__ as a plain key', async () => {
  const { data } = await readJson('{"__proto__": {"format": "inherited"}}');
  expect(Object.keys(data)).toEqual(['__proto__']);
  expect(data.format).toBeUndefined();
});

describe('a text that is not JSON', () => {
  it.each([
    ['nothing', ' \n', 'empty', 1],
    ['a stray comma', '{\n"a": [1,],\n"b": 2}', 'syntax', 2],
    ['a last comma', '{\n"a": 1,\n}', 'syntax', 3],
    ['a missing comma after Windows line ends', '\r\n{\r\n"a": 1\r\n"b": 2}', 'syntax', 4],
    ['a comment', '{\n// mine\n"a": 1}', 'syntax', 2],
    ['NaN', '{\n"a": NaN\n}', 'syntax', 2],
    ['a Markdown fence', '```json\n{}\n```', 'syntax', 1],
    ['words after its end', '{}\nthanks', 'syntax', 2],
    ['no end', '{\n"a": 1,\n"b": "}}', 'cut-off', 3],
    ['endless nesting', `\n${'[{"a":'.repeat(100_000)}`, 'too-deep', 2],
  ])('is refused for %s', async (_, text, cause, line) => {
    expect(await faultIn(text)).toEqual({ cause, line });
  });

  const WHOLE = JSON.stringify({ a: [-1.5e-7, true, null, {}], 'b"}': 'x\u0001 ]\\' }, null, 1);

  it('is cut off, wherever it was cut', async () => {
    for (let length = 1; length < WHOLE.length; length++) {
      expect(await faultIn(WHOLE.slice(0, length))).toMatchObject({ cause: 'cut-off' });
    }
  });

  it('gets a line, whatever the damage', async () => {
    const insert = fc.string({ unit: fc.constantFrom(...'"\\/*,:{}[]0-.eu \t\n\r\v\0\u00a0\u2028'), maxLength: 3 });
    const property = fc.asyncProperty(fc.nat(WHOLE.length), fc.nat(2), insert, async (at, length, inserted) => {
      const text = WHOLE.slice(0, at) + inserted + WHOLE.slice(at + length);
      const { data, fault } = await readJson(text);
      if (fault) expect(fault.line).toBeLessThanOrEqual(text.split(/[\r\n]/).length);
      else expect(data).toEqual(JSON.parse(text.trim()));
    });
    await fc.assert(property, { numRuns: 1000 });
  });
});
