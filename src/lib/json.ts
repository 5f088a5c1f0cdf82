// Reads the JSON that players bring. Each library is loaded only when a file needs it.
import type { JsonFault } from './json-fault.ts';

export type JsonReading = { data: unknown; fault?: undefined } | { fault: JsonFault; text: string };

/** chardet takes about a second for each megabyte. */
const SAMPLE_BYTES = 16_384;
const UNICODE = ['UTF-16LE', 'UTF-16BE', 'UTF-8'];
const LAST_ASCII = 0x7f;

export async function readJsonFile(file: Blob): Promise<JsonReading> {
  return readJson(await textOf(file));
}

/** The platform's parser takes any depth, and treats `__proto__` as a plain key, but not every browser's names a line. */
export async function readJson(text: string): Promise<JsonReading> {
  try {
    return { data: JSON.parse(text.trim()) };
  } catch (error) {
    const { findJsonFault } = await import('./json-fault.ts');
    const fault = findJsonFault(text);
    if (!fault) throw error;
    return { fault, text };
  }
}

async function textOf(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(await encodingOf(bytes)).decode(bytes);
}

async function encodingOf(bytes: Uint8Array): Promise<string> {
  // chardet knows UTF-16 only by its byte-order mark. JSON starts with ASCII, so a zero beside that gives it away.
  if (bytes[0] === 0) return 'UTF-16BE';
  if (bytes[1] === 0) return 'UTF-16LE';

  // The encodings agree on ASCII, so the sample starts where that ends: at a mark or the first accent, however late.
  const start = endOfAscii(bytes);
  if (start === bytes.length) return 'UTF-8';
  const { analyse } = await import('chardet');
  const fitting: string[] = analyse(bytes.subarray(start, start + SAMPLE_BYTES)).map(({ name }) => name);
  // Its ranking needs prose: by a name or two it takes UTF-8 for Latin-1, and Windows-1252 for Shift JIS.
  return UNICODE.find((name) => fitting.includes(name)) ?? 'windows-1252';
}

/** A loop, as `findIndex` is several times slower on a large backup. */
function endOfAscii(bytes: Uint8Array): number {
  let index = 0;
  while (index < bytes.length && (bytes[index] ?? 0) <= LAST_ASCII) index++;
  return index;
}
