// A level in a link: `<count>.<characters>`, where the characters are its JSON, deflated, in base64url.

import { readLevel } from './file.ts';
import { type Level, LIMITS } from './format.ts';
import type { Reading, Refusal } from './read.ts';

export type LinkRefusal = Refusal | { cause: 'cut-off'; length: number; wanted: number } | { cause: 'damaged' };
type Unpacked = Reading | { level?: undefined; refusal: LinkRefusal };

/** Chat apps drop a final `-` or `_` from a link, so a letter follows, which the count leaves out. */
const LAST_LETTER = 'x';
const MOST_CHARACTERS = Math.ceil((LIMITS.bytes * 4) / 3);
/** Deflate expands about a thousandfold at most, so one piece cannot run far past the limit. */
const PIECE_BYTES = 256;

const TOO_LARGE = { refusal: { cause: 'too-large', limit: LIMITS.bytes } } as const;
const DAMAGED = { refusal: { cause: 'damaged' } } as const;

export async function packLevel(level: Level): Promise<string> {
  const deflated = new Blob([JSON.stringify(level)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const characters = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${characters.length}.${characters}${LAST_LETTER}`;
}

export async function unpackLevel(packed: string): Promise<Unpacked> {
  const [, count, rest = ''] = /^(\d+)\.(.*)$/s.exec(packed) ?? [];
  if (count === undefined) return DAMAGED;
  const wanted = Number(count);
  if (wanted > MOST_CHARACTERS) return TOO_LARGE;
  if (rest.length < wanted) return { refusal: { cause: 'cut-off', length: rest.length, wanted } };
  try {
    const binary = atob(rest.slice(0, wanted).replaceAll('-', '+').replaceAll('_', '/'));
    const text = await inflate(binary);
    return text === undefined ? TOO_LARGE : await readLevel(text);
  } catch {
    return DAMAGED;
  }
}

/** Stops, and gives nothing, as soon as the text passes the limit. */
async function inflate(binary: string): Promise<string | undefined> {
  const reader = inPieces(binary).pipeThrough(new DecompressionStream('deflate')).getReader();
  const decoder = new TextDecoder();
  let text = '';
  let size = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    size += piece.value.length;
    if (size > LIMITS.bytes) {
      await reader.cancel();
      return undefined;
    }
    text += decoder.decode(piece.value, { stream: true });
  }
  return text;
}

function inPieces(binary: string): ReadableStream<BufferSource> {
  let offset = 0;
  return new ReadableStream({
    pull(controller): void {
      const piece = binary.slice(offset, offset + PIECE_BYTES);
      offset += PIECE_BYTES;
      if (piece === '') controller.close();
      else controller.enqueue(Uint8Array.from(piece, (character) => character.charCodeAt(0)));
    },
  });
}
