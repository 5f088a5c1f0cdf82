import * as v from 'valibot';
import { readJsonFile } from '../lib/json.ts';
import { type Envelope, envelopeSchema } from './format.ts';

const FORMAT = 'diskbox-backup';
const VERSION = 1;
/** A phone has to hold the file, its text and its records at once. It is about 1,900 large levels. */
export const LARGEST_BACKUP_MB = 100;
const LARGEST_BYTES = LARGEST_BACKUP_MB * 1_000_000;
/** Far more than any record has, and far less than a browser can store. */
export const DEEPEST_NESTING = 64;

export type Records = Record<string, Envelope>;

export type BackupFault =
  | { cause: 'too-large' | 'empty' | 'foreign' | 'garbled' | 'newer' | 'unreadable' | 'not-read' | 'not-written' }
  | { cause: 'cut-off' | 'syntax' | 'too-deep'; line: number }
  | { cause: 'damaged' | 'too-deep'; key: string };

export class BackupRefused extends Error {
  readonly fault: BackupFault;

  constructor(fault: BackupFault) {
    super(`The backup was refused: ${fault.cause}.`);
    this.fault = fault;
  }
}

const headSchema = v.object({ format: v.literal(FORMAT), version: v.number() });
const bodySchema = v.object({ version: v.literal(VERSION), records: v.record(v.string(), v.unknown()) });

function nestsDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((part) => nestsDeeperThan(levels - 1, part));
}

function checkNesting(key: string, record: Envelope): void {
  if (nestsDeeperThan(DEEPEST_NESTING, record)) throw new BackupRefused({ cause: 'too-deep', key });
}

/** One record to a line. Throws `BackupRefused` sooner than make a file that `readBackup` would refuse. */
export function writeBackup(records: Records, created: Date): Blob {
  const lines = Object.entries(records).map(([key, record], index) => {
    checkNesting(key, record);
    return `${index === 0 ? '' : ','}\n${JSON.stringify(key)}: ${JSON.stringify(record)}`;
  });
  const head = `{"format": "${FORMAT}", "version": ${VERSION}, "created": "${created.toISOString()}", "records": {`;
  const file = new Blob([head, ...lines, '\n}}\n']);
  if (file.size > LARGEST_BYTES) throw new BackupRefused({ cause: 'too-large' });
  return file;
}

async function dataIn(file: Blob): Promise<unknown> {
  const json = await readJsonFile(file).catch(() => {
    throw new BackupRefused({ cause: 'unreadable' });
  });
  if (!json.fault) return json.data;
  const { cause, line } = json.fault;
  if (cause === 'empty') throw new BackupRefused({ cause });
  throw new BackupRefused(json.text.includes(FORMAT) ? { cause, line } : { cause: 'foreign' });
}

/** Throws `BackupRefused`. */
export async function readBackup(file: Blob): Promise<Records> {
  if (file.size > LARGEST_BYTES) throw new BackupRefused({ cause: 'too-large' });
  const data = await dataIn(file);
  if (!v.is(headSchema, data)) throw new BackupRefused({ cause: 'foreign' });
  if (data.version > VERSION) throw new BackupRefused({ cause: 'newer' });
  if (!v.is(bodySchema, data)) throw new BackupRefused({ cause: 'garbled' });
  const records = Object.entries(data.records).map(([key, record]) => {
    if (!v.is(envelopeSchema, record)) throw new BackupRefused({ cause: 'damaged', key });
    checkNesting(key, record);
    return [key, record];
  });
  return Object.fromEntries(records);
}
