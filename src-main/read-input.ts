import type { Readable } from 'node:stream';
import { getSystemErrorMap } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { boardTooLarge, MAX_BOARD_BYTES } from '../src-core/board-file/read.ts';
import { InputError } from '../src-core/input-error.ts';
import { looksLikeReplay } from '../src-core/play/replay-file.ts';
import { REPLAY_LIMITS, replayTooLarge } from '../src-core/play/replay-limits.ts';
import { phrase } from '../src-core/text.ts';

/** The WHATWG rule: a byte-order mark names the encoding, and without one it is UTF-8. */
export const decode = (bytes: Uint8Array): string => legacyHookDecode(bytes);

/** The system's words for a failed file operation, without the path that Node adds. */
export function causeOf(error: unknown): string {
  const errno = error instanceof Error && 'errno' in error ? Number(error.errno) : 0;
  return getSystemErrorMap().get(errno)?.[1] ?? String(error);
}

/** Reads a board or a replay, and stops as soon as it is past its limit. Throws an InputError. */
export async function readInput(stream: Readable): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size <= MAX_BOARD_BYTES) continue;
      if (!looksLikeReplay(decode(chunks[0].subarray(0, 256)))) throw boardTooLarge();
      if (size > REPLAY_LIMITS.bytes) throw replayTooLarge();
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(phrase(`无法读取（${causeOf(error)}）`, `cannot be read (${causeOf(error)})`));
  }
  return decode(Buffer.concat(chunks));
}
