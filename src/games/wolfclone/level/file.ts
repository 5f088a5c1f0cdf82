import { LIMITS } from './format.ts';
import { type Reading, readLevel } from './read.ts';

/** A file that is too large is refused unread. */
export async function readLevelFile(file: Blob): Promise<Reading> {
  if (file.size > LIMITS.bytes) return { refusal: { cause: 'too-large', limit: LIMITS.bytes } };
  return readLevel(textOf(new Uint8Array(await file.arrayBuffer())));
}

/** Editors on Windows also save UTF-16 and their own code page. JSON starts with ASCII, so a zero gives UTF-16 away. */
function textOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
