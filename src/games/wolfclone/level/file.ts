// Apart from read.ts, which the worker imports, so that the JSON reader's libraries stay out of the worker.
import { type JsonReading, readJson, readJsonFile } from '../../../lib/json.ts';
import { LIMITS } from './format.ts';
import { type Reading, readLevelData } from './read.ts';

const TOO_LARGE: Reading = { refusal: { cause: 'too-large', limit: LIMITS.bytes } };

/** A file that is too large is refused unread. */
export async function readLevelFile(file: Blob): Promise<Reading> {
  return file.size > LIMITS.bytes ? TOO_LARGE : levelIn(await readJsonFile(file));
}

export async function readLevel(text: string): Promise<Reading> {
  return new Blob([text]).size > LIMITS.bytes ? TOO_LARGE : levelIn(await readJson(text));
}

function levelIn(json: JsonReading): Reading {
  if (!json.fault) return readLevelData(json.data);
  const { cause, line } = json.fault;
  if (cause === 'empty') return { refusal: { cause: 'not-json' } };
  return { refusal: { cause: cause === 'too-deep' ? cause : 'not-json', line } };
}
