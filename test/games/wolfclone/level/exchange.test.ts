import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { describe, expect, it, vi } from 'vitest';
import { CAMPAIGN } from '../../../../src/games/wolfclone/campaign/index.ts';
import { checkLevel } from '../../../../src/games/wolfclone/level/check.ts';
import { readLevel, readLevelFile } from '../../../../src/games/wolfclone/level/file.ts';
import { packLevel, unpackLevel } from '../../../../src/games/wolfclone/level/pack.ts';
import { writeLevel } from '../../../../src/games/wolfclone/level/write.ts';
import { refusalText } from '../../../../src/games/wolfclone/text/index.ts';
import { inEachLanguage } from '../../../support/languages.ts';

const VERSIONS = [1, 2];
const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
const text = sample('version-1.wolfclone.json');
const link = sample('version-1.link.txt').trim();
const level = JSON.parse(text);
const open = (bytes) => readLevelFile(new Blob([bytes]));

function packText(content) {
  const characters = deflateSync(content).toString('base64url');
  return `${characters.length}.${characters}`;
}

describe('a level file', () => {
  it.each(VERSIONS)('of version %i is read, is sound, and is written back letter for letter', async (version) => {
    const file = sample(`version-${version}.wolfclone.json`);
    expect(await readLevel(file)).toEqual({ level: JSON.parse(file) });
    expect(checkLevel(JSON.parse(file))).toEqual([]);
    expect(writeLevel(JSON.parse(file))).toBe(file);
  });

  it('holds each level of the campaign', async () => {
    for (const chapter of CAMPAIGN) expect(await readLevel(writeLevel(chapter))).toEqual({ level: chapter });
  });

  it.each([
    ['a byte-order mark and Windows line ends', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['UTF-16 with no mark', Buffer.from(text, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['the code page of Windows', Buffer.from(text, 'latin1')],
  ])('reads the same in %s', async (_, bytes) => {
    expect(await open(bytes)).toEqual({ level });
  });

  it('is refused unread when it is too large', async () => {
    const file = { size: 1_000_001, arrayBuffer: vi.fn() };
    expect((await readLevelFile(file)).refusal).toEqual({ cause: 'too-large', limit: 1_000_000 });
    expect(file.arrayBuffer).not.toHaveBeenCalled();
  });
});

describe('a level in a link', () => {
  it.each(VERSIONS)('of version %i opens', async (version) => {
    const opened = await unpackLevel(sample(`version-${version}.link.txt`).trim());
    expect(opened).toEqual({ level: JSON.parse(sample(`version-${version}.wolfclone.json`)) });
  });

  it('holds each level of the campaign, in characters that need no escaping', async () => {
    for (const chapter of CAMPAIGN) {
      const packed = await packLevel(chapter);
      expect(packed).toMatch(/^\d+\.[\w-]+x$/);
      expect(await unpackLevel(packed)).toEqual({ level: chapter });
    }
  });

  it('ignores what a message has stuck to its end', async () => {
    expect(await unpackLevel(`${link}).Enjoy!`)).toEqual({ level });
  });

  it('says how much is missing, wherever it is cut off', async () => {
    const [count, characters] = link.split('.');
    for (let length = 0; length < Number(count); length++) {
      const { refusal } = await unpackLevel(`${count}.${characters.slice(0, length)}`);
      expect(refusal).toEqual({ cause: 'cut-off', length, wanted: Number(count) });
    }
  });

  it.each([
    ['no count', link.slice(4)],
    ['a changed letter', link.slice(0, 200) + (link[200] === 'A' ? 'B' : 'A') + link.slice(201)],
    ['lost letter case', link.toLowerCase()],
    ['a foreign character', `${link.slice(0, 200)}é${link.slice(201)}`],
  ])('is damaged with %s', async (_, packed) => {
    expect((await unpackLevel(packed)).refusal).toEqual({ cause: 'damaged' });
  });

  it('may unpack to exactly 1 MB, and no more', async () => {
    const padded = text + ' '.repeat(1_000_000 - Buffer.byteLength(text));
    expect(await unpackLevel(packText(padded))).toEqual({ level });
    expect((await unpackLevel(packText(`${padded} `))).refusal?.cause).toBe('too-large');
  });

  it('stops unpacking at the limit, and so never meets damage that lies far beyond it', async () => {
    const bomb = packText(Buffer.alloc(10_000_000, ' '));
    const damagedAtEnd = `${bomb.slice(0, -12)}AAAAAAAAAAAA`;
    expect((await unpackLevel(damagedAtEnd)).refusal).toEqual({ cause: 'too-large', limit: 1_000_000 });
  });
});

describe('a refusal', () => {
  const changed = (changes) => JSON.stringify({ ...level, ...changes });

  it.each([
    [text.slice(0, 300), /cut off/, /abgeschnitten/],
    [text.replace('20,', 'NaN,'), /JSON at line 8/, /Zeile 8/],
    [`\n${'['.repeat(100_000)}`, /too deeply at line 2/, /Zeile 2 zu tief/],
    ['{"version": 1}', /not a WolfClone level/, /kein WolfClone-Level/],
    [changed({ version: 7 }), /version 7 .* Update/, /Version 7 .* aktualisiere/],
    [changed({ rows: ['#%#'] }), /“%” at column 1, row 0/, /„%“ in Spalte 1, Zeile 0/],
    [changed({ rows: ['#'.repeat(129)] }), /rows\[0\] .* 128 characters/, /rows\[0\] .* 128 Zeichen/],
    [changed({ things: Array(1001).fill(0) }), /things .* 1000 entries/, /things .* 1000 Einträge/],
    [changed({ messages: Array(101).fill(0) }), /messages .* 100 entries/, /messages .* 100 Einträge/],
    [changed({ ceiling: 'sky' }), /ceiling .* "sky"/, /ceiling .* "sky"/],
    [' '.repeat(1_000_001), /1 MB/, /1 MB/],
  ])('names the place and the cause in both languages (%#)', async (content, english, german) => {
    const { refusal } = await readLevel(content);
    const { en, de } = inEachLanguage(() => refusalText.current.file(refusal));
    expect(en).toMatch(english);
    expect(de).toMatch(german);
  });
});
